"""The fans that some lines of cards may stand for.

A comma may part two cards or two fans. Where the text leaves that open, each way of reading it is
given, and the rules of the game settle it or it is refused.
"""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from clover.cards import Card
from clover.reader.lines import Line
from clover.reader.words import CARD, cards_in
from clover.words.reading import BadBoard


class Row(NamedTuple):
    """One fan. If its line has no text it was a blank line, which may be an empty fan."""

    line: Line
    cards: tuple[Card, ...]


Rows = tuple[Row, ...]

LABEL = re.compile(
    r"(?:\b(?:fan|pile|stack|col|column) ?#? ?(\d\d?)\b ?[:.)=]?|[\[(] ?(\d\d?) ?[\])]:?"
    r"|\b(\d\d?) ?[.):])",
    re.IGNORECASE,
)
_BARE_LABEL = re.compile(r'[\s,;|"]*(\d\d?)(?:[\s,;|"]+(?![CSHD♣♠♥♦])|$)', re.IGNORECASE)

# What may stand between two cards, from the mark that parts them most to the one that parts least.
_GAPS = (
    r"[\])}][\s,;]*[\[({]",
    r"[/|\\]",
    ";",
    r"""\t+|(?<![,\s]) {3,}|["'] +["']""",
    ",",
    " - ",
    " {2}",
    " ",
    "-",
    "",
)
_SLASH, _WIDE, _DOUBLE, _SPACE = 1, 3, 6, 7
_CELL = re.compile("[,;\t|]")
_DASHED_CELL = re.compile("[,;\t|] ?-+ ?[,;\t|]")


def readings(lines: list[Line]) -> tuple[Rows, ...]:
    """The likeliest first."""
    written = [line for line in lines if line.text]
    if numbered := _numbered(written):
        return (numbered,)
    plain = tuple(map(_row, lines))
    gaps = [_kinds(line.text) for line in written if CARD.search(line.text)]
    kinds = sorted({kind for line in gaps for kind in line})
    mixed = sum(len(set(line)) > 1 for line in gaps)
    is_usual = 2 * mixed >= len(gaps)
    if not mixed or (kinds[0] == _DOUBLE and not is_usual):
        _refuse_holes(written)
        if kinds and kinds[0] <= _SLASH:
            divided = _divided(written, kinds[:1])
            return (divided,) if len(gaps) == 1 else (plain, divided)
        return (plain,)
    found = [_divided(written, kinds[:count]) for count in range(1, len(kinds))]
    every = [kind for line in gaps for kind in line]
    if kinds[-1] == _SPACE and 2 * every.count(_SPACE) < len(every):
        # In `7D,9D,7C AD,6S,6H` it is the space that parts the fans.
        found.append(_divided(written, [_SPACE], r"(?<=\w) (?=\w)"))
    if is_usual and len(gaps) > 1 and kinds[0] not in (_WIDE, _DOUBLE):
        # A mail program may have broken one long line in the middle of a fan.
        whole = written[0]._replace(text=" ".join(line.text for line in written))
        found.append(_divided([whole], kinds[:1]))
    if not is_usual:
        return (plain, *found)
    return tuple(found if len(gaps) == 1 and kinds[0] != _DOUBLE else [*found, plain])


def _row(line: Line) -> Row:
    with line.blamed():
        return Row(line, cards_in(line.text))


def _gaps(text: str) -> list[str]:
    """What stands between the cards, less any space that only lines a 10 up with the others."""
    found = [
        (text[left.end() : right.start()], len(left[0] + right[0]) > 4)
        for left, right in pairwise(CARD.finditer(text))
    ]
    gaps = {gap for gap, _ in found}
    return [
        gap
        for gap, is_long in found
        if not (is_long and gap.isspace() and {f"{gap} ", f"{gap}  "} & gaps)
    ]


def _kinds(text: str) -> list[int]:
    return [
        next(kind for kind, mark in enumerate(_GAPS) if re.search(mark, gap)) for gap in _gaps(text)
    ]


def _divided(lines: list[Line], kinds: list[int], marks: str = "") -> Rows:
    rows = []
    for line in lines:
        pieces = re.split(marks or "|".join(_GAPS[kind] for kind in kinds), line.text)
        # A mark at either end of a line parts nothing.
        filled = [index for index, piece in enumerate(pieces) if re.search(r"[\w-]", piece)]
        for piece in pieces[filled[0] : filled[-1] + 1] if filled else ["-"]:
            rows.append(Row(line, _row(line._replace(text=piece)).cards))
    return tuple(rows)


def _refuse_holes(lines: list[Line]) -> None:
    """An empty cell before a card is the sign of a table whose fans run downwards."""
    cells = [
        {len(_CELL.findall(line.text, 0, card.start())) for card in CARD.finditer(line.text)}
        for line in lines
    ]
    used = sorted(set[int]().union(*cells))
    for line, filled in zip(lines, cells, strict=True):
        if filled != set(used[: len(filled)]) or any(map(_DASHED_CELL.search, _gaps(line.text))):
            raise line.fault(BadBoard.COLUMNS())


def _numbered(lines: list[Line]) -> Rows:
    """The fans after `1.`, `Fan 1:` or `[ 0]`, each in its place; none if they have no numbers."""
    found = _after_bare_numbers(lines) or _after_labels(lines)
    numbers = [number for number, _ in found]
    # Markdown lets every item of a list be number 1.
    if len(set(numbers)) < 2:
        return tuple(row for _, row in found)
    rows: dict[int, Row] = {}
    for number, row in found:
        if rows.setdefault(number, row) is not row:
            raise row.line.fault(BadBoard.NUMBERING())
    empty = Row(rows[max(rows)].line, ())
    return tuple(rows.get(number, empty) for number in range(min(1, *rows), max(rows) + 1))


def _after_labels(lines: list[Line]) -> list[tuple[int, Row]]:
    if not any(LABEL.search(line.text) for line in lines):
        return []
    found = []
    for line in lines:
        labels = list(LABEL.finditer(line.text))
        before = line.text[: labels[0].start()] if labels else line.text
        if _row(line._replace(text=before)).cards or not labels:
            raise line.fault(BadBoard.NUMBERING())
        ends = [label.start() for label in labels[1:]]
        for label, end in zip(labels, [*ends, None], strict=True):
            cards = _row(line._replace(text=line.text[label.end() : end])).cards
            found.append((int(label[1] or label[2] or label[3]), Row(line, cards)))
    return found


def _after_bare_numbers(lines: list[Line]) -> list[tuple[int, Row]]:
    """A number with no mark could be a card with no suit, so they must count up from the start."""
    labels = [label for line in lines if (label := _BARE_LABEL.match(line.text))]
    numbers, count = [int(label[1]) for label in labels], len(lines)
    if count < 2 or numbers not in (list(range(count)), list(range(1, count + 1))):
        return []
    return [
        (number, Row(line, _row(line._replace(text=line.text[label.end() :])).cards))
        for number, line, label in zip(numbers, lines, labels, strict=True)
    ]
