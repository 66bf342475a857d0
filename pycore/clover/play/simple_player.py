"""A player who looks one move ahead: the measure of how hard a deal is.

Each turn it sends a card home if it can. Otherwise it takes the best-looking move to a position
that it has not seen: one that uncovers a card ready for home, else one that uncovers a new card,
else a shuffle. Seeded chance breaks ties. It draws only when it has no other move.
"""

from __future__ import annotations

import random

from clover.moves import HOME, TOP, Move
from clover.play.options import builds, ready_for_home
from clover.position import Position

PATIENCE = 20
"""It gives up after this many shuffles in a row."""


def play_out(position: Position, seed: int = 0) -> Position:
    """The position in which the simple player wins or gives up."""
    chance = random.Random(seed)
    seen, shuffles = {position.fans}, 0
    while not position.is_won:
        if ready := ready_for_home(position):
            position, shuffles = position.play(Move(ready[0], HOME)), 0
            continue
        options = [
            (_promise(position, move, back), chance.random(), move)
            for move, back in (builds(position) if shuffles < PATIENCE else ())
        ]
        for promise, _, move in sorted(options, reverse=True):
            if (after := position.play(move)).fans not in seen:
                position, shuffles = after, 0 if promise else shuffles + 1
                seen.add(after.fans)
                break
        else:
            if not (draws := _draws_for_home(position)):
                break
            position = position.play(draws[int(chance.random() * len(draws))])
    return position


def _promise(position: Position, move: Move, reversible: bool) -> int:
    source = next(fan for fan in position.fans if fan and fan[-1] == move.card)
    if len(source) > 1 and source[-2] == position.wanted(source[-2].suit):
        return 2
    return 0 if reversible else 1


def _draws_for_home(position: Position) -> list[Move]:
    buried = [card for fan in position.fans for card in fan[:-1]] if position.can_draw else []
    return [Move(card, TOP) for card in buried if card == position.wanted(card.suit)]
