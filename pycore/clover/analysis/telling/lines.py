"""Some moves as frames."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby

from clover.analysis.labels import label
from clover.analysis.telling.frames import Frame
from clover.messages import Message
from clover.moves import HOME, Move
from clover.position import Position
from clover.words.arguments import Line


def line_frames(position: Position, moves: Sequence[Move], caption: Message) -> Iterator[Frame]:
    """Each marks a move that the next has made. Cards that go home in a row share one."""
    for is_home, group in groupby(moves, lambda move: move.to == HOME):
        run = list(group)
        for part in [run] if is_home else [[move] for move in run]:
            first = part[0]
            if part[1:] and first.card:
                words = Line.HOME(count=len(part), card=first.card)
            else:
                words = Line.MOVE(move=label(position, first))
            yield Frame(position, caption, words, hint=first)
            position = position.after(part)
