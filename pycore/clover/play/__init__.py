"""Everything about a game in progress. Nothing here touches a page."""
