"""The shuffles behind every deal and redeal. They never change."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence

from clover.cards import DECK, RANKS, Card, Suit
from clover.rules import Rules

FIRST_LARGE_DEAL = 32000

_SMALL_DECK = tuple(
    Card(suit, rank)
    for rank in RANKS
    for suit in (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
)
_FACTOR, _OFFSET, _MODULUS = 214013, 2531011, 2**31


def lay_out(
    rules: Rules, number: int, home: tuple[int, ...], shuffles: int = 1
) -> tuple[tuple[Card, ...], ...]:
    """The fans for the cards that are not home. Each redeal shuffles the deck once more."""
    cards = [card for card in _shuffled(number, shuffles) if rules.ordinal(card) >= home[card.suit]]
    fans: list[list[Card]] = [[] for _ in range(rules.fan_count)]
    count, depth = len(cards), rules.depth
    for row in range(depth):
        # Redeals and single cards are as in PySolFC: it is the first rows that run short.
        width = (count + row) // depth if rules.redeals or not rules.starts_home else len(fans)
        for fan in fans[: min(width, len(cards))]:
            fan.append(cards.pop())
    return tuple(map(tuple, fans))


def small_deals_like(fans: Sequence[Sequence[Card]]) -> Iterator[int]:
    """The small deals that give their first few cards to these fans, at whatever depth."""
    place = {card: index for index, fan in enumerate(fans) for card in fan}
    places, size = [place.get(card) for card in _SMALL_DECK], len(DECK)
    for number in range(1, FIRST_LARGE_DEAL):
        # The first pick, written out: it alone rules out most numbers.
        if places[((number * _FACTOR + _OFFSET) % _MODULUS >> 16) % size]:
            continue
        deck, pick, turn = places[:], _small_picker(number), 0
        while deck and turn < 4:
            j = pick(len(deck))
            deck[-1], deck[j] = deck[j], deck[-1]
            if (found := deck.pop()) not in (turn, None):
                break
            turn += found is not None
        else:
            yield number


def _shuffled(number: int, times: int) -> list[Card]:
    if number < FIRST_LARGE_DEAL:
        deck, pick = list(_SMALL_DECK), _small_picker(number)
    else:
        deck, pick = list(DECK), _large_picker(number)
    for _ in range(times):
        for i in range(len(deck) - 1, 0, -1):
            j = pick(i + 1)
            deck[i], deck[j] = deck[j], deck[i]
    return deck


def _small_picker(state: int) -> Callable[[int], int]:
    """The generator behind Microsoft FreeCell's deals."""

    def pick(bound: int) -> int:
        nonlocal state
        state = (state * _FACTOR + _OFFSET) % _MODULUS
        return (state >> 16) % bound

    return pick


def _large_picker(seed: int) -> Callable[[int], int]:
    # Python promises that random() alone keeps its sequence from version to version.
    generator = random.Random(seed)
    return lambda bound: int(generator.random() * bound)
