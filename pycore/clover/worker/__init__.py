"""What the page can ask of the solver, and the two ends of the line to its worker."""
