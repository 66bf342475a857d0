"""Puzzles with a theme: making one, asking it of a table, and explaining an answer."""
