"""Sorts the text of a board into headers, fans and remarks. It knows no game's rules."""

from __future__ import annotations

import json
import re
import unicodedata
from typing import NamedTuple

from clover.decoding import decode
from clover.errors import NotationError, quote
from clover.reader.fans import LABEL, Rows, readings
from clover.reader.headers import games_in, header_in, topics_of
from clover.reader.lines import Line
from clover.reader.words import CARD, is_cards, may_hold_cards
from clover.words.reading import BadBoard, BadHeader, BadText, Where

MAX_BYTES = 64 * 1024

_MOST_CARDS = 1000
_PILES = "tableau piles"
_JSON = re.compile(r'^[ \t]*\{(?=\s*["}])', re.MULTILINE)
_FENCE = re.compile(r"(```|~~~)\w*")
_RULE = re.compile(r"(?=.*[-=_]{3})[-=_|:+ ]+")
_MARK_OF_NUMBER = re.compile(r"^([^\w#]*(?:fan|pile|deal)[\s:=,;]*)#(?= ?(?:ms)?\d)", re.IGNORECASE)
_PREFIX = re.compile(r"^(?:> ?)*(?:(?:fans|piles|tableau) ?:(?=.*\w))?", re.IGNORECASE)
_PLAIN = str.maketrans("‐‑‒–—―−“”„‘’·", '-------"""\'\' ', "*`•\ufe0e\ufe0f\x1a")


class Board(NamedTuple):
    headers: dict[str, Line]
    readings: tuple[Rows, ...]
    """Each way in which its cards may be parted into fans."""
    title: Line | None
    """The id of the game that a title names."""


def sort_lines(source: str | bytes) -> Board:
    if len(source) > MAX_BYTES:
        raise NotationError(BadText.TOO_LONG())
    text = _tidied(source if isinstance(source, str) else decode(source))
    # Far more than a deck, so that a doubled board is still told of its first doubled card.
    if len(CARD.findall(text)) > _MOST_CARDS:
        raise NotationError(BadText.TOO_LONG())
    piles, headers = list[Line](), dict[str, Line]()
    if start := _JSON.search(text):
        text, piles, headers = _without_json(text, start.end() - 1)
    rows, remarks = list[Line](), list[Line]()
    for number, raw in enumerate(text.splitlines(), 1):
        line = Line(number, _content(raw))
        if not line.text:
            rows += [] if "#" in raw else [line]
        elif header := header_in(line.text):
            _add(headers, header[0], Line(number, header[1]))
            _drop_blanks(rows)
        elif _FENCE.fullmatch(raw.strip()) or _RULE.fullmatch(line.text):
            _drop_blanks(rows)
        elif _is_fan(line.text):
            rows.append(line._replace(text=line.text.lstrip(" ").removeprefix(":") or "-"))
        else:
            remarks.append(line)
            _drop_blanks(rows)
    written = [row for row in rows if row.text]
    if piles and written:
        raise written[0].fault(BadBoard.STRAY(text=quote(written[0].text)))
    _check_remarks(remarks, written, headers)
    return Board(headers, readings(piles or rows), _title(remarks))


def holds_fans(text: str) -> bool:
    """Whether the text is a board, right or wrong, and not a message with a link in it."""
    text = _tidied(text)
    lines = (LABEL.sub("", _content(line).lstrip(":")).strip() for line in text.splitlines())
    fans = [line for line in lines if CARD.search(line) and is_cards(line)]
    # The tail of a link that was broken over two lines has no spaces.
    return _PILES in text or len(fans) > 2 or any(" " in line for line in fans)


def _tidied(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    return "".join(char for char in text if unicodedata.category(char) != "Cf")


def _content(raw: str) -> str:
    """The line without its comment. Tabs at its start stay, since they may be empty cells."""
    if _FENCE.fullmatch(raw.strip()):
        return raw
    line = _MARK_OF_NUMBER.sub(r"\1 ", raw.translate(_PLAIN)).partition("#")[0]
    line = _PREFIX.sub("", line.strip(" ")).rstrip()
    return line if line.strip(' \t,;"') else ""


def _is_fan(text: str) -> bool:
    if text.lstrip().startswith(":") or may_hold_cards(text):
        return True
    # `Fan 2:` is an empty fan, and `Fan 2` a title.
    label = LABEL.match(text)
    return bool(label and not text[-1].isdigit() and is_cards(text[label.end() :]))


def _add(headers: dict[str, Line], key: str, line: Line) -> None:
    same = {"home", "foundations"} if key in ("home", "foundations") else {key}
    if same & headers.keys():
        raise line.fault(BadHeader.SECOND(header=f"'{key}:'"))
    headers[key] = line


def _drop_blanks(rows: list[Line]) -> None:
    """Blank lines above a title or a header are not fans."""
    if not any(row.text for row in rows):
        rows.clear()


def _check_remarks(remarks: list[Line], fans: list[Line], headers: dict[str, Line]) -> None:
    """One is passed over only above or below the fans, and if it adds nothing to the headers."""
    said = {"home" if key == "foundations" else key for key in headers}
    for line in remarks:
        is_among_fans = fans and fans[0].number < line.number < fans[-1].number
        if is_among_fans or topics_of(line.text) - said:
            raise line.fault(BadBoard.STRAY(text=quote(line.text.strip())))


def _title(remarks: list[Line]) -> Line | None:
    named = {rules.id: line.number for line in remarks for rules in games_in(line.text)}
    return next((Line(number, game) for game, number in named.items() if len(named) == 1), None)


def _without_json(text: str, start: int) -> tuple[str, list[Line], dict[str, Line]]:
    """Solvitaire's form: the text around it with its lines still in place, and what it holds."""
    try:
        document, end = json.JSONDecoder().raw_decode(text, start)
        others = {key: _flat(value) for key, value in document.items() if key != _PILES}
        piles = document.get(_PILES)
        if not isinstance(piles, list) or not all(isinstance(pile, list) for pile in piles):
            raise ValueError
        fans = [Line(n, _flat(pile).strip() or "-", Where.FAN) for n, pile in enumerate(piles, 1)]
    except (ValueError, RecursionError):
        raise NotationError(BadBoard.JSON()) from None
    headers, number = dict[str, Line](), text.count("\n", 0, start) + 1
    for key, value in others.items():
        if value.strip() and (header := header_in(f"{key}: {value}")):
            _add(headers, header[0], Line(number, header[1]))
        elif CARD.search(value) and is_cards(value):
            raise NotationError(BadBoard.ELSEWHERE(text=quote(key)))
    return text[:start] + "\n" * text.count("\n", start, end) + text[end:], fans, headers


def _flat(value: object) -> str:
    if isinstance(value, list):
        return " ".join(map(_flat, value))
    return "" if value is None else str(value)
