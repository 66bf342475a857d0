"""One game: where it came from, its history, and how the player has gone about it."""

from __future__ import annotations

import os
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from clover.cards import Card
from clover.deals import deal
from clover.moves import Move
from clover.play.autoplay import following_moves
from clover.play.history import History
from clover.play.links import Link
from clover.play.options import ready_for_home
from clover.position import Position
from clover.rules import Rules


class Origin(StrEnum):
    OWN = "own"
    DAILY = "daily"
    LINK = "link"
    """A whole deal opened from a link. A win counts; leaving it costs no streak."""
    PRACTICE = "practice"
    """A pasted position, or a game shared in mid-play. It counts for nothing."""


@dataclass(slots=True)
class Game:
    history: History
    number: int | None
    origin: Origin
    address: str
    """The link that finds this game again."""
    id: str = field(default_factory=lambda: os.urandom(6).hex())
    day: date | None = None
    seconds: float = 0
    hints: int = 0
    undos: int = 0
    helped: bool = False
    closed: bool = False
    """Won, given up or shown. Play may go on, but the result stands."""
    held: frozenset[Card] = frozenset()
    """Cards that the player brought back from home. Only the player moves them next."""

    @classmethod
    def dealt(cls, rules: Rules, number: int, day: date | None = None) -> Game:
        link = Link(deal(rules, number), number)
        origin = Origin.DAILY if day else Origin.OWN
        return cls(History(link.start), number, origin, str(link), day=day)

    @classmethod
    def linked(cls, link: Link) -> Game:
        history = History(link.start)
        for move in link.moves:
            history.add([move])
        origin = Origin.LINK if link.number and not link.moves else Origin.PRACTICE
        return cls(history, link.number, origin, str(link), closed=history.position.is_won)

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def rules(self) -> Rules:
        return self.history.start.rules

    @property
    def in_progress(self) -> bool:
        return len(self.history.steps) > 1 and not self.closed

    @property
    def risks_streak(self) -> bool:
        return self.origin in (Origin.OWN, Origin.DAILY) and not self.closed

    @property
    def title(self) -> str:
        if self.number is None:
            return "Pasted position"
        kind = {Origin.DAILY: "Daily deal", Origin.PRACTICE: "Shared game"}.get(self.origin, "Deal")
        return f"{kind} {self.number}"

    def link(self, with_moves: bool) -> Link:
        moves = tuple(self.history.moves()) if with_moves else ()
        return Link(self.history.start, self.number, moves)

    def play(self, move: Move, send_home: bool = False) -> None:
        """Make the move and those that follow by themselves, as one step."""
        undone = self.history.upcoming
        if undone and undone.moves[0] == move and undone.position.is_won:
            # Making the winning move again asks for the win again, whatever its undoing held.
            self.redo()
            return
        after = self.position.play(move)
        taken_back = self.position.fan_of(move.card) is None
        held = self.held | {move.card} if taken_back else self.held - {move.card}
        self.history.add([move, *following_moves(after, held, send_home)])
        self.held = held

    def undo(self) -> None:
        if self.history.cursor:
            before = self.position
            self.history.undo()
            self._went_back(before)

    def redo(self) -> None:
        self.history.redo()
        self.held = frozenset(c for c in self.held if self.position.fan_of(c) is not None)

    def go_back(self, step: int, tip: int) -> None:
        """Return to an earlier step, with Redo leading on to `tip`."""
        before = self.position
        self.history.go_to(step, tip)
        self._went_back(before)

    def restart(self) -> None:
        if self.history.cursor:
            self.go_back(0, self.history.tip)
            self.held = frozenset()

    def _went_back(self, before: Position) -> None:
        self.undos += 1
        returned = {card for card in ready_for_home(self.position) if before.fan_of(card) is None}
        self.held = frozenset(
            card for card in self.held | returned if self.position.fan_of(card) is not None
        )
