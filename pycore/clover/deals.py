"""Numbered deals. A number gives the same cards as in PySolFC, and always will."""

from __future__ import annotations

import random
import re
from collections.abc import Callable
from unicodedata import category, normalize

from clover.cards import DECK, RANKS, Card, Suit
from clover.errors import NotationError, quote
from clover.position import Position
from clover.rules import Rules, find_rules

LAST_DEAL = 10**20

_FIRST_LARGE_DEAL = 32000
_OUT_OF_RANGE = "deal numbers run from 1 to 10^20"
_DIGITS = re.compile(r"[0-9]+|[0-9]{1,3}([, '’_])[0-9]{3}(\1[0-9]{3})*")


def deal(game: str | Rules, number: int | str) -> Position:
    """The opening position of a numbered deal. The number may be text, as a person types it."""
    rules = find_rules(game)
    if isinstance(number, bool) or not isinstance(number, int):
        number = parse_deal_number(str(number))
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(_OUT_OF_RANGE)
    cards = [card for card in reversed(_shuffled(number)) if rules.step(card) > 0]
    fans = tuple(tuple(cards[i :: rules.fan_count]) for i in range(rules.fan_count))
    return Position(rules, fans, (1,) * len(Suit), rules.has_draw)


def parse_deal_number(text: str) -> int:
    """Read `617`, `#617`, `00617`, `1,000,000`, `1 000 000` or PySolFC's `#ms617`."""
    # Wide digits and thin spaces become plain ones; a superscript does not.
    plain = (c if category(c) == "No" else normalize("NFKC", c) for c in text[:200])
    typed = "".join(plain).strip().lower().removeprefix("#").lstrip()
    digits = typed.removeprefix("ms")
    if len(text) > 200:
        raise NotationError(f"{quote(text)} is too long: {_OUT_OF_RANGE}")
    if not typed:
        raise NotationError("the deal number is missing")
    if re.fullmatch(r"[-−–] ?[0-9][0-9,. ]*", digits):
        raise NotationError(f"{quote(text)} is negative: {_OUT_OF_RANGE}")
    if not _DIGITS.fullmatch(digits):
        raise NotationError(f"{quote(text)} is not a whole number like 617 or 1,000,000")
    number = int(re.sub("[^0-9]", "", digits))
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(f"there is no deal {quote(text)}: {_OUT_OF_RANGE}")
    if digits != typed and number >= _FIRST_LARGE_DEAL:
        raise NotationError(
            f"{quote(text)} is another shuffle: 'ms' fits only deals below {_FIRST_LARGE_DEAL}"
        )
    return number


def _shuffled(number: int) -> list[Card]:
    if number < _FIRST_LARGE_DEAL:
        suits = (Suit.CLUBS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES)
        deck, pick = [Card(suit, rank) for rank in RANKS for suit in suits], _small_picker(number)
    else:
        deck, pick = list(DECK), _large_picker(number)
    for i in range(len(deck) - 1, 0, -1):
        j = pick(i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def _small_picker(state: int) -> Callable[[int], int]:
    """The generator behind Microsoft FreeCell's deals."""

    def pick(bound: int) -> int:
        nonlocal state
        state = (state * 214013 + 2531011) % 2**31
        return (state >> 16) % bound

    return pick


def _large_picker(seed: int) -> Callable[[int], int]:
    # Python promises that random() alone keeps its sequence from version to version.
    generator = random.Random(seed)
    return lambda bound: int(generator.random() * bound)
