"""The part of an address after `#`: a deal or a position, and the moves made from it.

clover-leaf/617                  a deal
clover-leaf/617/7C10-2Sh         and its moves: to fan 10, then home
midnight-clover/1/JDt            a draw to the top of the fan; any other is written as a move
trefoil/2/2Sh-r                  the redeal
clover-leaf/fans-5C9HKD-0-…      a position; 0 is an empty fan, and a last `drawn` a used draw
trefoil/fans-…-redeals1-deal617  a position with a redeal left, and its deal if that is known
clover-leaf/fans-…?puzzle        a puzzle to win; `?puzzle=ring` asks the question of that theme
clover-leaf/594503?day=2026-12-25&beat=71   a daily deal, and a friend's moves
"""

from __future__ import annotations

import contextlib
import re
from datetime import date
from typing import NamedTuple

from clover.analysis.themes import Theme
from clover.cards import Card
from clover.census import fault_of, implied_home, stray_first
from clover.deal_numbers import parse_deal_number
from clover.deals import deal
from clover.errors import CloverError, NotationError, quote
from clover.game.history import MAX_MOVES, TOO_LONG
from clover.moves import HOME, REDEAL, TOP, Move
from clover.position import Position
from clover.rules import Rules, find_rules
from clover.tasks import Task, finish
from clover.words.moves import Refusal
from clover.words.reading import BadHeader, BadLink, BadText

MAX_LENGTH = 20 * MAX_MOVES
MOVE = re.compile("(10.|..)>?([0-9]{1,3}|h|t|home|top)|r|redeal", re.IGNORECASE)
PUNCTUATION = " \t\r\n.,;:!?)]>\"'’”/*_~`"
"""What a sentence in a chat message leaves stuck to the end of a link."""

# What editors and phones do to the dashes and suits of a link.
_PLAIN = str.maketrans("‐‑‒–—−", "------", "\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff")


class Link(NamedTuple):
    start: Position
    number: int | None
    moves: tuple[Move, ...] = ()
    day: date | None = None
    """The date whose daily deal the link says that it is."""
    beat: int | None = None
    """The moves in which its sender won."""
    is_puzzle: bool = False
    theme: Theme = Theme.WIN

    @staticmethod
    def parse(text: str) -> Link:
        """Read a link, with or without the address before `#`. Its moves are checked."""
        return finish(reading(text))

    def __str__(self) -> str:
        parts = [self.start.rules.id, str(self.number or _write_fans(self.start))]
        if self.moves:
            parts.append("-".join(map(write_move, self.moves)))
        puzzle = "puzzle" if self.theme is Theme.WIN else f"puzzle={self.theme}"
        notes = [
            *([f"day={self.day}"] if self.day else []),
            *([f"beat={self.beat}"] if self.beat else []),
            *([puzzle] if self.is_puzzle else []),
        ]
        return "/".join(parts) + (f"?{'&'.join(notes)}" if notes else "")


def reading(text: str) -> Task[Link]:
    """`Link.parse` as a task, since a link may hold a very long game. All of the text is read."""
    if len(text) > MAX_LENGTH:
        raise NotationError(TOO_LONG)
    text, _, notes = unescaped(text).split("#", 1)[-1].partition("?")
    game, _, rest = (path := text.rstrip(PUNCTUATION)).partition("/")
    origin, _, moves = rest.partition("/")
    rules = find_rules(game[:100])
    # An app that shortens a link ends it with dots, and what is left may be another good link.
    if re.search(r"…|\.\.\.", text[len(path) - 1 :]):
        raise NotationError(BadLink.CUT(text=quote(f"{path[-12:].rstrip('…')}…")))
    # A dash that was lost in copying leaves a question mark, which would make notes of the rest.
    if MOVE.fullmatch(re.split("[-?]", notes.rstrip(PUNCTUATION), maxsplit=1)[0]):
        raise NotationError(BadLink.CUT(text=quote(f"?{notes}")))
    if origin.lower().startswith("fans-"):
        start, number = _read_fans(rules, origin), None
    else:
        number = parse_deal_number(origin)
        start = deal(rules, number)
    return _with_notes(Link(start, number, (yield from _read_moves(start, moves))), notes)


