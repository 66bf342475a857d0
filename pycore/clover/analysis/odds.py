"""When to take the last redeal. The most cards home is not always the best chance of a win.

Three cards are redealt as one fan, and four as two. Nothing here looks at the real shuffle.
"""

from __future__ import annotations

from typing import NamedTuple

from clover.analysis.shuffles import cards_out, chance, most_out
from clover.cards import Card, Suit
from clover.errors import UndecidedError
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.solver import search
from clover.tasks import Task
from clover.verdict import Verdict

MOST_KEPT = 3
"""Keeping out more than a whole fan's worth of cards is not tried: it is slow, and seldom pays."""


class Odds(NamedTuple):
    """The shares of all shuffles that can be won after the last redeal."""

    most: float
    """If the round first gets the most cards home."""
    best: float
    line: tuple[Move, ...]
    """The way to `best`, ending in the redeal."""
    kept: tuple[Card, ...]
    """Where that is better than `most`: the first card of each suit that it keeps from home."""


def odds(position: Position) -> Task[Odds | None]:
    """None unless the last redeal is next, must be used, and can be met with few cards out."""
    if not (limit := most_out(position)):
        return None
    verdict, line = (result := (yield from search(position))).verdict, result.line
    if verdict is Verdict.UNKNOWN:
        raise UndecidedError
    end = position.after(line[:-1])
    if verdict is not Verdict.REDEAL or cards_out(end) > limit:
        return None
    most = yield from chance(end)
    found, lead = Odds(most, most, line, ()), 0
    while cards_out(position) > limit:
        position, lead = position.play(line[lead]), lead + 1
    for stop, moves in (yield from _stops(position, limit)):
        is_near = cards_out(stop) <= cards_out(end) + MOST_KEPT
        if is_near and (share := (yield from chance(stop))) > found.best:
            found = Odds(most, share, (*line[:lead], *moves, REDEAL), _kept(stop, end))
    return found


def keeps_odds(position: Position, move: Move) -> Task[bool]:
    """Whether a move that costs cards leaves as good a chance as the most cards would."""
    if (before := (yield from odds(position))) is None:
        return False
    if move == REDEAL:
        return (yield from is_as_good(position, before))
    after = yield from odds(position.play(move))
    return after is not None and after.best >= before.most


def is_as_good(stop: Position, earlier: Odds) -> Task[bool]:
    """Whether a redeal here is known to be as good as one with the most cards home."""
    return cards_out(stop) <= most_out(stop) and (yield from chance(stop)) >= earlier.most


def _stops(start: Position, limit: int) -> Task[list[tuple[Position, tuple[Move, ...]]]]:
    """The shortest way to each state of the foundations, nearest first. Taking back is tried."""
    queue, seen = [(start, tuple[Move, ...]())], {frozenset(start.fans)}
    stops: dict[tuple[int, ...], tuple[Position, tuple[Move, ...]]] = {}
    for position, moves in queue:
        yield
        stops.setdefault(position.home, (position, moves))
        for move in (move for move in position.legal_moves() if move != REDEAL):
            after = position.play(move)
            if cards_out(after) <= limit and frozenset(after.fans) not in seen:
                seen.add(frozenset(after.fans))
                queue.append((after, (*moves, move)))
    return list(stops.values())


def _kept(stop: Position, end: Position) -> tuple[Card, ...]:
    behind = (suit for suit in Suit if stop.home[suit] < end.home[suit])
    return tuple(stop.rules.card_at(suit, stop.home[suit]) for suit in behind)
