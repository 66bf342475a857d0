"""Positions as text: written one way, read the many ways that people type and save them."""

from __future__ import annotations

import codecs
import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from clover.cards import DECK, Card, Suit
from clover.errors import NotationError, quote
from clover.rules import Rules, find_rules

MAX_BYTES = 64 * 1024

_Fans = tuple[tuple[Card, ...], ...]

# Spreadsheets add quotes and trailing commas, so both count as space.
_SPACE = re.compile(r'[\s,;"\u200b\ufeff]+')
_HEADER = re.compile(r"(game|home|draw) ?: ?(.*)", re.IGNORECASE)
_EMPTY_FAN = {"-", "–", "—", "−"}


class _Line(NamedTuple):
    number: int
    text: str


def write(rules: Rules, fans: _Fans, home_tops: Sequence[Card], can_draw: bool) -> str:
    lines = [f"game: {rules.id}", " ".join(["home:", *map(str, home_tops)])]
    if rules.has_draw:
        lines.append("draw: unused" if can_draw else "draw: used")
    return "\n".join(lines + [" ".join(map(str, fan)) or "-" for fan in fans])


def read(source: str | bytes) -> tuple[Rules, _Fans, tuple[int, ...], bool]:
    """The fields of the `Position` that the text describes."""
    headers, rows = _sort_lines(_decode(source))
    if "game" not in headers:
        raise NotationError("no 'game:' line; begin with one such as 'game: clover-leaf'")
    with _blame(headers["game"]):
        rules = find_rules(headers["game"].text)
    fans, lines = _read_fans(rows)
    if len(fans) != rules.fan_count:
        where = f"line {rows[: rules.fan_count + 1][-1].number}: " if rows else ""
        raise NotationError(
            f"{where}{rules.name} has {rules.fan_count} fans, not {len(fans)} "
            "(write - for an empty fan)"
        )
    home = _read_home(rules, headers.get("home"), lines)
    return rules, fans, home, _read_draw(rules, headers.get("draw"))


@contextmanager
def _blame(line: _Line) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise NotationError(f"line {line.number}: {error}") from None


def _decode(source: str | bytes) -> str:
    if len(source) > MAX_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES
    ):
        raise NotationError(f"the text is over {MAX_BYTES // 1024} KiB, too long for a position")
    if isinstance(source, str):
        return source
    if source.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return source.decode("utf-16", errors="replace")
    if source.count(0) > len(source) // 4:
        # UTF-16 with no BOM: the zero half of each ASCII character tells the byte order.
        big_endian = source[::2].count(0) > source[1::2].count(0)
        return source.decode("utf-16-be" if big_endian else "utf-16-le", errors="replace")
    try:
        return source.decode()
    except UnicodeDecodeError:
        return source.decode("cp1252", errors="replace")


def _sort_lines(text: str) -> tuple[dict[str, _Line], list[_Line]]:
    """Split the text into header values and fans, dropping comments, blanks and the title."""
    headers: dict[str, _Line] = {}
    rows: list[_Line] = []
    for number, raw in enumerate(unicodedata.normalize("NFKC", text).splitlines(), 1):
        content = _SPACE.sub(" ", raw.partition("#")[0]).strip()
        if header := _HEADER.fullmatch(content):
            key = header[1].lower()
            if key in headers:
                raise NotationError(f"line {number}: a second '{key}:' line")
            headers[key] = _Line(number, header[2])
        elif content and (headers or _is_fan(content)):
            rows.append(_Line(number, content))
    return headers, rows


def _cards(text: str) -> tuple[Card, ...]:
    return () if text in _EMPTY_FAN else tuple(map(Card.parse, text.split()))


def _is_fan(text: str) -> bool:
    try:
        _cards(text)
    except NotationError:
        return False
    return True


def _read_fans(rows: list[_Line]) -> tuple[_Fans, dict[Card, int]]:
    """The fans, and the line that each card stands on."""
    fans = []
    lines: dict[Card, int] = {}
    for row in rows:
        with _blame(row):
            fans.append(_cards(row.text))
            for card in fans[-1]:
                if card in lines:
                    raise NotationError(f"{card} appears twice (first on line {lines[card]})")
                lines[card] = row.number
    return tuple(fans), lines


def _read_home(rules: Rules, header: _Line | None, lines: dict[Card, int]) -> tuple[int, ...]:
    if header is None:
        steps = [[rules.step(card) for card in lines if card.suit == suit] for suit in Suit]
        home = [min(on_table, default=13) for on_table in steps]
    else:
        home = [0] * len(Suit)
        with _blame(header):
            for card in _cards(header.text):
                if home[card.suit]:
                    raise NotationError(f"two top cards for {card.suit.name.lower()}")
                home[card.suit] = rules.step(card) + 1
    for card, number in lines.items():
        if rules.step(card) < home[card.suit]:
            raise NotationError(f"line {number}: {card} appears twice (it is also home)")
    missing = [card for card in DECK if card not in lines and rules.step(card) >= home[card.suit]]
    if missing:
        where = f"line {header.number}: " if header else ""
        names = " ".join(map(str, missing))
        raise NotationError(f"{where}missing cards, neither home nor in a fan: {names}")
    return tuple(home)


def _read_draw(rules: Rules, header: _Line | None) -> bool:
    if header is None:
        return rules.has_draw
    with _blame(header):
        if not rules.has_draw:
            raise NotationError(f"{rules.name} has no draw")
        if header.text.lower() not in ("unused", "used"):
            raise NotationError(f"the draw is 'unused' or 'used', not {quote(header.text)}")
    return header.text.lower() == "unused"
