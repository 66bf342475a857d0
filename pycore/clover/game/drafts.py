"""A pasted board as it was read, for the player to look over and change before it opens."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace

from clover.cards import Card, Suit
from clover.census import Fans
from clover.errors import NotationError
from clover.position import Position
from clover.reader.boards import Board, sort_lines
from clover.reader.notation import Reading, fit, fits, game_of, without_variants
from clover.rules import GAMES, Rules


@dataclass(frozen=True, slots=True)
class Draft:
    _readings: tuple[Reading, ...]
    rules: Rules
    """The game that it is shown as."""
    is_game_open: bool = False
    """Nothing says which of several games it is, so `rules` is only the likeliest."""
    is_turned: bool = False
    """The text gave each fan's top card first."""
    _can_draw: bool | None = None
    _redeals: int | None = None

    @staticmethod
    def of(text: str, on_table: Rules) -> Draft:
        """Raises `NotationError` with the cause. It is turned if only that makes it a board."""
        board = sort_lines(text)
        try:
            return _draft(board, on_table)
        except NotationError:
            with suppress(NotationError):
                return _draft(_turned(board), on_table, is_turned=True)
            raise

    @property
    def games(self) -> tuple[Rules, ...]:
        """Those that its cards fit either way up, whatever game the text names."""
        return tuple(reading.rules for reading in self._readings)

    @property
    def fans(self) -> Fans:
        """All of the game's, bottom card first."""
        return self._reading.fans

    @property
    def home(self) -> tuple[int, ...]:
        """As in a `Position`."""
        return self._reading.home

    @property
    def home_tops(self) -> tuple[Card, ...]:
        """The top card of each leaf that has one."""
        return tuple(self.rules.card_at(s, self.home[s] - 1) for s in Suit if self.home[s])

    @property
    def can_draw(self) -> bool | None:
        """Whether the draw is unused; None while that is open."""
        return self._reading.can_draw

    @property
    def redeals(self) -> int | None:
        """How many are left; None while that is open."""
        return self._reading.redeals

    @property
    def position(self) -> Position | None:
        """None while anything is open."""
        if self.is_game_open or self.can_draw is None or self.redeals is None:
            return None
        return Position(*self._reading.fields())

    def with_game(self, rules: Rules) -> Draft:
        """One of `games`."""
        return replace(self, rules=self.games[self.games.index(rules)], is_game_open=False)

    def with_draw(self, can_draw: bool) -> Draft:
        return replace(self, _can_draw=can_draw)

    def with_redeals(self, redeals: int) -> Draft:
        return replace(self, _redeals=max(redeals, 0))

    def turned(self) -> Draft:
        """With every fan the other way up."""
        readings = tuple(map(_flipped, self._readings))
        return replace(self, _readings=readings, is_turned=not self.is_turned)

    @property
    def _reading(self) -> Reading:
        """The player's choices outlast a change of game, as far as that game has them."""
        reading = self._readings[self.games.index(self.rules)]
        if self._can_draw is not None:
            reading = reading._replace(can_draw=self._can_draw and self.rules.has_draw)
        if self._redeals is not None:
            reading = reading._replace(redeals=min(self._redeals, self.rules.redeals))
        return reading.inferred()


def _draft(board: Board, on_table: Rules, is_turned: bool = False) -> Draft:
    named = game_of(board)
    found = {r.rules: r for r in ([fit(board, named)] if named else fits(board))}
    # A board that is a whole deal of one game is seldom the middle of another.
    likeliest = min(found.values(), key=lambda r: sum(r.home) - len(Suit) * r.rules.starts_home)
    rules = on_table if on_table in found else likeliest.rules
    is_open = len(without_variants([*found.values()])) > 1 and on_table not in found
    for other in GAMES.values():
        has = {"draw": other.has_draw, "redeals": other.redeals}
        headers = {key: line for key, line in board.headers.items() if has.get(key, key != "game")}
        bare = board._replace(headers=headers)
        with suppress(NotationError):
            found[other] = found.get(other) or fit(bare, other)
        with suppress(NotationError):
            found[other] = found.get(other) or _flipped(fit(_turned(bare), other))
    readings = tuple(found[game] for game in GAMES.values() if game in found)
    return Draft(readings, rules, is_open, is_turned)


def _flipped(reading: Reading) -> Reading:
    return reading._replace(fans=tuple(fan[::-1] for fan in reading.fans))


def _turned(board: Board) -> Board:
    readings = (
        tuple(row._replace(cards=row.cards[::-1]) for row in rows) for rows in board.readings
    )
    return board._replace(readings=tuple(readings))
