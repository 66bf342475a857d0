"""The position that a command's words name: a deal, a file, or a link."""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path
from typing import NamedTuple

from clover import notation
from clover.deals import deal
from clover.errors import CloverError, WhichGameError, quote
from clover.game.links import Link, game_named, link_in
from clover.position import Position
from clover.rules import find_rules

_NUMBER = re.compile(r"#?(ms)?\d[-\d.,' ]*l?$", re.IGNORECASE)


class Source(NamedTuple):
    position: Position
    lacks_redeals: bool = False
    """It is of a game with redeals, and did not say how many are left."""
    is_inferred: bool = False
    """Nobody named its game; it fits only the one."""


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
        link = read_link(name)
        position = link.start
        for move in link.moves:
            position = position.play(move)
    if game and find_rules(game) != position.rules:
        raise CloverError(f"that is {position.rules.name}, not {find_rules(game).name}")
    return Source(position)


def read_link(text: str) -> Link:
    if (found := link_in(text)) is None:
        raise CloverError(f"{quote(text)} is not a link like '#clover-leaf/617/2Ch'")
    if rules := game_named(found):
        raise CloverError(f"give a deal number after {quote(found)}, as in '#{rules.id}/617'")
    return Link.parse(found)


def _is_file(name: str) -> bool:
    # `Path.exists` raises for a name as long as a link can be.
    return name == "-" or os.path.lexists(name)


def _read_file(name: str, game: str | None) -> Source:
    if name == "-" and sys.stdin is None:
        raise CloverError("cannot read '-': standard input is closed")
    try:
        if name == "-":
            data = sys.stdin.buffer.read(notation.MAX_BYTES + 1)
        else:
            with Path(name).open("rb") as file:
                data = file.read(notation.MAX_BYTES + 1)
    except OSError as error:
        raise CloverError(f"cannot read {quote(name, 200)}: {error.strerror}") from None
    try:
        position = Position.parse(data, game)
    except WhichGameError as error:
        raise CloverError(f"{error}; say which with --game") from None
    lacks_redeals = bool(position.rules.redeals) and not notation.says_redeals(data)
    return Source(position, lacks_redeals, not game and not notation.says_game(data))
