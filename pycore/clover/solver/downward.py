"""Building down: which cards move, and in what order.

A card has one parent, so it moves at most once before it goes home, and a move does only two
kinds of harm. It pins the parent, which can then leave only for home; and a King takes an empty
fan. A *ghost* move does neither. If ghost moves cannot clear the table, nothing can. If they can,
either they were all real moves, or one of them cheated, and the search splits on the honest ways
round that cheat. Each way is one more of the `Terms` under which the ghosts must try again.
"""

from __future__ import annotations

from typing import NamedTuple

from clover.solver.layout import DECK, FIRSTS, LASTS, Layout, each
from clover.tasks import Task


class Gate(NamedTuple):
    """Holds cards back until every card of `key` has left the place where it lay."""

    key: int
    from_moving: int
    from_home: int = 0


class Terms(NamedTuple):
    stay: int = 0
    """Cards that leave only for home."""
    wait: int = 0
    """Cards that move only after their parent has."""
    kings: tuple[int, ...] = ()
    """The first Kings in the queue for empty fans."""
    drawn: int = 0
    """The card that the draw brings within reach."""
    unpinned: int = 0
    """A card that the draw lets move from under its child."""
    gates: tuple[Gate, ...] = ()
    spared: int = 0
    """A card taken out of its fan for nothing, to bound what any draw of it could do."""


class Round(NamedTuple):
    """Moves that ghosts made side by side."""

    moves: int
    home: int
    emptied: int


class Downward:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.beneath: dict[int, int] = {}
        for fan in layout.fans:
            self.beneath.update(zip(fan, (0, *fan), strict=False))
        self.tops = sum(fan[-1] for fan in layout.fans if fan)
        self.empty_fans = layout.fans.count(())
        self.bottom_kings = sum(fan[0] for fan in layout.fans if fan) & LASTS

    def play_ghosts(self, terms: Terms) -> list[Round] | None:
        """Make every move that the terms allow. None unless that clears the table."""
        stay, wait, kings, drawn, _, gates, spared = terms
        beneath, home, emptied = self.beneath, self.layout.home, self.empty_fans
        # A King at the bottom of a fan gains nothing from another fan.
        stay |= self.bottom_kings & ~drawn | (0 if self.layout.refills else LASTS)
        left = home | self.layout.spread
        uncovered = left | self.tops
        rounds: list[Round] = []
        leaving = spared
        while True:
            left |= leaving
            leaving &= uncovered
            while leaving:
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
            home = ready & ~(ready + FIRSTS)
            if leaving := home & ~left:
                continue
            if home == DECK:
                return rounds
            leaving = reached & reached >> 1 & ~barred
            if emptied and (asking := reached & LASTS & ~barred):
                leaving |= asking & _served(kings, home, emptied)
            if not leaving:
                return None
            rounds.append(Round(leaving, home, emptied))

    def find_terms(self, terms: Terms) -> Task[Terms | None]:
        """Narrow the terms until ghosts win by real moves alone. None if no such terms exist."""
        rounds = self.play_ghosts(terms)
        stack = [] if rounds is None else [(terms, rounds)]
        while stack:
            terms, rounds = stack.pop()
            best: list[tuple[Terms, list[Round]]] | None = None
            for ways in _cheats(terms, rounds):
                yield
                open_ways = [(way, r) for way in ways if (r := self.play_ghosts(way)) is not None]
                if best is None or len(open_ways) < len(best):
                    best = open_ways
                if len(best) < 2:
                    break
            if best is None:
                return terms
            stack += best
        return None

    def trim(self, terms: Terms) -> Task[list[int]]:
        """The moves of a win under real terms, without those that it can do without."""
        rounds = self.play_ghosts(terms)
        assert rounds is not None
        moves = _in_order(rounds)
        for card in reversed(moves):
            yield
            rest = [other for other in moves if other != card]
            movers = sum(rest)
            trial = terms._replace(
                stay=DECK & ~movers,
                wait=movers & (movers & ~terms.unpinned) >> 1,
                kings=tuple(king for king in rest if king & LASTS),
            )
            if card in moves and (shorter := self.play_ghosts(trial)) is not None:
                moves = _in_order(shorter)
        return moves


def _served(queue: tuple[int, ...], home: int, fans: int) -> int:
    """The Kings that may take an empty fan, once each King ahead of them has been kept one."""
    served = 0
    for king in queue:
        if not king & home:
            served |= king
            fans -= 1
            if not fans:
                return served
    return LASTS


def _cheats(terms: Terms, rounds: list[Round]) -> list[list[Terms]]:
    """For each cheat that the ghosts used, terms that cover every honest way to play."""
    cheats = []
    moved = 0
    crowded = False
    for moves, home, emptied in rounds:
        # Within a round, parents move before their children.
        for parent in each(moves & moved << 1 & ~terms.unpinned):
            cheats.append(
                [
                    terms._replace(wait=terms.wait | parent >> 1),
                    terms._replace(stay=terms.stay | parent),
                ]
            )
        moved |= moves
        if not crowded and (moved & LASTS & ~home).bit_count() > emptied:
            crowded = True
            others = LASTS & ~sum(terms.kings)
            cheats.append([terms._replace(kings=(*terms.kings, king)) for king in each(others)])
    return cheats


def _in_order(rounds: list[Round]) -> list[int]:
    return [card for moves, _, _ in rounds for card in sorted(each(moves), reverse=True)]
