"""The figures that follow from results. No total is ever stored."""
