"""How each round of a game with redeals went: the cards got home, of those that could have been."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from clover.analysis.odds import is_as_good, odds
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.solver import most_home
from clover.tasks import Task


class Round(NamedTuple):
    start: Position
    end: Position
    is_redealt: bool


class Score(NamedTuple):
    round: int
    """Counted from 1."""
    got: int
    possible: int
    took_odds: bool = False
    """It stopped short of the most cards, and lost no chance of a win by that."""

    @property
    def is_perfect(self) -> bool:
        return self.took_odds or 0 < self.got == self.possible


def rounds_of(start: Position, moves: Sequence[Move]) -> list[Round]:
    """The last is the one that is still on the table."""
    found, position = [], start
    for move in moves:
        after = position.play(move)
        if move == REDEAL:
            found.append(Round(start, position, is_redealt=True))
            start = after
        position = after
    return [*found, Round(start, position, is_redealt=False)]


def score(played: Round) -> Task[Score]:
    start, end, is_redealt = played
    number, before = 1 + start.rules.redeals - start.redeals, sum(start.home)
    # Taking back can leave fewer cards home than the round began with.
    got, possible = max(sum(end.home) - before, 0), (yield from most_home(start)) - before
    if is_redealt and got < possible and (known := (yield from odds(start))):
        return Score(number, got, possible, (yield from is_as_good(end, known)))
    return Score(number, got, possible)


def tally(scores: Sequence[Score]) -> tuple[int, int]:
    """The perfect rounds, and all those in which a card could go home."""
    return sum(each.is_perfect for each in scores), sum(each.possible > 0 for each in scores)
