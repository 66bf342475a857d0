"""One game, with no storage: its history, its links, and where its cards stand."""
