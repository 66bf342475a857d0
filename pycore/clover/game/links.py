"""The part of an address after `#`: a deal or a position, and the moves made from it.

clover-leaf/617                  a deal
clover-leaf/617/7C10-2Sh         and its moves: to fan 10, then home
midnight-clover/1/JDt            the draw, to the top of the fan
trefoil/2/2Sh-r                  the redeal
clover-leaf/fans-5C9HKD-0-…      a position; 0 is an empty fan, and a last `drawn` a used draw
trefoil/fans-…-redeals1-deal617  a position with a redeal left
clover-leaf/fans-…?puzzle        a puzzle
clover-leaf/594503?day=2026-12-25&beat=71   a daily deal, and a friend's moves
"""

from __future__ import annotations

import contextlib
import re
from datetime import date
from typing import NamedTuple

from clover.boards import holds_fans
from clover.deal_numbers import parse_deal_number
from clover.deals import deal
from clover.errors import CloverError, NotationError, WhichGameError, quote
from clover.game.history import MAX_MOVES, TOO_LONG
from clover.moves import HOME, REDEAL, TOP, Move
from clover.position import Position
from clover.rules import Rules, find_rules
from clover.tasks import Task, finish

_MAX_LENGTH = 20 * MAX_MOVES
_SEARCHED = 4000
_ESCAPES = re.compile("(?:%[0-9a-fA-F]{2})+")
_MOVE = re.compile("(..)>?([0-9]+|h|t|home|top)", re.IGNORECASE)
# What a sentence in a chat message leaves stuck to the end of a link.
_PUNCTUATION = " \t\r\n.,;:!?)]>\"'’”…/*_~`"
_IN_A_MESSAGE = re.compile(r"(?:#|%23|(?<![\w/.-]))([A-Za-z][\w-]{1,30})((?:/|%2[fF])[!-~]*)?")
_ADDRESS = re.compile(r"https?://|www\.|[\w-]+\.[a-z]{2,}/", re.IGNORECASE)


class Link(NamedTuple):
    start: Position
    number: int | None
    moves: tuple[Move, ...] = ()
    day: date | None = None
    """The date whose daily deal the link says that it is."""
    beat: int | None = None
    """The moves in which its sender won."""
    is_puzzle: bool = False

    @staticmethod
    def parse(text: str) -> Link:
        """Read a link, with or without the address before `#`. Its moves are checked."""
        return finish(reading(text))

    def __str__(self) -> str:
        parts = [self.start.rules.id, str(self.number or _write_fans(self.start))]
        if self.moves:
            parts.append("-".join(map(write_move, self.moves)))
        notes = [
            *([f"day={self.day}"] if self.day else []),
            *([f"beat={self.beat}"] if self.beat else []),
            *(["puzzle"] if self.is_puzzle else []),
        ]
        return "/".join(parts) + (f"?{'&'.join(notes)}" if notes else "")


def reading(text: str) -> Task[Link]:
    """`Link.parse` as a task, since a link may hold a very long game."""
    if len(text) > _MAX_LENGTH:
        raise NotationError(f"it is too long: {TOO_LONG}")
    # Twice, for an app that encodes what another has already encoded.
    text, _, notes = _unquote(_unquote(text)).split("#", 1)[-1].partition("?")
    game, _, rest = text.rstrip(_PUNCTUATION).partition("/")
    origin, _, moves = rest.partition("/")
    rules = find_rules(game)
    if origin.lower().startswith("fans-"):
        start, number = _read_fans(rules, origin), None
    else:
        number = parse_deal_number(origin)
        start = deal(rules, number)
    return _with_notes(Link(start, number, (yield from _read_moves(start, moves))), notes)


def game_named(text: str) -> Rules | None:
    """The game that a link such as `#midnight-clover` names, when it names nothing more."""
    try:
        return find_rules(_unquote(text[:100]).removeprefix("#").rstrip(_PUNCTUATION))
    except NotationError:
        return None


def link_in(text: str) -> str | None:
    """The link in a pasted message, from its game on; None when the text holds none."""
    if len(text) > _MAX_LENGTH:
        raise NotationError(f"it is too long: {TOO_LONG}")
    text = text.strip()
    # A board's title or comment may name the deal that it came from.
    if holds_fans(text[:_SEARCHED]):
        return None
    named = (match for match in _IN_A_MESSAGE.finditer(text[:_SEARCHED]) if game_named(match[1]))
    if match := max(named, key=_likelihood, default=None):
        has_deal, is_marked = _likelihood(match)
        if has_deal:
            # The pattern saw only the start of a long text.
            return re.split(r"[^!-~]|[)\]\"<]", text[match.start(1) :], maxsplit=1)[0]
        # In a board, `#fan` would be a comment.
        if is_marked and text.count("\n") < 3:
            return match[1]
    if "\n" in text or not re.search("/|%2f", text, re.IGNORECASE):
        return text if game_named(text) else None
    if _ADDRESS.search(text) and not re.search("(#|%23).", text):
        raise NotationError("that address names no deal; Share or paste copies one that does")
    return text


