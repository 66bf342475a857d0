"""What is kept of a player, and what follows from it."""
