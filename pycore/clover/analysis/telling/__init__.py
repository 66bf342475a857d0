"""Tells an argument as frames: each a table, one thought about it, and what to draw on it."""
