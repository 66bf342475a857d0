"""What the look of a table says about how it came to be."""

from __future__ import annotations

from clover.cards import Card, Suit
from clover.census import Fans
from clover.rules import Rules
from clover.shuffle import lay_out, small_deals_like


def misfit(rules: Rules, fan: tuple[Card, ...]) -> int | None:
    """The depth of the first card that was neither dealt where it lies nor built there."""
    depths = range(rules.depth, len(fan))
    return next((n for n in depths if not rules.builds_on(fan[n], fan[n - 1])), None)


def shows_a_draw(rules: Rules, fan: tuple[Card, ...]) -> bool:
    """Whether play could make the fan by drawing one of its cards to the top."""
    if not rules.has_draw or rules.draw_plays:
        return False
    for top in reversed(range(1, len(fan))):
        before = ((*fan[:depth], fan[top], *fan[depth:top]) for depth in range(top))
        if any(misfit(rules, each) is None for each in before):
            return True
        if not rules.builds_on(fan[top], fan[top - 1]):
            break
    return False


def is_opening(rules: Rules, fans: Fans, home: tuple[int, ...], number: int | None) -> bool:
    """Whether it is laid out as a deal is, and not known to have been played.

    A draw leaves that layout as it was. Only a deal's number gives it away, and the small numbers
    are few enough to try.
    """
    if home != (int(rules.starts_home),) * len(Suit):
        return False
    dealt = lay_out(rules, number or 1, home)
    if number:
        return fans == dealt
    if sorted(map(len, fans)) != sorted(map(len, dealt)):
        return False
    if not rules.has_draw or rules.draw_waits:
        return True
    return not any(
        sum(a != b for a, b in zip(fans, lay_out(rules, small, home), strict=True)) == 1
        for small in small_deals_like(fans)
    )
