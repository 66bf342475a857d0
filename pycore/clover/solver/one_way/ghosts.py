"""Ghost play: every move that some terms allow, with none of the harm that real moves do.

A card has one parent, so it moves at most once before it goes home, and that move can do only two
kinds of harm. It pins the parent, which can then leave only for home; and a King takes an empty
fan. A ghost move does neither, so it needs no choice, and ghosts reach all that a player could.
"""

from __future__ import annotations

from collections.abc import Callable, Container
from typing import NamedTuple

from clover.solver.layout import FIRSTS, LASTS, Layout


class Gate(NamedTuple):
    """Holds cards back until every card of `key` has left the place where it lay."""

    key: int
    from_moving: int
    from_home: int = 0


class Terms(NamedTuple):
    """What has been decided about a win. Ghosts keep to it, and are free in everything else."""

    stay: int = 0
    """Cards that leave only for home."""
    wait: int = 0
    """Cards that move only after their parent has."""
    kings: tuple[int, ...] = ()
    """The head of the queue for empty fans."""
    drawn: int = 0
    """A card that the draw brings within reach, however deep it lies."""
    unpinned: int = 0
    """A card that the draw lets move from under its child."""
    gates: tuple[Gate, ...] = ()
    spared: int = 0
    """A card taken out of its fan for nothing, which is better than any way of drawing it."""


class Round(NamedTuple):
    """Moves that ghosts made side by side, and how the table stood before them."""

    moves: int
    home: int
    emptied: int


class Ghosts:
    def __init__(self, layout: Layout, shunned: Container[int] = ()) -> None:
        """A win may not end with the foundations in one of the `shunned` states."""
        self.layout, self._shunned = layout, shunned
        self.beneath = {
            card: below for fan in layout.fans for card, below in zip(fan, (0, *fan), strict=False)
        }
        self._tops = sum(fan[-1] for fan in layout.fans if fan)
        self._empty_fans = layout.fans.count(())
        self._bottom_kings = sum(fan[0] for fan in layout.fans if fan) & LASTS

    def play(self, terms: Terms, pick: Callable[[int], int] | None = None) -> list[Round] | None:
        """The rounds of moves, if they reach the goal. `pick` may narrow each round."""
        rounds = self._play_out(terms, pick)
        home = rounds[-1].home
        return (
            rounds if home.bit_count() >= self.layout.goal and home not in self._shunned else None
        )

    def home(self, terms: Terms) -> int:
        """The cards that ghosts get home."""
        return self._play_out(terms, None)[-1].home

    def may_empty_a_fan(self) -> bool:
        """False when not even ghosts can get an empty fan, whichever card is drawn."""
        draws = self.beneath if self.layout.can_draw else [0]
        return any(self._play_out(Terms(spared=card), None)[-1].emptied for card in draws)

    def _play_out(self, terms: Terms, pick: Callable[[int], int] | None) -> list[Round]:
        """The rounds of moves, up to the first that has none."""
        stay, wait, kings, drawn, _, gates, spared = terms
        beneath, emptied = self.beneath, self._empty_fans
        # A King at the bottom of a fan gains nothing from another, unless it is drawn out.
        stay |= self._bottom_kings & ~drawn if self.layout.refills else LASTS
        left = self.layout.home | self.layout.spread
        uncovered = left | self._tops
        rounds: list[Round] = []
        leaving = spared
        while True:
            left |= leaving
            leaving &= uncovered
            while leaving:  # `each`, written out: this is the solver's innermost loop
                card = leaving & -leaving
                leaving ^= card
                card = beneath[card]
                if card & left:  # drawn out already
                    uncovered |= card
                    card = beneath[card]
                if card:
                    uncovered |= card
                else:
                    emptied += 1

            reached = ready = uncovered | drawn | spared
            barred = left | stay | wait & ~(left >> 1)
            for key, from_moving, from_home in gates:
                if key & ~left:
                    barred |= from_moving
                    ready &= ~from_home
            # Going home is safe: the only card that could have used this one is home already.
            home = ready & ~(ready + FIRSTS)
            if leaving := home & ~left:
                continue
            leaving = reached & reached >> 1 & ~barred
            if emptied and (asking := reached & LASTS & ~barred):
                leaving |= asking & _served(kings, home, emptied)
            if pick and leaving:
                leaving = pick(leaving)
            rounds.append(Round(leaving, home, emptied))
            if not leaving:
                return rounds


def _served(queue: tuple[int, ...], home: int, fans: int) -> int:
    """The Kings that may take an empty fan, once one is kept for each King ahead of them."""
    served = 0
    for king in queue:
        if not king & home:
            served |= king
            fans -= 1
            if not fans:
                return served
    return LASTS
