"""Checks the fields of a position that a program has built. No page shows these faults."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from clover.cards import DECK, RANKS, Card, Suit
from clover.census import Fans, fault_of
from clover.deal_numbers import LAST_DEAL
from clover.errors import CloverError
from clover.rules import Rules

_CARDS = {card: card for card in DECK}


def check_fields(
    rules: Rules, home: Sequence[int], can_draw: bool, redeals: int, deal: int | None
) -> None:
    if not isinstance(rules, Rules):
        raise CloverError("a position's rules are a Rules, such as clover.GAMES['fan']")
    if len(home) != len(Suit) or not all(_is_within(count, 0, len(RANKS)) for count in home):
        raise CloverError(f"home is a count from 0 to {len(RANKS)} for each suit")
    if can_draw not in (False, rules.has_draw):
        raise CloverError(f"can_draw cannot be {can_draw!r} in {rules.name}")
    if not _is_within(redeals, 0, rules.redeals):
        raise CloverError(f"redeals cannot be {redeals!r} in {rules.name}")
    if deal is not None and not _is_within(deal, 1, LAST_DEAL):
        raise CloverError("deal is None, or a number from 1 to 10^20")


def checked_fans(rules: Rules, given: Iterable[Iterable[Card]], home: Sequence[int]) -> Fans:
    try:
        fans = tuple(tuple(_CARDS[card] for card in fan) for fan in given)
    except (KeyError, TypeError):
        raise CloverError("a fan holds cards of the deck, such as Card.parse('7H')") from None
    if not rules.fan_starters:
        # An empty fan that takes nothing may as well be left out.
        fans += ((),) * (rules.fan_count - len(fans))
    if fault := fault_of(rules, fans, home):
        raise CloverError(fault)
    return fans


def _is_within(value: object, least: int, most: int) -> bool:
    return isinstance(value, int) and least <= value <= most
