"""Where everything stands on the table, and what lies under a finger."""
