"""Versioned JSON documents, read field by field so that one fault does not cost the rest."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from datetime import date
from typing import Any, Generic, TypeVar

from clover.deal_numbers import parse_deal_number
from clover.errors import CloverError, quote
from clover.messages import Message
from clover.rules import GAMES, find_rules
from clover.words.saves import Damage

VERSION = 3

T = TypeVar("T")
Document = dict[str, Any]

_ID = re.compile("[0-9a-z]{1,32}")
_GAME_ID = re.compile("[a-z0-9]+(-[a-z0-9]+)*")


class NewerError(CloverError):
    """A document from a later release. It must be left as it is."""


class DamagedError(CloverError, Generic[T]):
    """A document with a fault. `salvage` is what could still be read of it."""

    def __init__(self, fault: Message, salvage: T | None = None) -> None:
        super().__init__(fault)
        self.fault, self.salvage = fault, salvage


def encode(document: Document) -> str:
    return json.dumps(document, separators=(",", ":"))


def decode(text: str) -> Document:
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise DamagedError(Damage.NOT_JSON()) from None
    return checked(document)


def checked(document: object) -> Document:
    """The document, if it is of a version and a game that this release knows."""
    if not isinstance(document, dict) or type(document.get("version")) is not int:
        raise DamagedError(Damage.NO_VERSION())
    if document["version"] > VERSION:
        raise NewerError(Damage.NEWER())
    game = document.get("game")
    if isinstance(game, str) and game not in GAMES and _GAME_ID.fullmatch(game):
        raise NewerError(Damage.NEWER_GAME(text=quote(game)))
    return document


def stamped(**fields: object) -> Document:
    """A document of this version, less the fields that are None."""
    return {"version": VERSION} | {name: v for name, v in fields.items() if v is not None}


class Fields:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.faults: list[Message] = []

    def need(self, name: str, convert: Callable[[Any], T]) -> T:
        if name not in self._document:
            raise DamagedError(Damage.MISSING(field=name))
        try:
            return convert(self._document[name])
        except CloverError as error:
            raise DamagedError(Damage.IN_FIELD(field=name, cause=error.cause)) from None
        except ValueError:
            raise DamagedError(
                Damage.BAD_VALUE(field=name, text=quote(str(self._document[name])))
            ) from None

    def get(self, name: str, convert: Callable[[Any], T], default: T) -> T:
        """A field that is missing takes its default. So does a faulty one, and that is noted."""
        if name not in self._document or (default is None and self._document[name] is None):
            return default
        try:
            return self.need(name, convert)
        except DamagedError as error:
            self.faults.append(error.fault)
            return default

    def done(self, value: T) -> T:
        if self.faults:
            raise DamagedError(self.faults[0], value)
        return value


def text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError
    return value


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError
    return value


def whole(value: object, least: int = 0, most: int = 10**14) -> int:
    if type(value) is not int or not least <= value <= most:
        raise ValueError
    return value


def identifier(value: object) -> str:
    if not _ID.fullmatch(text(value)):
        raise ValueError
    return str(value)


def day(value: object) -> date:
    return date.fromisoformat(text(value))


def number(value: object) -> int:
    digits = text(value)
    # Thousands are read at a time, and nearly all are plain.
    is_plain = digits.isascii() and digits.isdecimal() and len(digits) < 20 and digits[0] != "0"
    return int(digits) if is_plain else parse_deal_number(digits)


def game_id(value: object) -> str:
    return (GAMES.get(text(value)) or find_rules(text(value))).id
