"""An exact solver: verdicts, winning lines, and the knots of lost positions."""

from clover.solver.knots import Knot, find_knot
from clover.solver.reasons import describe_knot
from clover.solver.rounds import comes_out, most_home
from clover.solver.verdicts import decide, search, solve
from clover.verdict import Result, Verdict

__all__ = [
    "Knot",
    "Result",
    "Verdict",
    "comes_out",
    "decide",
    "describe_knot",
    "find_knot",
    "most_home",
    "search",
    "solve",
]
