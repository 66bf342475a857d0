"""From piles that stand to a dilemma with as few cards and branches as can be found."""

from __future__ import annotations

import random
from collections.abc import Sequence
from contextlib import suppress

from clover.analysis.arguments.board import EMPTY_FAN, Piles, each, tops_of
from clover.analysis.arguments.chains import Chains
from clover.analysis.arguments.lookahead import Lookahead, without
from clover.analysis.arguments.rings import smallest_ring
from clover.analysis.arguments.values import Branch, Dilemma, Ring, Shortage, parts
from clover.tasks import Task

MOST_CASES = 24
"""More branches than this, at all depths, are more than a player will follow."""

_ORDERS = 2
_PER_BRANCH = 3
"""A branch is as much to read as so many clauses."""

_Exit = tuple[int, int]


class _TooLongError(Exception):
    pass


def dilemma(search: Lookahead, piles: Piles, depth: int, first: int) -> Task[Dilemma | None]:
    """For piles that `search` has left standing at this depth. None if it takes too many cases.

    The search's remaining steps go on making it smaller.
    """
    try:
        found = yield from _Writer(search).dilemma(piles, depth, first, _ORDERS)
    except _TooLongError:
        return None
    needy = {c.card: None for part in parts(found) for c in part.clauses if c.wants_fan}
    gives_fans = all(isinstance(branch.onto, int) for branch in found.branches)
    if found.room and gives_fans and len(needy) > found.room.spare:
        return Shortage(found.clauses, found.branches, found.core, found.room, tuple(needy))
    return found


class _Writer:
    def __init__(self, search: Lookahead) -> None:
        self._search, self._board = search, search.board
        self._cases = 0
        self._named = 0

    def dilemma(self, piles: Piles, depth: int, first: int, orders: int) -> Task[Dilemma]:
        board, chance = self._board, random.Random(0)
        keep, tops = first & board.held(piles), list(each(tops_of(piles)))
        moving = [piles[index][-1] for index, _ in board.exits(piles)]
        # Each move is a branch, so the cards that have one are the first to be done without.
        tops.sort(key=moving.count, reverse=True)
        choices = []
        for _ in range(orders):
            choices.append((yield from self._narrowed(piles, depth, keep, tops)))
            chance.shuffle(tops)
        piles = min(choices, key=self._length)
        return (yield from self._case(piles, depth, first, self._slides(piles)))

    def _narrowed(self, piles: Piles, depth: int, keep: int, order: Sequence[int]) -> Task[Piles]:
        """Do without each pile in turn or, failing that, without its top cards."""
        with suppress(TimeoutError):
            for bottom in [pile[0] for top in order for pile in piles if top in pile]:
                while pile := next((pile for pile in piles if pile[:1] == (bottom,)), ()):
                    for card in dict.fromkeys((bottom, pile[-1])):
                        if keep in pile[pile.index(card) :]:
                            continue
                        fewer = without(piles, card)
                        if left := (yield from self._search.standing(fewer, depth, keep)):
                            piles = left
                            break
                    else:
                        break
        return piles

    def _length(self, piles: Piles) -> int:
        branches = sum(1 for way in self._slides(piles) for _ in self._board.exits(way))
        return _PER_BRANCH * branches + tops_of(piles).bit_count()

    def _slides(self, start: Piles) -> dict[Piles, tuple[Piles, _Exit] | None]:
        """All that moves which can be taken back lead to, each with the shortest way there."""
        board, ways = self._board, [start]
        routes: dict[Piles, tuple[Piles, _Exit] | None] = {start: None}
        for piles in ways:
            for index, place in board.exits(piles):
                after = board.moved(piles, index, place)
                if board.can_return(piles[index]) and after not in routes:
                    routes[after] = piles, (index, place)
                    ways.append(after)
        return routes

    def _case(
        self, piles: Piles, depth: int, first: int, routes: dict[Piles, tuple[Piles, _Exit] | None]
    ) -> Task[Dilemma]:
        board, branches = self._board, []
        for index, place in board.exits(piles):
            card, after = piles[index][-1], board.moved(piles, index, place)
            then: Ring | Dilemma | None = None
            if not board.can_return(piles[index]):
                self._count()
                then = yield from self._outcome(after, depth - 1, card)
            elif routes[after] == (piles, (index, place)):
                self._count()
                then = yield from self._case(after, depth, card, routes)
            onto = piles.index(()) if place == EMPTY_FAN else board.cards[place]
            branches.append(Branch(board.cards[card], onto, then))
        return self._written(piles, first, branches)

    def _count(self) -> None:
        self._cases += 1
        if self._cases > MOST_CASES:
            raise _TooLongError

    def _outcome(self, piles: Piles, depth: int, moved: int) -> Task[Ring | Dilemma]:
        yield
        if ring := (yield from smallest_ring(self._board, piles, moved, self._named)):
            self._named |= self._board.mask(ring.core)
            return ring
        with suppress(TimeoutError):
            for less in range(1, depth):
                if left := (yield from self._search.standing(piles, less, moved)):
                    return (yield from self.dilemma(left, less, moved, 1))
        left = yield from self._search.standing(piles, depth, moved)
        return (yield from self.dilemma(left, depth, moved, 1))

    def _written(self, piles: Piles, first: int, branches: list[Branch]) -> Dilemma:
        board, outcomes = self._board, [branch.then for branch in branches if branch.then]
        later = board.mask(card for then in outcomes for card in then.core) & board.held(piles)
        chains, shown = Chains(board, piles, later), tops_of(piles)
        # A move back may lead to a case that counts fans, and needs the marks to stand.
        counts = bool(board.fans) and (
            bool(shown & board.starters) or not all(b.then and not b.then.room for b in branches)
        )
        if counts:
            # Nearly every fan has a part, so the cards that cannot move are left to the marks.
            moving = board.mask(branch.card for branch in branches)
            shown &= first | moving | tops_of(piles[board.fans :])
        chain = chains.starting((*each(first & shown), *each(shown)))
        clauses = tuple(clause for clause in chain if board.bits[clause.card] & shown)
        order = [clause.card for clause in clauses]
        branches.sort(key=lambda branch: order.index(branch.card))
        named = [card for clause in clauses for card in clause.cards]
        core = dict.fromkeys((*named, *(board.cards[card] for card in each(later))))
        return Dilemma(clauses, tuple(branches), tuple(core), chains.room() if counts else None)
