"""Games, results and settings as versioned JSON documents."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from typing import Any, Generic, TypeVar

from clover.cards import Card
from clover.deals import deal, parse_deal_number
from clover.errors import CloverError, quote
from clover.play.dealer import Deals
from clover.play.game import Game, Origin
from clover.play.history import History
from clover.play.links import Link
from clover.play.records import Finish, Outcome
from clover.play.settings import Settings, Theme
from clover.position import Position
from clover.rules import find_rules

VERSION = 1

T = TypeVar("T")
Document = dict[str, Any]


class NewerError(CloverError):
    """A document from a later release. It must be left as it is."""


class DamagedError(CloverError, Generic[T]):
    """A document with a fault. `salvage` is what could still be read of it."""

    def __init__(self, fault: str, salvage: T | None = None) -> None:
        super().__init__(fault)
        self.salvage = salvage


def encode(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))


def decode(text: str) -> Document:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise DamagedError("it is cut short or is not JSON") from None
    return checked(document)


def checked(document: object) -> Document:
    """The document, if it is of a version that this release reads."""
    if not isinstance(document, dict) or type(document.get("version")) is not int:
        raise DamagedError("it has no version number")
    if document["version"] > VERSION:
        raise NewerError("it was made by a newer release of Clover")
    return document


class _Fields:
    """Reads a document field by field, so that one fault does not cost the rest."""

    def __init__(self, document: Document) -> None:
        self._document = document
        self.faults: list[str] = []

    def need(self, name: str, convert: Callable[[Any], T]) -> T:
        if name not in self._document:
            raise DamagedError(f"'{name}' is missing")
        try:
            return convert(self._document[name])
        except CloverError as error:
            raise DamagedError(f"'{name}': {error}") from None
        except ValueError:
            raise DamagedError(f"'{name}' cannot be {quote(str(self._document[name]))}") from None

    def get(self, name: str, convert: Callable[[Any], T], default: T) -> T:
        try:
            return self.need(name, convert)
        except DamagedError as error:
            self.faults.append(str(error))
            return default

    def done(self, value: T) -> T:
        if self.faults:
            raise DamagedError(self.faults[0], value)
        return value


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError
    return value


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError
    return value


def _whole(value: object, least: int = 0, most: int = 10**14) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError
    return value


def _id(value: object) -> str:
    if not re.fullmatch("[0-9a-z]{1,32}", _text(value)):
        raise ValueError
    return str(value)


def _day(value: object) -> date | None:
    return None if value is None else date.fromisoformat(_text(value))


def _number(value: object) -> int:
    return parse_deal_number(_text(value))


def write_slot(slot: str) -> Document:
    return {"version": VERSION, "slot": slot}


def read_slot(document: Document) -> str:
    return _Fields(document).need("slot", _text)


def write_settings(settings: Settings) -> Document:
    return {"version": VERSION, **asdict(settings)}


def read_settings(document: Document) -> Settings:
    fields, usual = _Fields(document), Settings()
    return fields.done(
        Settings(
            deals=fields.get("deals", Deals, usual.deals),
            theme=fields.get("theme", Theme, usual.theme),
            four_colours=fields.get("four_colours", _flag, usual.four_colours),
            mark_wanted=fields.get("mark_wanted", _flag, usual.mark_wanted),
            send_home=fields.get("send_home", _flag, usual.send_home),
            watch=fields.get("watch", _flag, usual.watch),
        )
    )


def write_finish(finish: Finish) -> Document:
    document = {"version": VERSION, **finish._asdict()}
    return document | {"number": str(finish.number), "day": finish.day and str(finish.day)}


def read_finish(document: Document) -> Finish:
    fields = _Fields(document)
    finish = Finish(
        id=fields.need("id", _id),
        game=fields.need("game", lambda value: find_rules(_text(value)).id),
        number=fields.need("number", _number),
        outcome=fields.need("outcome", Outcome),
        ended=fields.need("ended", _whole),
        zone=fields.get("zone", lambda value: _whole(value, -1440, 1440), 0),
        seconds=fields.get("seconds", _whole, 0),
        moves=fields.get("moves", _whole, 0),
        helped=fields.get("helped", _flag, True),
        day=fields.get("day", _day, None),
    )
    # A win whose figures are in doubt must not set a record.
    return fields.done(finish._replace(helped=True) if fields.faults else finish)


def write_game(game: Game) -> Document:
    return {
        "version": VERSION,
        "id": game.id,
        "game": game.rules.id,
        "number": str(game.number) if game.number else None,
        "start": None if game.number else str(game.history.start),
        "origin": game.origin,
        "day": game.day and str(game.day),
        "address": game.address,
        "seconds": int(game.seconds),
        "hints": game.hints,
        "undos": game.undos,
        "helped": game.helped,
        "closed": game.closed,
        "held": " ".join(map(str, sorted(game.held))),
        "cursor": game.history.cursor,
        "tip": game.history.tip,
        "steps": game.history.journal,
    }


def read_game(document: Document) -> Game:
    fields = _Fields(document)
    number = fields.need("number", lambda value: None if value is None else _number(value))
    if number:
        start = fields.need("game", lambda value: deal(_text(value), number))
    else:
        start = fields.need("start", lambda value: Position.parse(_text(value)))
    history = History(start)
    fields.get("steps", lambda value: history.replay(_text(value)), None)
    if not fields.faults:
        tip = fields.get("tip", _whole, history.cursor)
        fields.get("cursor", lambda value: history.go_to(_whole(value), tip), None)
    origin = fields.get("origin", Origin, Origin.LINK)
    game = Game(
        history,
        number,
        origin if number else Origin.PRACTICE,
        address=fields.get("address", _text, str(Link(start, number))),
        day=fields.get("day", _day, None),
        seconds=fields.get("seconds", _whole, 0),
        hints=fields.get("hints", _whole, 0),
        undos=fields.get("undos", _whole, 0),
        helped=fields.get("helped", _flag, True),
        closed=fields.get("closed", _flag, False),
        held=fields.get(
            "held", lambda v: frozenset(map(Card.parse, _text(v).split())), frozenset()
        ),
    )
    game.id = fields.get("id", _id, game.id)
    game.helped |= bool(fields.faults)
    return fields.done(game)
