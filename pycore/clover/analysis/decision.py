"""One choice that a player made, and how hard it was. It stands apart from the solver."""

from typing import NamedTuple

Difficulty = tuple[int, int, int]
"""How often each `Sight` of simulated player chooses well, in percent."""


class Decision(NamedTuple):
    difficulty: Difficulty
    is_right: bool
