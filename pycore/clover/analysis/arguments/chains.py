"""From piles that stand to clauses, in the order in which they are read."""

from __future__ import annotations

from collections.abc import Iterable

from clover.analysis.arguments.board import Board, Piles, each, tops_of
from clover.analysis.arguments.clauses import Clause, Cover
from clover.analysis.arguments.values import Room
from clover.cards import Card


class Chains:
    """The clauses of the piles' top cards. Cards that are `named` anyway are the first choice."""

    def __init__(self, board: Board, piles: Piles, named: int = 0) -> None:
        self._board, self._piles = board, piles
        self._pile_of = {card: pile for pile in piles for card in pile}
        self._covered = board.held(piles) & ~tops_of(piles)
        self._named = named | tops_of(piles)
        for top in each(tops_of(piles)):
            self._named |= board.parents[top]

    def starting(self, firsts: Iterable[int]) -> tuple[Clause, ...]:
        """The clauses of these cards, each followed by those of the cards in its way."""
        found: dict[Card, Clause] = {}
        bits, stack = self._board.bits, [*firsts][::-1]
        while stack:
            if self._board.cards[card := stack.pop()] not in found:
                clause = self.clause(card)
                found[clause.card] = clause
                stack += [bits[cover.under] for cover in reversed(clause.covers)]
        return tuple(found.values())

    def room(self) -> Room:
        fans = self._piles[: self._board.fans]
        return Room(tuple(self.clause(pile[-1]) for pile in fans if pile), fans.count(()))

    def clause(self, card: int) -> Clause:
        board, pile = self._board, self._pile_of[card]
        parents, is_bottom = board.parents[card], card == pile[0]
        built = 0 if is_bottom else parents & pile[pile.index(card) - 1]
        places = sorted(map(self._cover, each(parents & self._covered & ~built)))
        return Clause(
            board.cards[card],
            tuple(places),
            board.cards.get(built),
            self._cover(self._awaited(card)),
            wants_fan=bool(card & board.starters) and not is_bottom,
            exits=tuple(sorted(board.cards[place] for place in each(parents & ~self._covered))),
        )

    def _awaited(self, card: int) -> int:
        earlier = self._board.earlier[card] & self._covered
        if implied := earlier & self._board.parents[card]:
            return implied
        # The lowest serves every card of its suit, so that they all wait for the same one.
        choices = earlier & self._named or earlier
        self._named |= choices & -choices
        return choices & -choices

    def _cover(self, card: int) -> Cover:
        cards = self._board.cards
        return Cover(cards[card], cards[self._pile_of[card][-1]])
