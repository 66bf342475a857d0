"""Games, results and settings as documents. Each version only adds fields, so one reader serves."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from typing import Any, NamedTuple

from clover.analysis.level import Level
from clover.cards import Card
from clover.deals import deal
from clover.errors import CloverError
from clover.game.game import Game, Origin, title_of
from clover.game.history import History
from clover.game.links import Link
from clover.messages import Message
from clover.position import Position
from clover.profile.records.results import DealResult, Outcome
from clover.profile.saves.fields import (
    Document,
    Fields,
    day,
    encode,
    flag,
    game_id,
    identifier,
    number,
    stamped,
    text,
    whole,
)
from clover.profile.settings import Settings
from clover.rules import GAMES
from clover.tasks import Task
from clover.words.saves import Damage


class Last(NamedTuple):
    """The game that was played last."""

    id: str
    at: int


class Setting(NamedTuple):
    name: str
    value: Any
    at: int
    """When it was chosen; 0 for one from an older release."""


class Spine(NamedTuple):
    """What can be told of a stored game without replaying it."""

    id: str
    game: str
    number: int | None
    origin: Origin
    address: str
    day: date | None
    is_started: bool
    closed: bool
    is_retried: bool
    is_replay: bool
    touched: int

    @property
    def deal(self) -> tuple[str, bool]:
        """Equal for two games that are one, begun in two places."""
        return self.address, self.is_replay

    @property
    def in_progress(self) -> bool:
        return self.is_started and not self.closed

    @property
    def is_kept(self) -> bool:
        return self.is_retried if self.closed else self.is_started or not self.counts

    @property
    def counts(self) -> bool:
        return self.origin is not Origin.PRACTICE

    @property
    def title(self) -> Message:
        return title_of(self.address, self.number, self.origin, self.day, self.is_replay)


def write_last(last: Last) -> Document:
    return stamped(**last._asdict())


def read_last(document: Document) -> Last:
    fields = Fields(document)
    return fields.done(Last(fields.need("id", identifier), fields.get("at", whole, 0)))


def write_setting(setting: Setting) -> Document:
    return stamped(**setting._asdict())


def read_setting(document: Document) -> Setting:
    fields = Fields(document)
    name = fields.need("name", text)
    usual = getattr(Settings(), name, None)
    value = document.get("value") if usual is None else fields.need("value", _kind_of(usual))
    return fields.done(Setting(name, value, fields.get("at", whole, 0)))


def write_settings(settings: Settings) -> Document:
    return stamped(**asdict(settings))


def read_settings(document: Document) -> Settings:
    fields = Fields(document)
    chosen: dict[str, Any] = {
        name: fields.get(name, _kind_of(usual), usual) for name, usual in asdict(Settings()).items()
    }
    return fields.done(Settings(**chosen))


def write_result(result: DealResult) -> Document:
    day, late = result.day and str(result.day), result.late or None
    return stamped(**result._asdict() | {"number": str(result.number), "day": day, "late": late})


def read_result(document: Document) -> DealResult:
    fields = Fields(document)
    result = DealResult(
        fields.need("id", identifier),
        fields.need("game", game_id),
        fields.need("number", number),
        fields.need("outcome", Outcome),
        fields.need("ended", whole),
        fields.get("zone", _zone, 0),
        fields.get("seconds", whole, 0),
        fields.get("moves", whole, 0),
        fields.get("helped", flag, True),
        fields.get("day", day, None),
        fields.get("undos", whole, None),
        fields.get("level", Level, None),
        fields.get("late", flag, False),
    )
    # A win whose figures are in doubt must not set a record.
    if fields.faults or "seconds" not in document or "moves" not in document:
        result = result._replace(helped=True)
    return fields.done(result)


def write_game(game: Game) -> Document:
    return stamped(
        id=game.id,
        game=game.rules.id,
        number=str(game.number) if game.number else None,
        start=None if game.number else str(game.history.start),
        origin=game.origin,
        day=game.day and str(game.day),
        address=game.address,
        seconds=int(game.seconds),
        hints=game.hints,
        undos=game.undos,
        helped=game.helped,
        closed=game.closed,
        held=" ".join(map(str, sorted(game.held))),
        level=game.level,
        replay=game.is_replay or None,
        late=game.late or None,
        beat=game.beat,
        retried=game.is_retried or None,
        touched=game.touched,
        cursor=game.history.cursor,
        tip=game.history.tip,
        steps=game.history.journal,
    )


def read_spine(document: Document) -> Spine:
    """Its faults are left for `reading_game` to find."""
    return _spine(Fields(document), document)


def _spine(fields: Fields, document: Document) -> Spine:
    if document.get("number") is not None or document.get("start") is None:
        dealt, game = fields.need("number", number), fields.need("game", game_id)
        address = f"{game}/{dealt}"
    else:
        start = _start(fields)
        dealt, game, address = None, start.rules.id, str(Link(start, None))
    origin = fields.get("origin", _origin, Origin.LINK)
    return Spine(
        # The same at every reading, or the game could end twice.
        fields.get("id", identifier, "") or f"{zlib.crc32(encode(document).encode()):x}",
        game,
        dealt,
        origin if dealt else Origin.PRACTICE,
        fields.get("address", text, address),
        fields.get("day", day, None),
        bool(document.get("steps")),
        fields.get("closed", flag, False),
        fields.get("retried", flag, False),
        fields.get("replay", flag, False),
        fields.get("touched", whole, 0),
    )


def _start(fields: Fields) -> Position:
    return fields.need("start", lambda value: Position.parse(text(value)))


def reading_game(document: Document) -> Task[Game]:
    spine = _spine(others := Fields(document), document)
    fields = Fields(document)
    start = deal(GAMES[spine.game], spine.number) if spine.number else _start(fields)
    history = History(start)
    try:
        yield from history.replaying(fields.get("steps", text, ""))
    except CloverError as error:
        fields.faults.append(Damage.IN_FIELD(field="steps", cause=error.cause))
    if not fields.faults:
        cursor = fields.get("cursor", whole, history.cursor)
        tip = fields.get("tip", whole, cursor)
        fields.get("cursor", lambda _: history.go_to(cursor, tip), None)
    fields.faults += others.faults
    game = Game(
        history,
        spine.number,
        spine.origin,
        spine.address,
        spine.id,
        spine.day,
        seconds=fields.get("seconds", whole, 0),
        hints=fields.get("hints", whole, 0),
        undos=fields.get("undos", whole, 0),
        helped=fields.get("helped", flag, True),
        closed=spine.closed,
        held=fields.get("held", _cards, frozenset[Card]()),
        level=fields.get("level", Level, None),
        is_replay=spine.is_replay,
        is_retried=spine.is_retried,
        touched=spine.touched,
        late=fields.get("late", flag, False),
        beat=fields.get("beat", whole, None),
    )
    game.helped |= bool(fields.faults) or "seconds" not in document
    return fields.done(game)


def _kind_of(usual: object) -> Callable[[Any], Any]:
    return flag if isinstance(usual, bool) else text if type(usual) is str else type(usual)


def _origin(value: object) -> Origin:
    # Before version 3, today's daily deal had an origin of its own.
    return Origin.LINK if value == "daily" else Origin(text(value))


def _zone(value: object) -> int:
    return whole(value, -1440, 1440)


def _cards(value: object) -> frozenset[Card]:
    return frozenset(map(Card.parse, text(value).split()))
