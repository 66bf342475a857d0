"""One game: where it came from, its history, and how the player has gone about it."""

from __future__ import annotations

import os
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date
from enum import Enum, StrEnum, auto

from clover.analysis.level import Level
from clover.analysis.options import ready_for_home
from clover.cards import Card
from clover.deals import deal
from clover.game.autoplay import following_moves
from clover.game.featured import edition, is_featured
from clover.game.history import History
from clover.game.links import Link, write_move
from clover.messages import Message
from clover.moves import Move
from clover.position import Position
from clover.rules import Rules
from clover.tasks import Task
from clover.words.games import Title


class Origin(StrEnum):
    OWN = "own"
    LINK = "link"
    """A whole deal from a link or the calendar."""
    PRACTICE = "practice"
    """A pasted position, or a game taken up in mid-play. It counts for nothing."""


class Life(Enum):
    """Where a game stands. Its clock and its result all follow from this."""

    UNSTARTED = auto()
    """No clock yet, and leaving it costs nothing."""
    IN_PLAY = auto()
    """The clock runs, and it waits for the player until it has a result."""
    SETTLED = auto()
    """Given up, shown or once won, yet still being played. The clock runs; the result stands."""
    WON = auto()
    """Every card is home, and the clock has stopped."""


def daily_title(game: str, day: date) -> Message:
    if is_featured(game, day):
        return Title.FEATURED(number=str(edition(day)))
    return Title.DAILY(day=day)


def title_of(
    address: str, number: int | None, origin: Origin, day: date | None, is_replay: bool
) -> Message:
    if number is None:
        return Title.PASTED(code=f"{zlib.crc32(address.encode()) & 0xFFFF:04X}")
    if origin is Origin.PRACTICE:
        return Title.SHARED(number=str(number))
    if day:
        return daily_title(address.partition("/")[0], day)
    return (Title.REPLAY if is_replay else Title.DEAL)(number=str(number))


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
    """Cards that Undo brought back from home. Only the player moves them next."""
    level: Level | None = None
    """Set only where the deal was offered as winnable."""
    is_replay: bool = False
    """The deal had a result before this game began."""
    late: bool = False
    """A daily deal that was begun after its day."""
    beat: int | None = None
    """The moves in which a friend won it."""
    is_retried: bool = False
    """The player has gone on with it since it was closed."""
    touched: int = 0
    """When it was last changed, in milliseconds since 1970."""

    @classmethod
    def dealt(
        cls, rules: Rules, number: int, day: date | None = None, level: Level | None = None
    ) -> Game:
        link = Link(deal(rules, number), number)
        origin = Origin.LINK if day else Origin.OWN
        return cls(History(link.start), number, origin, str(link), day=day, level=level)

    @classmethod
    def linking(cls, link: Link) -> Task[Game]:
        history, words = History(link.start), []
        for move in link.moves:
            history.add([move])
            words.append(write_move(move))
            yield
        address = str(Link(link.start, link.number)) + (f"/{'-'.join(words)}" if words else "")
        yield
        origin = Origin.LINK if link.number and not link.moves else Origin.PRACTICE
        won = history.position.is_won
        return cls(history, link.number, origin, address, closed=won, beat=link.beat)

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def rules(self) -> Rules:
        return self.history.start.rules

    @property
    def life(self) -> Life:
        if self.position.is_won:
            return Life.WON
        if self.closed:
            return Life.SETTLED
        return Life.IN_PLAY if self.is_started else Life.UNSTARTED

    @property
    def is_started(self) -> bool:
        return len(self.history.steps) > 1

    @property
    def in_progress(self) -> bool:
        return self.life is Life.IN_PLAY

    @property
    def is_being_played(self) -> bool:
        return self.life in (Life.IN_PLAY, Life.SETTLED)

    @property
    def is_kept(self) -> bool:
        """Whether it is still in use when off the table. A paste could not be dealt again."""
        return self.is_retried if self.closed else self.is_started or self.origin is Origin.PRACTICE

    @property
    def counts(self) -> bool:
        """Whether its end is a result. A deal has one result: the first."""
        return self.origin is not Origin.PRACTICE and not self.is_replay

    @property
    def is_unaided(self) -> bool:
        """Whether it may yet be a win without help."""
        return self.counts and not (self.closed or self.helped)

    @property
    def risks_streak(self) -> bool:
        return (self.origin is Origin.OWN or bool(self.day)) and self.counts and not self.closed

    @property
    def title(self) -> Message:
        return title_of(self.address, self.number, self.origin, self.day, self.is_replay)

    @property
    def given(self) -> int:
        """The step that a shared game's link leads to. Each of its moves is one step."""
        moves = self.address.split("/", 2)[2:]
        return min(moves[0].count("-") + 1, len(self.history.steps) - 1) if moves else 0

    def link(self, with_moves: bool) -> Link:
        moves = tuple(self.history.moves()) if with_moves else ()
        return Link(self.history.start, self.number, moves)

    def play(self, move: Move, send_home: bool = False, is_coached: bool = False) -> None:
        """Make the move and those that follow by themselves, as one step."""
        undone = self.history.upcoming
        if undone and undone.moves[0] == move and undone.position.is_won:
            # Making the winning move again asks for the win again, whatever its undoing held.
            self.redo()
            return
        self._step(move, send_home, is_coached)

    def play_run(self, moves: Sequence[Move], send_home: bool, is_coached: bool = False) -> None:
        """Nothing follows by itself until the last card is down."""
        self.history.add_run(moves[:-1], is_coached)
        self.held -= {move.card for move in moves}
        self._step(moves[-1], send_home, is_coached, is_joined=True)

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
        """Go back to where the player took the game up."""
        history, given = self.history, self.given
        if history.cursor != given:
            self.go_back(given, history.tip if given in history.path(history.tip) else given)
            self.held = frozenset()

    def _step(self, move: Move, send_home: bool, is_coached: bool, is_joined: bool = False) -> None:
        after = self.position.play(move)
        held = self.held - {move.card} if move.card else frozenset()
        following = following_moves(after, held | self.history.taken_back_after(move), send_home)
        self.history.add([move, *following], is_coached, is_joined)
        self.held = held

    def _went_back(self, before: Position) -> None:
        self.undos += 1
        returned = {card for card in ready_for_home(self.position) if before.fan_of(card) is None}
        self.held = frozenset(
            card for card in self.held | returned if self.position.fan_of(card) is not None
        )