def game_named(text: str) -> Rules | None:
    """The game that a link such as `#midnight-clover` names, when it names nothing more."""
    try:
        return find_rules(unescaped(text)) if len(text) < 100 else None
    except NotationError:
        return None


def write_move(move: Move) -> str:
    return f"{move.card or ''}{move.to + 1 if isinstance(move.to, int) else move.to[0]}"


def unescaped(text: str) -> str:
    """The link as it was before any app passed it on."""
    if "%" in text:
        # Imported here, since it would slow every start of the page.
        from urllib.parse import unquote

        # Twice, for an app that encodes what another has already encoded.
        text = unquote(unquote(text))
    return text if text.isascii() else text.translate(_PLAIN)


def _with_notes(link: Link, text: str) -> Link:
    """Other apps add notes of their own, so one that makes no sense is passed over."""
    notes = dict(note.partition("=")[::2] for note in re.split("&amp;|&", text.rstrip(PUNCTUATION)))
    if link.number and not link.moves:
        with contextlib.suppress(ValueError):
            link = link._replace(day=date.fromisoformat(notes.get("day", "")))
        if re.fullmatch("[1-9][0-9]{0,4}", notes.get("beat", "")):
            link = link._replace(beat=int(notes["beat"]))
    with contextlib.suppress(ValueError):
        link = link._replace(theme=Theme(notes.get("puzzle", "")))
    return link._replace(is_puzzle="puzzle" in notes and not (link.number or link.moves))


def _read_moves(position: Position, text: str) -> Task[tuple[Move, ...]]:
    yield
    words = re.findall(r"[^-,\s]+", text)
    if len(words) > MAX_MOVES:
        raise NotationError(TOO_LONG)
    if text.endswith("-"):
        raise NotationError(BadLink.CUT(text=quote(text[-12:])))
    moves = []
    for number, word in enumerate(words, 1):
        yield
        try:
            moves.append(_read_move(word))
            position = position.play(moves[-1])
        except CloverError as error:
            raise NotationError(Refusal.AT_MOVE(number=number, cause=error.cause)) from None
    return tuple(moves)


def _read_move(word: str) -> Move:
    if not (match := MOVE.fullmatch(word)):
        raise NotationError(BadText.MOVE(text=quote(word)))
    if not match[1]:
        return REDEAL
    target = {"h": HOME, "t": TOP}.get(match[2].lower(), match[2])
    return Move.parse(f"{match[1]}>{target}")


def _write_fans(position: Position) -> str:
    words = ["".join(map(str, fan)) or "0" for fan in position.fans]
    words += ["drawn"] if position.rules.has_draw and not position.can_draw else []
    words += [f"redeals{position.redeals}"] if position.redeals else []
    words += [f"deal{position.deal}"] if position.redeals and position.deal else []
    return "-".join(["fans", *words])


def _read_fans(rules: Rules, text: str) -> Position:
    if len(text) > 1000:
        raise NotationError(BadText.TOO_LONG())
    notes, fans = dict[str, str](), list[tuple[Card, ...]]()
    for word in text.upper().split("-")[1:]:
        if note := re.fullmatch("(REDEALS|DEAL)([0-9]+)|DRAWN", word):
            if (key := note[1] or word) in notes:
                raise NotationError(BadLink.CUT(text=quote(word.lower())))
            notes[key] = note[2]
        elif word:
            fans.append(() if word == "0" else tuple(map(Card.parse, re.findall("10.|..?", word))))
    home = implied_home(rules, cards := [card for fan in fans for card in fan])
    # Every fan is counted, so that a link that was cut short does not open as another position.
    for fault in (fault_of(rules, tuple(fans), home), *(stray_first(rules, c) for c in cards)):
        if fault:
            raise NotationError(fault)
    if "DRAWN" in notes and not rules.has_draw:
        raise NotationError(Refusal.NO_DRAW(game=rules))
    if (redeals := int(notes.get("REDEALS", 0))) > rules.redeals:
        too_many = BadHeader.REDEALS(most=rules.redeals, text=quote(notes["REDEALS"]))
        raise NotationError(too_many if rules.redeals else Refusal.NO_REDEAL(game=rules))
    number = parse_deal_number(notes["DEAL"]) if redeals and "DEAL" in notes else None
    can_draw = rules.has_draw and "DRAWN" not in notes
    return Position(rules, tuple(fans), home, can_draw, redeals, number)
