"""What can be on the table, and the actions that each offers."""