def read_board(text: str, game: Rules | None = None) -> Link:
    """A board that names no game is read as `game`, if it fits that."""
    try:
        return Link(Position.parse(text), None)
    except WhichGameError as error:
        if game and game.id in error.games:
            return Link(Position.parse(text, game), None)
        if len(error.games) == 1:
            return Link(Position.parse(text, error.games[0]), None)
        raise


def read_pasted(text: str, game: Rules | None = None) -> Link:
    """A position or another program's board, or a link wherever it stands in the text."""
    return Link.parse(found) if (found := link_in(text)) else read_board(text, game)


def write_move(move: Move) -> str:
    return f"{move.card or ''}{move.to + 1 if isinstance(move.to, int) else move.to[0]}"


def _likelihood(match: re.Match[str]) -> tuple[bool, bool]:
    """Whether more follows the game's name, and whether `#` comes before it. Fan is a word too."""
    return bool((match[2] or "").strip(_PUNCTUATION)), match.start() != match.start(1)


def _unquote(text: str) -> str:
    # Not `urllib.parse`, whose import would slow every start of the page.
    if "%" not in text:
        return text
    return _ESCAPES.sub(
        lambda m: bytes.fromhex(m[0].replace("%", "")).decode(errors="replace"), text
    )


def _with_notes(link: Link, text: str) -> Link:
    """Other apps add notes of their own, so one that makes no sense is passed over."""
    notes = dict(
        note.partition("=")[::2] for note in re.split("&amp;|&", text.rstrip(_PUNCTUATION))
    )
    if link.number and not link.moves:
        with contextlib.suppress(ValueError):
            link = link._replace(day=date.fromisoformat(notes.get("day", "")))
        if re.fullmatch("[1-9][0-9]{0,4}", notes.get("beat", "")):
            link = link._replace(beat=int(notes["beat"]))
    return link._replace(is_puzzle="puzzle" in notes and not (link.number or link.moves))


def _read_moves(position: Position, text: str) -> Task[tuple[Move, ...]]:
    yield
    words = text.replace(",", "-").split("-") if text else []
    if len(words) > MAX_MOVES:
        raise NotationError(TOO_LONG)
    moves = []
    for count, word in enumerate(words, 1):
        yield
        try:
            moves.append(_read_move(word))
            position = position.play(moves[-1])
        except CloverError as error:
            raise NotationError(f"move {count}: {error}") from None
    return tuple(moves)


def _read_move(word: str) -> Move:
    if word.lower() in ("r", "redeal"):
        return REDEAL
    if not (match := _MOVE.fullmatch(word)):
        raise NotationError(f"{quote(word)} is not a move")
    target = {"h": HOME, "t": TOP}.get(match[2].lower(), match[2])
    return Move.parse(f"{match[1]}>{target}")


def _write_fans(position: Position) -> str:
    fans = ["".join(map(str, fan)) or "0" for fan in position.fans]
    drawn = ["drawn"] if position.rules.has_draw and not position.can_draw else []
    redeals = [f"redeals{position.redeals}", f"deal{position.deal or 1}"]
    return "-".join(["fans", *fans, *drawn, *(redeals if position.redeals else [])])


def _read_fans(rules: Rules, text: str) -> Position:
    headers, fans = [f"game: {rules.id}"], []
    for word in text.lower().split("-")[1:]:
        if header := re.fullmatch("(redeals|deal)([0-9]+)", word):
            headers.append(f"{header[1]}: {header[2]}")
        elif word == "drawn":
            headers.append("draw: used")
        else:
            fans.append("-" if word == "0" else re.sub("(..)", r"\1 ", word))
    # A link that was cut short must not open as another position.
    if len(fans) != rules.fan_count:
        raise NotationError(f"{rules.name} has {rules.fan_count} fans, not {len(fans)}")
    try:
        return Position.parse("\n".join(headers + fans))
    except NotationError as error:
        # A link has no lines to point at.
        raise NotationError(re.sub(r"^line \d+: | \(first on line \d+\)", "", str(error))) from None
