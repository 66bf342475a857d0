"""Reads a board, whoever wrote it. What could be read in two ways is refused, never guessed."""
