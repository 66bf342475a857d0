"""The moves worth making, found faster than by `Position.legal_moves`."""

from __future__ import annotations

from collections.abc import Iterator

from clover.cards import Card
from clover.moves import Move
from clover.position import Fan, Position


def ready_for_home(position: Position) -> list[Card]:
    """The cards that can go home now."""
    ordinal, home = position.rules.ordinal, position.home
    return [fan[-1] for fan in position.fans if fan and ordinal(fan[-1]) == home[fan[-1].suit]]


def waits(position: Position, fan: Fan) -> list[int]:
    """How long each card of the fan has until it is wanted at home, soonest first."""
    return sorted([position.rules.ordinal(card) - position.home[card.suit] for card in fan])


def builds(position: Position) -> Iterator[tuple[Move, bool]]:
    """Each useful move from fan to fan, and whether it could be taken straight back."""
    rules, fans = position.rules, position.fans
    tops = {fan[-1]: index for index, fan in enumerate(fans) if fan}
    empty = fans.index(()) if () in fans else None
    for card, source in tops.items():
        targets = [tops[c] for c in rules.parents(card) if c in tops]
        if empty is not None and card.rank in rules.fan_starters and len(fans[source]) > 1:
            targets.append(empty)
        for target in targets:
            yield Move(card, target), position.accepts(fans[source][:-1], card)
