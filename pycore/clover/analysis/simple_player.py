"""A player who looks one move ahead: the measure of how hard a deal is.

Each turn it sends a card home if it can. Otherwise it looks at the moves to positions it has not
seen, and takes the one that best digs towards a wanted card without burying another. Seeded chance
blurs its judgement. It draws only when it has no other move, and only a card that can go home.
It redeals when it has nothing else.
"""

from __future__ import annotations

import random

from clover.analysis.options import builds, ready_for_home, waits
from clover.cards import Suit
from clover.moves import HOME, REDEAL, TOP, Move
from clover.position import Position

PATIENCE = 20
"""It gives up after this many shuffles in a row."""
BLUR = 3


def play_out(position: Position, seed: int = 0) -> Position:
    """The position in which the simple player wins or gives up."""
    chance = random.Random(seed)
    seen, shuffles = {position.fans}, 0
    while not position.is_won:
        if ready := ready_for_home(position):
            position, shuffles = position.play(Move(ready[0], HOME)), 0
            continue
        options = [
            (_promise(position, move, back) + chance.random() * BLUR, back, move)
            for move, back in (builds(position) if shuffles < PATIENCE else ())
        ]
        for _, back, move in sorted(options, reverse=True):
            if (after := position.play(move)).fans not in seen:
                position, shuffles = after, shuffles + 1 if back else 0
                seen.add(after.fans)
                break
        else:
            if draws := _draws_for_home(position):
                position = position.play(draws[int(chance.random() * len(draws))])
            elif position.can_redeal:
                position, shuffles = position.play(REDEAL), 0
            else:
                break
    return position


def natural_move(position: Position) -> Move | None:
    """Its choice with no blur: the move that looks best at a glance."""
    if ready := ready_for_home(position):
        return Move(ready[0], HOME)
    options = [(_promise(position, move, back), move) for move, back in builds(position)]
    return max(options)[1] if options else None


def _promise(position: Position, move: Move, reversible: bool) -> int:
    """How much sooner a card is wanted from the fan it leaves than from the fan it covers."""
    source = next(fan for fan in position.fans if fan and fan[-1] == move.card)
    target = position.fans[move.to] if isinstance(move.to, int) else ()
    freed = min(waits(position, source[:-1]), default=0)
    covered = min(waits(position, target), default=13)
    return covered - freed + (0 if reversible else 2)


def _draws_for_home(position: Position) -> list[Move]:
    wanted = [position.wanted(suit) for suit in Suit]
    return [move for move in position.draws() if move.card in wanted and move.to in (HOME, TOP)]
