"""Rings, which take no search of moves to find.

Nothing here allows for a draw or a redeal: a card is stuck until one of those is made.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from clover.analysis.arguments.board import ALL_CARDS, Board, Piles, each, tops_of
from clover.analysis.arguments.chains import Chains
from clover.analysis.arguments.values import Ring
from clover.cards import Card
from clover.position import Position
from clover.tasks import Task

_STEPS_PER_RING = 1500
_AT_A_GLANCE = 9
"""A ring of so many cards, which is about four clauses, is not worth bettering."""
_MARKS = 2
"""A ring that needs marked fans has to be smaller by more than so many cards."""


def stuck_cards(position: Position) -> frozenset[Card]:
    """The cards that have no way out, and would have none if they were uncovered."""
    board, piles = _standing(position)
    return frozenset(board.cards[card] for card in each(_stuck(board, piles)))


def frozen_cards(position: Position) -> frozenset[Card]:
    """The cards that can never move: those that are stuck, and those beneath them."""
    board, piles = _standing(position)
    return frozenset(board.cards[card] for pile in piles for card in pile)


def is_jammed(position: Position, fan: int) -> bool:
    """Whether this fan holds a ring all by itself, whatever lies in the others."""
    board = Board.of(position)
    return bool(board.strike((board.piles(position)[fan],)))


def ring_through(position: Position, card: Card) -> Ring | None:
    """The smallest ring that keeps the card from moving; None if it is not frozen.

    The first clause is the card's own or, if it is only buried, that of a card on top of it.
    """
    board = Board.of(position)
    bit, piles = board.bits[card], board.piles(position)
    growths = [_Growth(terms, terms.strike(piles)) for terms in (board, board.counting(len(piles)))]
    for growth in growths:
        if bit & growth.stuck:
            growth.grow(bit, 0)
            return growth.ring(bit)
    for growth in growths:
        if bit & growth.covered:
            growth.grow(0, bit)
            return growth.ring(bit)
    return None


def smallest_ring(board: Board, piles: Piles, first: int = 0, named: int = 0) -> Task[Ring | None]:
    """A ring that holds back a card of the goal, and if possible one that `first` is part of.

    Cards that are `named` anyway cost nothing.
    """
    ring = yield from _smallest(board.counting(0), piles, first, named)
    if not board.fans or (ring and len(ring.core) <= _AT_A_GLANCE):
        return ring
    if board.has_room(board.strike(piles)):
        return ring
    other = yield from _smallest(board, piles, first, named)
    return other if other and (not ring or len(other.core) + _MARKS < len(ring.core)) else ring


def plainest_ring(board: Board, piles: Piles, first: int) -> Task[Ring | None]:
    """As `smallest_ring`, but it may hold a card whose only move is futile.

    Where no fan can be emptied, a suit's last card gains nothing by going onto its neighbour. That
    spares a long chain to show that the neighbour is covered.
    """
    ring = yield from smallest_ring(board, piles, first)
    if not ring or len(ring.core) <= _AT_A_GLANCE or board.has_room(marked := board.strike(piles)):
        return ring
    parents = board.parents | dict.fromkeys(each(board.starters), 0)
    short = yield from _smallest(replace(board, parents=parents), piles, first, 0)
    if not (short and short.room) or len(short.core) + _MARKS >= len(ring.core):
        return ring
    clauses = (
        clause._replace(futile=board.cards.get(board.parents[board.bits[clause.card]]))
        if clause.wants_fan
        else clause
        for clause in short.clauses
    )
    return Ring(tuple(clauses), Chains(board, marked).room())


def _smallest(board: Board, piles: Piles, first: int, named: int) -> Task[Ring | None]:
    if not (standing := board.strike(piles)):
        return None
    growth = _Growth(board, standing, named)
    if board.goal != ALL_CARDS:
        for card in each(board.goal & growth.covered):
            yield
            growth.grow(0, card)
        return growth.ring(first)
    if first & growth.stuck:
        growth.grow(first, 0)
        ring = growth.ring(first)
        holders = {cover.under for clause in ring.clauses for cover in clause.covers}
        # Where fans are counted, the card has a part in any ring, as the mark of its fan.
        if board.cards[first] in holders and (not board.fans or len(ring.core) <= _AT_A_GLANCE):
            return ring
    for card in each(growth.stuck):
        yield
        growth.grow(card, 0)
    return growth.ring(first)


def _standing(position: Position) -> tuple[Board, Piles]:
    board = Board.of(position).counting(len(position.fans))
    return board, board.strike(board.piles(position))


def _stuck(board: Board, piles: Piles) -> int:
    held = board.held(piles)
    covered, starters = held & ~tops_of(piles), board.starters if board.has_room(piles) else 0
    return sum(
        card
        for card in each(held & ~starters)
        if board.earlier[card] & held and not board.parents[card] & ~covered
    )


class _Growth:
    """Grows rings outward from a card, among piles that stand, and keeps the smallest."""

    def __init__(self, board: Board, piles: Piles, named: int = 0) -> None:
        self._board, self._piles, self._free = board, piles, named
        self.stuck = _stuck(board, piles)
        self.covered = board.held(piles) & ~tops_of(piles)
        self._beneath = {c: sum(pile[:i]) for pile in piles for i, c in enumerate(pile)}
        self._above = {c: sum(pile[i + 1 :]) for pile in piles for i, c in enumerate(pile)}
        self._seen: set[tuple[int, int]] = set()
        self._best: tuple[int, int, int] | None = None
        """Its cost, its stuck cards, and the cards that they have to cover."""

    def grow(self, chosen: int, needed: int) -> None:
        """Choose more stuck cards, in every way, until they cover all that is needed."""
        covered = 0
        for card in each(chosen):
            needed |= self._board.parents[card]
            covered |= self._beneath[card]
        # The fewest cards, and then the fewest clauses.
        cost = 4 * ((chosen | needed) & ~self._free).bit_count() + chosen.bit_count()
        if self._best and (cost >= self._best[0] or len(self._seen) > _STEPS_PER_RING):
            return
        if (chosen, needed) in self._seen:
            return
        self._seen.add((chosen, needed))
        if bare := needed & ~covered:
            for holder in self._cheapest(self._above[bare & -bare] & self.stuck, chosen | needed):
                self.grow(chosen | holder, needed)
        elif earlier := self._unmet_wait(chosen, needed):
            for card in (*each(earlier & covered), *each(earlier & ~covered)):
                self.grow(chosen, needed | card)
        else:
            self._best = cost, chosen, needed

    def ring(self, first: int) -> Ring:
        assert self._best
        board, (_, chosen, needed) = self._board, self._best
        piles = tuple(_cut(pile, chosen) for pile in self._piles)
        chains = Chains(board, piles, needed)
        starts = [first] if first & chosen else [pile[-1] for pile in piles if first in pile]
        starts += [pile[-1] for pile in piles if sum(pile) & needed & board.goal]
        clauses = chains.starting(starts)
        if not any(clause.wants_fan for clause in clauses):
            return Ring(clauses)
        # A marked card may be held by a card that a dilemma has moved to no fan in particular.
        whole, said = Chains(board, self._piles, needed), board.mask(c.card for c in clauses)
        adrift = tops_of(self._piles[board.fans :]) & ~said
        return Ring((*clauses, *map(whole.clause, each(adrift))), whole.room())

    def _cheapest(self, holders: int, named: int) -> Iterable[int]:
        parents = self._board.parents
        return sorted(each(holders), key=lambda card: ((card | parents[card]) & ~named).bit_count())

    def _unmet_wait(self, chosen: int, needed: int) -> int:
        """The covered cards that could keep the first card without a wait from going home."""
        for card in each(chosen):
            if not self._board.earlier[card] & needed:
                return self._board.earlier[card] & self.covered
        return 0


def _cut(pile: tuple[int, ...], chosen: int) -> tuple[int, ...]:
    """Up to its highest chosen card."""
    while pile and not pile[-1] & chosen:
        pile = pile[:-1]
    return pile
