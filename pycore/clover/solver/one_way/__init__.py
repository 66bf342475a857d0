"""Games in which a card goes only on the next higher card of its suit."""

from clover.solver.one_way.ghosts import Ghosts
from clover.solver.one_way.line import build_line
from clover.solver.one_way.search import find_terms

__all__ = ["Ghosts", "build_line", "find_terms"]
