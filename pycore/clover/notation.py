"""Positions as text: written one way, read the many ways that people and programs write them."""

from __future__ import annotations

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from clover import boards
from clover.boards import Board, Line
from clover.cards import DECK, RANKS, Card, Suit
from clover.deal_numbers import parse_deal_number
from clover.errors import NotationError, WhichGameError, quote
from clover.rules import GAMES, Rules, find_rules

MAX_BYTES = 64 * 1024

_Fans = tuple[tuple[Card, ...], ...]


class Fields(NamedTuple):
    """Those of a `Position`."""

    rules: Rules
    fans: _Fans
    home: tuple[int, ...]
    can_draw: bool
    redeals: int
    deal: int | None


def write(
    rules: Rules,
    fans: _Fans,
    home_tops: Sequence[Card],
    can_draw: bool,
    redeals: int = 0,
    deal: int | None = None,
) -> str:
    lines = [f"game: {rules.id}", " ".join(["home:", *map(str, home_tops)])]
    if rules.has_draw:
        lines.append("draw: unused" if can_draw else "draw: used")
    if rules.redeals:
        lines.append(f"redeals: {redeals}")
    if redeals:
        lines.append(f"deal: {deal or 1}")
    return "\n".join(lines + [" ".join(map(str, fan)) or "-" for fan in fans])


def read_fields(source: str | bytes, game: str | Rules | None = None) -> Fields:
    """What the text describes. `game` is for a board that does not name its own."""
    board = boards.sort_lines(_decode(source))
    rules = None if game is None else find_rules(game)
    if header := board.headers.get("game"):
        with _blame(header):
            named = find_rules(header.text)
            if rules and rules.id != named.id:
                raise NotationError(f"the board is of {named.name}, not {rules.name}")
        rules = rules or named
    return _read(board, rules) if rules else _read_unnamed(board)


def says_redeals(source: str | bytes) -> bool:
    """Whether the board says how many redeals are left. One that does not has none."""
    return "redeals" in boards.sort_lines(_decode(source)).headers


def says_game(source: str | bytes) -> bool:
    return "game" in boards.sort_lines(_decode(source)).headers


@contextmanager
def _blame(line: Line) -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise NotationError(f"{line.place}: {error}") from None


def _decode(source: str | bytes) -> str:
    data = source.encode(errors="replace") if isinstance(source, str) else source
    if len(data) > MAX_BYTES:
        raise NotationError(f"the text is over {MAX_BYTES // 1024} KiB, too long for a position")
    if isinstance(source, str):
        return source
    # A byte that is not UTF-8 can only be in a title, a comment or a space between cards.
    return source.decode(json.detect_encoding(source), errors="replace").replace("\ufffd", " ")


def _read_unnamed(board: Board) -> Fields:
    """A board opens as the one game that it fits. It is never guessed between two."""
    if not any(row.text for row in board.rows):
        raise NotationError("no 'game:' line and no fans; a position has a line for each fan")
    fans, places = _read_fans([row for row in board.rows if row.text])
    fits, faults = [], {}
    for rules in GAMES.values():
        try:
            fits.append(_read(board, rules))
        except NotationError as error:
            faults[rules] = error
    # Our own notation always names its game.
    if len(fits) == 1 and "home" not in board.headers:
        return fits[0]
    if not fits:
        near = min(faults, key=lambda rules: _distance(rules, len(fans), places))
        raise NotationError(f"it fits no game; as {near.name}, {faults[near]}")
    ids = tuple(fields.rules.id for fields in fits)
    raise WhichGameError(f"no 'game:' line, and the board fits {' or '.join(ids)}", ids)


def _distance(rules: Rules, fan_count: int, cards: Collection[Card]) -> tuple[int, int, int]:
    """How far a board is from a game: by fans too many, then cards missing, then fans too few."""
    missing = _missing(rules, _lowest(rules, cards), cards)
    return max(fan_count - rules.fan_count, 0), len(missing), rules.fan_count - fan_count


def _lowest(rules: Rules, cards: Collection[Card]) -> list[int]:
    """The foundations, where all that comes before a suit's cards on the table is home."""
    steps = ([rules.step(card) for card in cards if card.suit == suit] for suit in Suit)
    return [min(on_table, default=len(RANKS)) for on_table in steps]


