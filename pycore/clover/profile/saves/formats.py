"""Games, results and settings as documents. Version 2 only adds fields, so one reader serves."""

from __future__ import annotations

import zlib
from dataclasses import asdict
from typing import Any

from clover.analysis.level import Level
from clover.cards import Card
from clover.deals import deal
from clover.errors import CloverError
from clover.game.game import Game, Origin
from clover.game.history import History
from clover.game.links import Link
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
from clover.tasks import Task
from clover.words.saves import Damage


def write_slot(slot: str) -> Document:
    return stamped(slot=slot)


def read_slot(document: Document) -> str:
    return Fields(document).need("slot", text)


def write_settings(settings: Settings) -> Document:
    return stamped(**asdict(settings))


def read_settings(document: Document) -> Settings:
    fields = Fields(document)
    chosen: dict[str, Any] = {
        name: fields.get(name, flag if isinstance(usual, bool) else type(usual), usual)
        for name, usual in asdict(Settings()).items()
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
        cursor=game.history.cursor,
        tip=game.history.tip,
        steps=game.history.journal,
    )


def reading_game(document: Document) -> Task[Game]:
    fields = Fields(document)
    if document.get("number") is not None or document.get("start") is None:
        dealt = fields.need("number", number)
        start = fields.need("game", lambda value: deal(text(value), dealt))
    else:
        dealt, start = 0, fields.need("start", lambda value: Position.parse(text(value)))
    history = History(start)
    try:
        yield from history.replaying(fields.get("steps", text, ""))
    except CloverError as error:
        fields.faults.append(Damage.IN_FIELD(field="steps", cause=error.cause))
    if not fields.faults:
        cursor = fields.get("cursor", whole, history.cursor)
        tip = fields.get("tip", whole, cursor)
        fields.get("cursor", lambda _: history.go_to(cursor, tip), None)
    origin = fields.get("origin", Origin, Origin.LINK)
    game = Game(
        history,
        dealt or None,
        origin if dealt else Origin.PRACTICE,
        address=fields.get("address", text, str(Link(start, dealt))),
        day=fields.get("day", day, None),
        seconds=fields.get("seconds", whole, 0),
        hints=fields.get("hints", whole, 0),
        undos=fields.get("undos", whole, 0),
        helped=fields.get("helped", flag, True),
        closed=fields.get("closed", flag, False),
        held=fields.get("held", _cards, frozenset[Card]()),
        level=fields.get("level", Level, None),
        is_replay=fields.get("replay", flag, False),
        late=fields.get("late", flag, False),
        beat=fields.get("beat", whole, None),
    )
    # The same at every reading, or the game could end twice.
    game.id = fields.get("id", identifier, f"{zlib.crc32(encode(document).encode()):x}")
    game.helped |= bool(fields.faults) or "seconds" not in document
    return fields.done(game)


def _zone(value: object) -> int:
    return whole(value, -1440, 1440)


def _cards(value: object) -> frozenset[Card]:
    return frozenset(map(Card.parse, text(value).split()))
