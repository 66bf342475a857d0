"""The exact share of all shuffles that the last redeal makes winnable, where few cards are out.

The cards are dealt face down, and each is turned up only when play needs to see it, so one
outcome stands for every way in which the rest may lie.
"""

from __future__ import annotations

from math import factorial

from clover.cards import DECK
from clover.position import Position
from clover.shuffle import lay_out
from clover.solver.layout import LASTS, Layout, each, wanted
from clover.solver.one_way import Ghosts, find_terms
from clover.tasks import Task

_Fans = tuple[tuple[int, ...], ...]
_FACE_DOWN = 0

_shares: dict[object, float] = {}
"""One suit is as good as another, so a game has only a few dozen."""


def most_out(position: Position) -> int:
    """The most cards for which the odds are worked out. One more takes up to ten times as long."""
    if position.redeals != 1 or position.rules.fan_starters:
        return 0
    return 7 if position.can_draw else 8


def cards_out(position: Position) -> int:
    return len(DECK) - sum(position.home)


def chance(position: Position) -> Task[float]:
    """Of a win, for a player who takes the last redeal here and then plays perfectly."""
    key = position.rules, position.can_draw, tuple(sorted(position.home))
    if key not in _shares:
        rules, home = position.rules, position.home
        # Any deal's number would do: only the sizes of the fans are used.
        layout = Layout.of(Position(rules, lay_out(rules, 1, home), home, position.can_draw))
        fans = _tidied([(_FACE_DOWN,) * len(fan) for fan in layout.fans])
        wins = yield from _Count(layout).wins(fans, sum(map(sum, layout.fans)), layout.home)
        # One division of whole numbers, so that equal shares compare equal.
        _shares[key] = wins / factorial(cards_out(position))
    return _shares[key]


class _Count:
    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._known: dict[tuple[_Fans, int], int] = {}

    def wins(self, fans: _Fans, unseen: int, home: int) -> Task[int]:
        """How many ways of laying the unseen cards in the face-down places can be won."""
        while ready := _tops(fans) & wanted(home):
            fans, home = _tidied([f[:-1] if f[-1] & ready else f for f in fans]), home | ready
        if not fans:
            return 1
        if (key := (fans, unseen)) not in self._known:
            self._known[key] = yield from self._count(fans, unseen, home)
        return self._known[key]

    def _count(self, fans: _Fans, unseen: int, home: int) -> Task[int]:
        tops, can_draw = _tops(fans), self._layout.can_draw
        if not can_draw and any(map(_is_jammed, fans)):
            return 0
        movers = tops & tops >> 1
        if free := movers & _settled(fans) >> 1:
            return (yield from self.wins(_built(fans, free & -free), unseen, home))
        blind = [fan for fan in fans if fan[-1] == _FACE_DOWN]
        if not (blind or can_draw) and movers.bit_count() < 2:
            # With no move the game is lost, and a lone move must be made, whatever lies beneath.
            return (yield from self.wins(_built(fans, movers), unseen, home)) if movers else 0
        if not unseen:
            ghosts = Ghosts(self._layout._replace(fans=fans, home=home))
            return int((yield from find_terms(ghosts)) is not None)
        index = fans.index(blind[0] if blind else next(f for f in fans if _FACE_DOWN in f))
        fan, others, total = fans[index], fans[:index] + fans[index + 1 :], 0
        depth = fan.count(_FACE_DOWN) - 1
        if unseen.bit_count() > 4:
            yield
        for card in each(unseen):
            turned = _tidied([*others, (*fan[:depth], card, *fan[depth + 1 :])])
            total += yield from self.wins(turned, unseen ^ card, home)
        return total


def _tops(fans: _Fans) -> int:
    return sum([fan[-1] for fan in fans])


def _is_jammed(fan: tuple[int, ...]) -> bool:
    """Whether a King lies over its own suit."""
    return any(
        king & LASTS and sum(fan[:depth]) & king - (king >> 12) for depth, king in enumerate(fan)
    )


def _settled(fans: _Fans) -> int:
    """The top cards that gain nothing by moving, so that building on them can do no harm."""
    return sum([f[-1] for f in fans if len(f) == 1 or f[-1] & LASTS or f[-2] == f[-1] << 1])


def _built(fans: _Fans, card: int) -> _Fans:
    """With the card put on its parent."""
    return _tidied(
        [f[:-1] if f[-1] == card else (*f, card) if f[-1] == card << 1 else f for f in fans]
    )


def _tidied(fans: list[tuple[int, ...]]) -> _Fans:
    return tuple(sorted(filter(None, fans)))
