"""Games in which a card goes on the next higher rank of the other colour."""

from clover.solver.by_colour.best_first import Plan
from clover.solver.by_colour.ghosts import reach
from clover.solver.by_colour.line import build_line
from clover.solver.by_colour.search import find_plan, is_lost_with_ghosts
from clover.solver.by_colour.sketch import Runs, Sketch

__all__ = ["Plan", "Runs", "Sketch", "build_line", "find_plan", "is_lost_with_ghosts", "reach"]
