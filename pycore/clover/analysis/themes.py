"""The kinds of puzzle."""

from __future__ import annotations

from enum import StrEnum

TOP_GRADE = 8


class Theme(StrEnum):
    """The value is what is stored, and what a link or the command line says."""

    WIN = "win"
    CHOOSE = "choose"
    TRAP = "trap"
    VERDICT = "verdict"
    RING = "ring"
    EMPTY = "empty"
    DRAW = "draw"
    TAKE_BACK = "take-back"
    ROUND = "round"
