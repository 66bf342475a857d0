"""Whether fans and foundations hold each card of the deck once."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from clover.cards import DECK, RANKS, Card, Suit
from clover.messages import Message
from clover.rules import Rules
from clover.words.reading import BadBoard

Fans = tuple[tuple[Card, ...], ...]


def implied_home(rules: Rules, cards: Collection[Card]) -> tuple[int, ...]:
    """The foundations, where all that comes before a suit's cards on the table is home."""
    ordinals = ([rules.ordinal(card) for card in cards if card.suit == suit] for suit in Suit)
    return tuple(min(on_table, default=len(RANKS)) for on_table in ordinals)


def missing(rules: Rules, home: Sequence[int], cards: Collection[Card]) -> list[Card]:
    return [card for card in DECK if card not in cards and rules.ordinal(card) >= home[card.suit]]


def card_fault(
    rules: Rules, home: Sequence[int], card: Card, seen: Collection[Card]
) -> Message | None:
    """Why the card cannot be in a fan."""
    if card in seen:
        return BadBoard.TWICE(card=str(card))
    if rules.ordinal(card) < home[card.suit]:
        return BadBoard.ALSO_HOME(card=str(card))
    return None


def stray_first(rules: Rules, card: Card) -> Message | None:
    """Why no game could have this card in a fan."""
    is_stray = rules.firsts_stay and rules.starts_home and not rules.ordinal(card)
    return BadBoard.STAYS_HOME(card=str(card), game=rules) if is_stray else None


def fault_of(rules: Rules, fans: Fans, home: Sequence[int]) -> Message | None:
    if len(fans) != rules.fan_count:
        return BadBoard.FAN_COUNT(game=rules, count=rules.fan_count, found=len(fans))
    seen: set[Card] = set()
    for fan in fans:
        for card in fan:
            if fault := card_fault(rules, home, card, seen):
                return fault
            seen.add(card)
    if len(seen) + sum(home) < len(DECK):
        return BadBoard.MISSING(cards=" ".join(map(str, missing(rules, home, seen))))
    return None
