"""A position as the solver sees it: every card one bit, every set of cards one integer.

Each suit has a lane of bits, numbered by step, so all four suits climb from step 0 to step 12
whichever way their foundations run. `cards << 1` is then the cards that go home just after
`cards`, and `cards >> 1` those just before, in every suit at once.

The solver relies on two things in the rules: an empty fan takes the last card of a suit to go
home (and, at most, the first), and where cards build one way only, every foundation runs up.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from clover.cards import Card, Suit
from clover.position import Position
from clover.rules import Rules

# Unused bits between the lanes keep a shift or a carry from reaching the next suit.
LANE = 15
WIDTH = LANE * len(Suit)
FIRSTS = sum(1 << LANE * suit for suit in Suit)
LASTS = FIRSTS << 12
"""The last card of each suit to go home: the only one that has a use for an empty fan."""
DECK = (FIRSTS << 13) - FIRSTS


class Layout(NamedTuple):
    fans: tuple[tuple[int, ...], ...]
    home: int
    builds_both_ways: bool
    can_draw: bool
    spread: int = 0
    """Cards that lie alone, outside every fan. Only the search for a knot has any."""
    refills: bool = True
    """Whether an empty fan may be used. Only the search for a knot forbids it."""

    @staticmethod
    def of(position: Position) -> Layout:
        rules = position.rules
        fans = tuple(tuple(bit_of(rules, card) for card in fan) for fan in position.fans)
        home = sum((1 << count) - 1 << LANE * suit for suit, count in enumerate(position.home))
        return Layout(fans, home, rules.builds_both_ways, position.can_draw)


def bit_of(rules: Rules, card: Card) -> int:
    return 1 << LANE * card.suit + rules.step(card)


def card_of(rules: Rules, bit: int) -> Card:
    suit, step = divmod(bit.bit_length() - 1, LANE)
    return rules.card_at(Suit(suit), step)


def each(cards: int) -> Iterator[int]:
    """The cards of a set, lowest bit first."""
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def wanted(home: int) -> int:
    """The cards that the foundations take next."""
    return (home + FIRSTS) & DECK
