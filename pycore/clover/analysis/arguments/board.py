"""What is known of the table while some cards stay where they are.

A *pile* is a fan from its bottom up to a card that stays. Every card outside the piles is taken to
be free, or already home, whichever suits the player. Each card is one bit, `13 * suit + step`.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from clover.cards import DECK, RANKS, Card
from clover.position import Position
from clover.rules import Building, Rules

Pile = tuple[int, ...]
Piles = tuple[Pile, ...]
EMPTY_FAN = 0
"""As the place that a card moves to."""
ALL_CARDS = (1 << len(DECK)) - 1


def each(cards: int) -> Iterator[int]:
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def tops_of(piles: Piles) -> int:
    return sum([pile[-1] for pile in piles if pile])


@dataclass(frozen=True, slots=True)
class Board:
    bits: dict[Card, int]
    cards: dict[int, Card]
    parents: dict[int, int]
    earlier: dict[int, int]
    """The cards that go home before each."""
    starters: int
    has_rivals: bool
    """Two cards may want the same place, so a move onto a free card can do harm."""
    fans: int = 0
    """How many of the piles, from the first, stand for the table's fans. The others may lie
    anywhere. With none, an empty fan is always granted."""
    ghosts: int = 0
    """Cards that are never counted on to stay covered: those at home, and any to be drawn."""
    goal: int = ALL_CARDS
    """The cards that have to get home."""

    @staticmethod
    def of(position: Position) -> Board:
        board = _board_for(position.rules)
        in_fans = sum(board.mask(fan) for fan in position.fans)
        return replace(board, ghosts=ALL_CARDS ^ in_fans)

    def counting(self, fans: int) -> Board:
        return replace(self, fans=fans)

    def mask(self, cards: Iterable[Card]) -> int:
        return sum({self.bits[card] for card in cards})

    def piles(self, position: Position) -> Piles:
        return tuple(tuple(self.bits[card] for card in fan) for fan in position.fans)

    def held(self, piles: Piles) -> int:
        return sum(map(sum, piles)) & ~self.ghosts

    def has_room(self, piles: Piles) -> bool:
        return not self.fans or () in piles[: self.fans]

    def strike(self, piles: Piles, *, keep: int = 0, branching: bool = False) -> Piles:
        """Take off every top card that has a way out, until what is left is a ring.

        With `branching`, a card is left on if its moves might each do harm. The answer is empty
        unless it holds back a card of the goal, and holds `keep`.
        """
        parents, earlier, fans, ghosts = self.parents, self.earlier, self.fans, self.ghosts
        rows, held = list(piles), self.held(piles)
        covered = held & ~tops_of(piles)
        counts_on_room = branching and fans
        let_go = ghosts | (self.starters if self.has_room(piles) and not counts_on_room else 0)
        harmless = 2 if self.has_rivals else 1
        changed = True
        while changed:
            changed = False
            for index, pile in enumerate(rows):
                while pile:
                    card = pile[-1]
                    if earlier[card] & held and not card & let_go and (index < fans or pile[1:]):
                        exits = parents[card] & ~covered
                        if not exits or (
                            branching
                            and not exits & ghosts
                            and (exits & ~held).bit_count() < harmless
                        ):
                            break
                    if card == keep:
                        return ()
                    rows[index] = pile = pile[:-1]
                    held, changed = held & ~card, True
                    if pile:
                        covered &= ~pile[-1]
                    elif index < fans and not counts_on_room:
                        let_go |= self.starters
        return self.tidied(rows) if held & self.goal else ()

    def exits(self, piles: Piles) -> Iterator[tuple[int, int]]:
        """Each move of a top card, as the index of its pile and the place that it goes to."""
        covered = self.held(piles) & ~tops_of(piles)
        starters = self.starters if self.has_room(piles) else 0
        for index, pile in enumerate(piles):
            if pile:
                if places := self.parents[pile[-1]] & ~covered:
                    yield from ((index, place) for place in each(places))
                # From the bottom of one fan to the bottom of another changes nothing.
                if pile[-1] & starters and len(pile) > 1:
                    yield index, EMPTY_FAN

    def moved(self, piles: Piles, index: int, place: int) -> Piles:
        rows, card = list(piles), piles[index][-1]
        rows[index] = piles[index][:-1]
        for target, pile in enumerate(piles):
            if (pile[-1] if pile else EMPTY_FAN) == place:
                rows[target] = (*pile, card)
                break
        else:
            rows.append((place, card))
        return self.tidied(rows)

    def can_return(self, pile: Pile) -> bool:
        """Whether its top card could come straight back after a move."""
        card = pile[-1]
        return bool(self.parents[card] & pile[-2] if len(pile) > 1 else card & self.starters)

    def tidied(self, rows: list[Pile]) -> Piles:
        """In one order. A lone card that may lie anywhere is as good as free."""
        return (*rows[: self.fans], *sorted([pile for pile in rows[self.fans :] if len(pile) > 1]))


@cache
def _board_for(rules: Rules) -> Board:
    bits = {card: 1 << len(RANKS) * card.suit + rules.ordinal(card) for card in DECK}
    return Board(
        bits,
        cards={bit: card for card, bit in bits.items()},
        parents={bits[card]: sum(bits[each] for each in rules.parents(card)) for card in DECK},
        earlier={bit: bit - (bit >> rules.ordinal(card)) for card, bit in bits.items()},
        starters=sum(bit for card, bit in bits.items() if card.rank in rules.fan_starters),
        has_rivals=rules.building is not Building.DOWN,
    )
