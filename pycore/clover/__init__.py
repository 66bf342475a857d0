"""Clover Leaf, Alexander the Great and Midnight Clover: rules, deals and an exact solver."""

from clover.cards import Card, Suit
from clover.deals import deal, parse_deal_number
from clover.errors import CloverError, IllegalMoveError, NotationError
from clover.moves import Move
from clover.position import Position
from clover.rules import GAMES, Rules
from clover.solver import Result, Verdict, solve

__version__ = "1.0.0"

__all__ = [
    "GAMES",
    "Card",
    "CloverError",
    "IllegalMoveError",
    "Move",
    "NotationError",
    "Position",
    "Result",
    "Rules",
    "Suit",
    "Verdict",
    "deal",
    "parse_deal_number",
    "solve",
]
