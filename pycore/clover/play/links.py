"""The part of an address after `#`: a deal or a position, and the moves made from it.

clover-leaf/617                  a deal
clover-leaf/617/7C10-2Sh-9Dt     and its moves: to fan 10, home, to the top
clover-leaf/fans-5C9HKD-0-QS2H   a position; 0 is an empty fan, and a last `drawn` a used draw
"""

from __future__ import annotations

import re
from typing import NamedTuple

from clover.deals import deal, parse_deal_number
from clover.errors import CloverError, NotationError, quote
from clover.moves import HOME, TOP, Move
from clover.play.history import MAX_MOVES, TOO_LONG
from clover.position import Position
from clover.rules import Rules, find_rules

_MAX_LENGTH = 20 * MAX_MOVES
_ESCAPES = re.compile("(?:%[0-9a-fA-F]{2})+")
_MOVE = re.compile("(..)>?([0-9]+|h|t|home|top)", re.IGNORECASE)
# What a sentence in a chat message leaves stuck to the end of a link.
_PUNCTUATION = " \t\r\n.,;:!?)]>\"'’”…/"


class Link(NamedTuple):
    start: Position
    number: int | None
    moves: tuple[Move, ...] = ()

    @staticmethod
    def parse(text: str) -> Link:
        """Read a link, with or without the address before `#`. Its moves are checked."""
        if len(text) > _MAX_LENGTH:
            raise NotationError(f"it is too long: {TOO_LONG}")
        # Twice, for an app that encodes what another has already encoded.
        text = _unquote(_unquote(text)).split("#", 1)[-1].rstrip(_PUNCTUATION)
        game, _, rest = text.partition("/")
        origin, _, moves = rest.partition("/")
        rules = find_rules(game)
        if origin.lower().startswith("fans-"):
            start, number = _read_fans(rules, origin), None
        else:
            number = parse_deal_number(origin)
            start = deal(rules, number)
        return Link(start, number, _read_moves(start, moves))

    def __str__(self) -> str:
        parts = [self.start.rules.id, str(self.number or _write_fans(self.start))]
        if self.moves:
            parts.append("-".join(map(_write_move, self.moves)))
        return "/".join(parts)


def game_named(text: str) -> Rules | None:
    """The game that a link such as `#midnight-clover` names, when it names nothing more."""
    try:
        return find_rules(_unquote(text[:100]).removeprefix("#").rstrip(_PUNCTUATION))
    except NotationError:
        return None


def read_pasted(text: str) -> Link:
    """A position in the text notation, or a link on a line of its own."""
    if "\n" not in text.strip() and re.search("/|%2f", text, re.IGNORECASE):
        return Link.parse(text.strip())
    return Link(Position.parse(text), None)


def _unquote(text: str) -> str:
    # Not `urllib.parse`, whose import would slow every start of the page.
    return _ESCAPES.sub(
        lambda m: bytes.fromhex(m[0].replace("%", "")).decode(errors="replace"), text
    )


def _write_move(move: Move) -> str:
    return f"{move.card}{move.to + 1 if isinstance(move.to, int) else move.to[0]}"


def _read_moves(position: Position, text: str) -> tuple[Move, ...]:
    words = re.split("[-,]", text) if text else []
    if len(words) > MAX_MOVES:
        raise NotationError(TOO_LONG)
    moves = []
    for count, word in enumerate(words, 1):
        try:
            if not (match := _MOVE.fullmatch(word)):
                raise NotationError(f"{quote(word)} is not a move")
            target = {"h": HOME, "t": TOP}.get(match[2].lower(), match[2])
            moves.append(Move.parse(f"{match[1]}>{target}"))
            position = position.play(moves[-1])
        except CloverError as error:
            raise NotationError(f"move {count}: {error}") from None
    return tuple(moves)


def _write_fans(position: Position) -> str:
    fans = ["".join(map(str, fan)) or "0" for fan in position.fans]
    drawn = ["drawn"] if position.rules.has_draw and not position.can_draw else []
    return "-".join(["fans", *fans, *drawn])


def _read_fans(rules: Rules, text: str) -> Position:
    lines = [f"game: {rules.id}"]
    for word in text.lower().split("-")[1:]:
        lines.append({"0": "-", "drawn": "draw: used"}.get(word) or re.sub("(..)", r"\1 ", word))
    try:
        return Position.parse("\n".join(lines))
    except NotationError as error:
        # A link has no lines to point at.
        raise NotationError(re.sub(r"^line \d+: | \(first on line \d+\)", "", str(error))) from None
