"""A position as the solver sees it: every card one bit, every set of cards one integer.

Each suit has a lane of bits, numbered by ordinal, so all four suits climb from 0 to 12
whichever way their foundations run. `cards << 1` is then the cards that go home just after
`cards`, and `cards >> 1` those just before, in every suit at once.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from clover.cards import ACE, KING, Card, Suit
from clover.errors import UndecidedError, UnsupportedRulesError
from clover.position import Position
from clover.rules import Building, Rules

# Unused bits between the lanes keep a shift or a carry from reaching the next suit.
LANE = 15
WIDTH = LANE * len(Suit)
FIRSTS = sum(1 << LANE * suit for suit in Suit)
LASTS = FIRSTS << 12
"""The last card of each suit to go home: the only one that has a use for an empty fan."""
DECK = (FIRSTS << 13) - FIRSTS
EVERY_CARD = DECK.bit_count()


class OutOfRoomError(UndecidedError):
    """A search would have to remember more than it may."""


class Layout(NamedTuple):
    fans: tuple[tuple[int, ...], ...]
    home: int
    builds_both_ways: bool
    can_draw: bool
    """In this round."""
    spread: int = 0
    """Cards that lie alone, outside every fan. Only the search for a knot has any."""
    refills: bool = True
    """Whether an empty fan may be used."""
    builds_by_colour: bool = False
    goal: int = EVERY_CARD
    """How many cards at home count as a win."""
    draw_plays: bool = False
    """The drawn card must leave its fan at once."""

    @staticmethod
    def of(position: Position) -> Layout:
        """Raises `UnsupportedRulesError` where the solver's arguments do not hold."""
        rules = position.rules
        if fault := _beyond_limits(rules, position.can_draw):
            raise UnsupportedRulesError(f"the solver cannot decide {rules.name}: {fault}")
        return Layout(
            tuple(tuple(bit_of(rules, card) for card in fan) for fan in position.fans),
            sum((1 << count) - 1 << LANE * suit for suit, count in enumerate(position.home)),
            rules.builds_both_ways,
            position.may_draw,
            refills=bool(rules.fan_starters),
            builds_by_colour=rules.builds_by_colour,
            draw_plays=rules.draw_plays,
        )

    @property
    def building(self) -> Building:
        return Building.of(self.builds_both_ways, self.builds_by_colour)


def _beyond_limits(rules: Rules, can_draw: bool) -> str | None:
    starters, down = set(rules.fan_starters), rules.building is Building.DOWN
    lasts = {rules.card_at(suit, 12).rank for suit in Suit}
    if rules.building is Building.BOTH_WAYS_BY_COLOUR:
        return "it builds both ways by colour (builds_both_ways with builds_by_colour)"
    if rules.descending and not rules.builds_both_ways:
        return "it builds one way, yet has foundations that run down (descending)"
    if starters and not lasts <= starters <= {ACE, KING}:
        return "an empty fan must take every suit's last card, and at most its first (fan_starters)"
    if can_draw and not down:
        return "it has a draw, yet does not build down in suit (has_draw)"
    if can_draw and rules.draw_plays and starters:
        return "a drawn card is played at once, yet an empty fan takes a card (draw_plays)"
    if rules.redeals and (not down or (can_draw and not rules.draw_waits)):
        return "redeals need building down in suit, and no draw before the last round (redeals)"
    return None


def bit_of(rules: Rules, card: Card) -> int:
    return 1 << LANE * card.suit + rules.ordinal(card)


def card_of(rules: Rules, bit: int) -> Card:
    suit, ordinal = divmod(bit.bit_length() - 1, LANE)
    return rules.card_at(Suit(suit), ordinal)


def each(cards: int) -> Iterator[int]:
    """The cards of a set, lowest bit first."""
    while cards:
        card = cards & -cards
        cards ^= card
        yield card


def wanted(home: int) -> int:
    """The cards that the foundations take next."""
    return (home + FIRSTS) & DECK
