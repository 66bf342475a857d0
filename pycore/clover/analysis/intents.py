"""The moves of a line by what they mean, so that it can be replayed with some left out."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from clover.cards import Card
from clover.moves import HOME, TOP, Move
from clover.position import Position


class Intent(NamedTuple):
    """A move by the card that it goes onto, since leaving others out shifts the fans."""

    number: int
    move: Move
    onto: Card | None
    is_draw: bool

    def as_move(self, position: Position) -> Move:
        """What it comes to in this position, where it may be illegal."""
        if not isinstance(self.move.to, int):
            return self.move
        wanted = (self.onto,) if self.onto else ()
        fans = (index for index, fan in enumerate(position.fans) if fan[-1:] == wanted)
        return Move(self.move.card, next(fans, -1))

    def is_done(self, position: Position) -> bool:
        """Whether the card is there already."""
        card, target = self.move
        if card is None:
            return position.is_won
        source = position.fan_of(card)
        if target in (HOME, TOP):
            return source is None if target == HOME else position.is_free(card)
        return source is not None and position.beneath(card) == self.onto

    def attempt(self, position: Position) -> Position | None:
        """The position with the card where it was meant to go; None if it cannot get there."""
        if self.is_done(position):
            return position
        move = self.as_move(position)
        # A card that has become covered must not be moved by spending the draw on it.
        is_barred = position.objection(move) or (position.spends_draw(move) and not self.is_draw)
        return None if is_barred else position.play(move)


def intents_of(position: Position, moves: Sequence[Move]) -> list[Intent]:
    found = []
    for number, move in enumerate(moves):
        fan = position.fans[move.to] if isinstance(move.to, int) else ()
        found.append(Intent(number, move, fan[-1] if fan else None, position.spends_draw(move)))
        position = position.play(move)
    return found