def _missing(rules: Rules, home: Sequence[int], cards: Collection[Card]) -> list[Card]:
    return [card for card in DECK if card not in cards and rules.step(card) >= home[card.suit]]


def _read(board: Board, rules: Rules) -> Fields:
    headers = board.headers
    if (cells := headers.get("freecells")) and cells.text.strip("- "):
        raise NotationError(f"{cells.place}: {rules.name} has no free cells")
    rows = _fan_rows(board.rows, rules.fan_count)
    fans, places = _read_fans(rows)
    if len(fans) > rules.fan_count:
        where = rows[rules.fan_count].place
        raise NotationError(f"{where}: {rules.name} has {rules.fan_count} fans, not {len(fans)}")
    if not fans and not headers.keys() & {"home", "foundations"}:
        raise NotationError("there are no fans; a position has a line for each")
    return Fields(
        rules,
        fans + ((),) * (rules.fan_count - len(fans)),
        _read_home(rules, headers, places),
        _read_draw(rules, headers.get("draw")),
        *_read_redeals(rules, headers),
    )


def _fan_rows(rows: list[Line], count: int) -> list[Line]:
    """Blank lines are empty fans where that makes the count right, and otherwise nothing."""
    written = [index for index, row in enumerate(rows) if row.text]
    plain = [rows[index] for index in written]
    if not written or any(row.text in boards.EMPTY_FAN for row in plain):
        return plain
    first, last = written[0], written[-1] + 1
    for start, stop in ((first, last), (0, last), (0, len(rows)), (first, len(rows))):
        if stop - start == count:
            return rows[start:stop]
    return plain


def _read_fans(rows: list[Line]) -> tuple[_Fans, dict[Card, str]]:
    """The fans, and the place in the text of each card."""
    fans = []
    places: dict[Card, str] = {}
    for row in rows:
        with _blame(row):
            fans.append(boards.cards(row.text))
            for card in fans[-1]:
                if card in places:
                    raise NotationError(f"{card} appears twice (first on {places[card]})")
                places[card] = row.place
    return tuple(fans), places


def _read_home(rules: Rules, headers: dict[str, Line], places: dict[Card, str]) -> tuple[int, ...]:
    header = headers.get("home") or headers.get("foundations")
    if header is None:
        home = _lowest(rules, places)
    else:
        home = [0] * len(Suit)
        read_tops = boards.cards if "home" in headers else boards.foundation_tops
        with _blame(header):
            for card in read_tops(header.text):
                if home[card.suit]:
                    raise NotationError(f"two top cards for {card.suit.name.lower()}")
                home[card.suit] = rules.step(card) + 1
    for card, place in places.items():
        if rules.step(card) < home[card.suit]:
            raise NotationError(f"{place}: {card} appears twice (it is also home)")
        if rules.firsts_stay and rules.step(card) == 0:
            raise NotationError(f"{place}: {card} is in a fan, but stays home in {rules.name}")
    if missing := _missing(rules, home, places):
        where = f"{header.place}: " if header else ""
        names = " ".join(map(str, missing))
        raise NotationError(f"{where}missing cards, neither home nor in a fan: {names}")
    return tuple(home)


def _read_draw(rules: Rules, header: Line | None) -> bool:
    if header is None:
        return rules.has_draw
    with _blame(header):
        if not rules.has_draw:
            raise NotationError(f"{rules.name} has no draw")
        if header.text.lower() not in ("unused", "used"):
            raise NotationError(f"the draw is 'unused' or 'used', not {quote(header.text)}")
    return header.text.lower() == "unused"


def _read_redeals(rules: Rules, headers: dict[str, Line]) -> tuple[int, int | None]:
    if (header := headers.get("redeals")) is None:
        return 0, None
    with _blame(header):
        if header.text not in map(str, range(rules.redeals + 1)):
            if not rules.redeals:
                raise NotationError(f"{rules.name} has no redeal")
            raise NotationError(f"0 to {rules.redeals} redeals are left, not {quote(header.text)}")
    if header.text == "0":
        return 0, None
    with _blame(number := headers.get("deal", Line("", "1"))):
        return int(header.text), parse_deal_number(number.text)
