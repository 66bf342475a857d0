"""What can be worked out from positions alone: mistakes, reasons, aims, levels and puzzles."""
