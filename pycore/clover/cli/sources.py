"""The position that a command's words name: a deal, a file, or a link."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from clover.deals import deal
from clover.errors import CloverError, WhichGameError, quote
from clover.game.links import Link, game_named, reading
from clover.game.pastes import check_address
from clover.position import Position
from clover.reader import notation
from clover.reader.boards import MAX_BYTES
from clover.rules import find_rules
from clover.tasks import Task, finish

_NUMBER = re.compile(r"#?(ms)?\d[-\d.,' ]*l?$", re.IGNORECASE)


class Source(NamedTuple):
    position: Position
    assumed: frozenset[str] = frozenset()
    """The headers that a board left out, and that follow from its cards."""


def read_source(name: str, number: str | None, game: str | None) -> Source:
    is_file = _is_file(name)
    if number is not None and not _NUMBER.match(number) and _is_file(number) and not game:
        return _read_file(number, name)
    if number is not None:
        position = deal(name, number)
    elif _NUMBER.match(name) and not is_file:
        if not game:
            raise CloverError(f"{quote(name)} is no file; for a deal, name its game first")
        position = deal(game, name)
    elif is_file or not ("#" in name or "://" in name or game_named(name.partition("/")[0])):
        return _read_file(name, game)
    else:
        link = finish(reading_link(name))
        position = link.start
        for move in link.moves:
            position = position.play(move)
    if game and find_rules(game) != position.rules:
        raise CloverError(f"that is {position.rules.name}, not {find_rules(game).name}")
    return Source(position)


def reading_link(text: str) -> Task[Link]:
    """The whole of the text is the link."""
    check_address(text)
    if rules := game_named(text.rpartition("#")[2]):
        raise CloverError(f"give a deal number after the game, as in '#{rules.id}/617'")
    if not re.search("/|%(25)?2f", text, re.IGNORECASE):
        raise CloverError(f"{quote(text)} is not a link like '#clover-leaf/617/2Ch'")
    return reading(text)


def _is_file(name: str) -> bool:
    # `Path.exists` raises for a name as long as a link can be.
    return name == "-" or os.path.lexists(name)


def _read_file(name: str, game: str | None) -> Source:
    if name == "-" and sys.stdin is None:
        raise CloverError("cannot read '-': standard input is closed")
    try:
        if name == "-":
            data = sys.stdin.buffer.read(MAX_BYTES + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise CloverError(f"cannot read {quote(name, 200)}: {error.strerror}") from None
    try:
        found = notation.read(data, game)
    except WhichGameError as error:
        raise CloverError(f"{error}; say which with --game") from None
    return Source(Position(*found.fields()), found.assumed)
