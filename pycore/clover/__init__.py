"""Eight patience games of the Fan family: rules, deals, an exact solver and a coach."""

from importlib import import_module
from typing import TYPE_CHECKING

from clover.cards import Card, Suit
from clover.deal_numbers import parse_deal_number
from clover.deals import deal
from clover.errors import (
    CloverError,
    IllegalMoveError,
    NotationError,
    UndecidedError,
    UnsupportedRulesError,
)
from clover.moves import Move
from clover.position import Position
from clover.rules import GAMES, Rules
from clover.tasks import Task, finish
from clover.verdict import Result, Verdict

if TYPE_CHECKING:
    from clover.library import (
        Explanation,
        Finding,
        Level,
        Principle,
        Puzzle,
        daily_deal,
        difficulty,
        explain,
        judge,
        puzzle,
        review,
    )
    from clover.solver import solve

__version__ = "2.0.0"

__all__ = [
    "GAMES",
    "Card",
    "CloverError",
    "Explanation",
    "Finding",
    "IllegalMoveError",
    "Level",
    "Move",
    "NotationError",
    "Position",
    "Principle",
    "Puzzle",
    "Result",
    "Rules",
    "Suit",
    "Task",
    "UndecidedError",
    "UnsupportedRulesError",
    "Verdict",
    "daily_deal",
    "deal",
    "difficulty",
    "explain",
    "finish",
    "judge",
    "parse_deal_number",
    "puzzle",
    "review",
    "solve",
]


def __getattr__(name: str) -> object:
    """The solver and the coach load when first used: a page can play long before it needs them."""
    if name == "solver":
        return import_module("clover.solver")
    if name not in __all__:
        raise AttributeError(f"module 'clover' has no attribute {name!r}")
    found = getattr(import_module("clover.solver" if name == "solve" else "clover.library"), name)
    globals()[name] = found
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
