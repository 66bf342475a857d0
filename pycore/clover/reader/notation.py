"""Fits a board to a game: its fans, the cards that are home, and what is known of the rest."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from clover.cards import Card
from clover.census import Fans, card_fault, implied_home, missing, stray_first
from clover.deal_numbers import parse_deal_number
from clover.errors import NotationError, WhichGameError, quote
from clover.reader.boards import Board, sort_lines
from clover.reader.fans import Row, Rows
from clover.reader.headers import read_draw, read_home, read_redeals
from clover.reader.lines import Line
from clover.reader.shapes import is_opening, misfit, shows_a_draw
from clover.rules import GAMES, Rules, find_rules
from clover.words.reading import BadBoard, BadHeader, Unsaid, Where


class Reading(NamedTuple):
    """A board as one game. None stands where the text does not say, and it could matter."""

    rules: Rules
    fans: Fans
    home: tuple[int, ...]
    can_draw: bool | None
    redeals: int | None
    deal: int | None
    assumed: frozenset[str] = frozenset()
    """The headers that were left out, and that follow from the cards."""

    def inferred(self) -> Reading:
        """Where the draw waits for the last round, each of the two may settle the other."""
        if self.rules.draw_waits and self.redeals and self.can_draw is None:
            return self._replace(can_draw=True)
        if self.rules.draw_waits and self.can_draw is False and self.redeals is None:
            return self._replace(redeals=0)
        return self

    def fields(self) -> tuple[Rules, Fans, tuple[int, ...], bool, int, int | None]:
        """Those of a `Position`, or `NotationError` with the line to add."""
        if self.redeals is None:
            lines = tuple(f"'redeals: {count}'" for count in range(self.rules.redeals + 1))
            raise NotationError(Unsaid.REDEALS(lines=lines))
        if self.can_draw is None:
            raise NotationError(Unsaid.DRAW())
        deal = self.deal if self.redeals else None
        return self.rules, self.fans, self.home, self.can_draw, self.redeals, deal


def read(source: str | bytes, game: str | Rules | None = None) -> Reading:
    """`game` is for a board that does not name its own. It is never guessed between two."""
    board = sort_lines(source)
    if rules := game_of(board, None if game is None else find_rules(game)):
        return fit(board, rules)
    first, *others = found = without_variants(fits(board))
    # Our own notation always names its game.
    if others or "home" in board.headers:
        raise WhichGameError(Unsaid.GAME(games=tuple(reading.rules.id for reading in found)))
    return first._replace(assumed=first.assumed | {"game"})


def game_of(board: Board, given: Rules | None = None) -> Rules | None:
    """The one that the board names, which must be the one given."""
    line = board.headers.get("game") or board.title
    if line is None or (given and given.is_called(line.text)):
        return given
    with line.blamed():
        named = find_rules(line.text)
    if given:
        raise line.fault(BadHeader.OTHER_GAME(named=named, game=given))
    return named


def fits(board: Board) -> list[Reading]:
    """The board as each game that it fits. If there is none, its fault in the nearest."""
    found, faults = [], {}
    for rules in GAMES.values():
        try:
            found.append(fit(board, rules))
        except NotationError as error:
            faults[rules] = error.cause
    if found:
        return found
    near = min(faults, key=lambda rules: _distance(rules, board.readings[0]))
    is_general = len(set(faults.values())) == 1
    raise NotationError(
        faults[near] if is_general else Where.AS_GAME(game=near, cause=faults[near])
    )


def without_variants(readings: list[Reading]) -> list[Reading]:
    """A board that fits a game is not taken for its variant, unless it says so."""
    games = {reading.rules.id for reading in readings}
    return [reading for reading in readings if reading.rules.variant_of not in games]


def fit(board: Board, rules: Rules) -> Reading:
    found, faults = list[tuple[Reading, Rows]](), list[NotationError]()
    for rows in board.readings:
        try:
            found.append((_fit(board.headers, rows, rules), rows))
        except NotationError as error:
            faults.append(error)
    if not found:
        raise faults[0]
    (reading, rows), *others = found
    for other, _ in others:
        for row in rows:
            if row.cards and row.cards not in other.fans:
                raise row.line.fault(BadBoard.UNCLEAR())
    return reading


def _distance(rules: Rules, rows: Rows) -> tuple[int, int, int]:
    """How far a board is from a game: by fans too many, then cards missing, then fans too few."""
    cards = {card for row in rows for card in row.cards}
    spare = rules.fan_count - sum(bool(row.line.text) for row in rows)
    return max(-spare, 0), len(missing(rules, implied_home(rules, cards), cards)), spare


def _fit(headers: dict[str, Line], rows: Rows, rules: Rules) -> Reading:
    if (cells := headers.get("freecells")) and cells.text.strip("- "):
        raise cells.fault(BadBoard.ELSEWHERE(text=quote("Freecells")))
    rows, count = _without_blanks(rows, rules.fan_count), rules.fan_count
    places = _places(rows)
    if len(rows) > count:
        raise rows[count].line.fault(BadBoard.FAN_COUNT(game=rules, count=count, found=len(rows)))
    if not rows and not headers.keys() & {"home", "foundations"}:
        raise NotationError(BadBoard.NO_FANS())
    home = _home(rules, headers, places)
    fans = tuple(row.cards for row in rows) + ((),) * (count - len(rows))
    can_draw = read_draw(rules, headers["draw"]) if "draw" in headers else None
    redeals = read_redeals(rules, headers["redeals"]) if "redeals" in headers else None
    # Our own notation leaves no doubt of the fans, and may hold any position that was ever stored.
    if not (headers.keys() >= {"game", "home"} and len(rows) == count):
        can_draw = _draw_after_play(rules, rows, can_draw)
    assumed = frozenset(() if headers.keys() & {"home", "foundations"} else ["home"])
    deal = _deal(headers.get("deal"), is_needed=bool(rules.redeals) and redeals != 0)
    return _completed(Reading(rules, fans, home, can_draw, redeals, deal, assumed).inferred())


def _without_blanks(rows: Rows, count: int) -> Rows:
    """Blank lines are empty fans where that makes the count right, and otherwise nothing."""
    written = [index for index, row in enumerate(rows) if row.line.text]
    plain = tuple(rows[index] for index in written)
    if not written or not all(row.cards for row in plain):
        return plain
    first, last = written[0], written[-1] + 1
    for start, stop in ((first, last), (0, last), (0, len(rows)), (first, len(rows))):
        if stop - start == count:
            return rows[start:stop]
    return plain


def _places(rows: Collection[Row]) -> dict[Card, Line]:
    places: dict[Card, Line] = {}
    for line, cards in rows:
        for card in cards:
            if (first := places.get(card)) and first.where is Where.LINE:
                raise line.fault(BadBoard.TWICE_SINCE(card=str(card), number=first.number))
            if first:
                raise line.fault(BadBoard.TWICE(card=str(card)))
            places[card] = line
    return places


def _home(rules: Rules, headers: dict[str, Line], places: dict[Card, Line]) -> tuple[int, ...]:
    header = headers.get("home") or headers.get("foundations")
    home = (
        read_home(rules, header, "home" not in headers) if header else implied_home(rules, places)
    )
    for card, line in places.items():
        if fault := card_fault(rules, home, card, ()) or stray_first(rules, card):
            raise line.fault(fault)
    if absent := missing(rules, home, places):
        fault = BadBoard.MISSING(cards=" ".join(map(str, absent)))
        raise header.fault(fault) if header else NotationError(fault)
    return home


def _draw_after_play(rules: Rules, rows: Rows, can_draw: bool | None) -> bool | None:
    """Refuses a fan that play could not make. One that only a draw makes shows that it is used."""
    odd = [(row, depth) for row in rows if (depth := misfit(rules, row.cards))]
    if not odd:
        return can_draw
    row, depth = odd[0]
    if len(odd) == 1 and not can_draw and shows_a_draw(rules, row.cards):
        return False
    if len(odd) > 1 and len(row.cards) > sum(bool(each.cards) for each in rows):
        raise row.line.fault(BadBoard.COLUMNS())
    under, card = row.cards[depth - 1 : depth + 1]
    raise row.line.fault(BadBoard.IMPOSSIBLE(card=str(card), under=str(under)))


def _deal(header: Line | None, is_needed: bool) -> int | None:
    """Where no redeal will use the number, a line that holds none is only a title."""
    if header:
        with header.blamed() if is_needed else suppress(NotationError):
            return parse_deal_number(header.text)
    return None


def _completed(reading: Reading) -> Reading:
    """With the draw and redeals filled in, where they follow from the cards or cannot matter."""
    rules, fans, home, can_draw, redeals, deal, assumed = reading
    unsaid = {"draw"} if rules.has_draw and can_draw is None else set()
    unsaid |= {"redeals"} if rules.redeals and redeals is None else set()
    draw: bool | None = None if rules.has_draw else False
    left: int | None = None if rules.redeals else 0
    if unsaid and is_opening(rules, fans, home, deal):
        draw, left, assumed = rules.has_draw, rules.redeals, assumed | unsaid
    elif all(len(fan) < 2 for fan in fans):
        # With no card buried, every move wins.
        draw, left = rules.has_draw, 0
    return reading._replace(
        can_draw=draw if can_draw is None else can_draw,
        redeals=left if redeals is None else redeals,
        assumed=assumed,
    )
