"""Numbered deals. A number gives the same cards as in PySolFC, and always will."""

from __future__ import annotations

from clover.cards import Suit
from clover.deal_numbers import LAST_DEAL, parse_deal_number
from clover.errors import NotationError, quote
from clover.position import Position
from clover.rules import Rules, find_rules
from clover.shuffle import lay_out
from clover.words.reading import BadNumber


def deal(game: str | Rules, number: int | str) -> Position:
    """The opening position of a numbered deal. The number may be text, as a person types it."""
    rules = find_rules(game)
    if isinstance(number, bool) or not isinstance(number, int):
        number = parse_deal_number(str(number))
    if not 1 <= number <= LAST_DEAL:
        # Python refuses to write out a number of thousands of digits.
        shown = str(number) if abs(number) < LAST_DEAL**2 else "..."
        raise NotationError(BadNumber.OUT_OF_RANGE(text=quote(shown)))
    home = (int(rules.starts_home),) * len(Suit)
    fans = lay_out(rules, number, home)
    shuffles = number if rules.redeals else None
    return Position(rules, fans, home, rules.has_draw, rules.redeals, shuffles)
