"""A knot, put into one sentence for a player."""

from __future__ import annotations

from clover.cards import RANKS, Card
from clover.messages import Message
from clover.position import Fan, Position
from clover.rules import Building, Rules
from clover.solver.knots import SMALL, Knot
from clover.words.knots import KnotReason

_Jam = dict[Card, Fan]
"""Cards that between them cover all their own ways out, each with the cards that it covers."""


def describe_knot(position: Position, knot: Knot) -> str | None:
    """One true sentence, with no full stop. None when the knot is too large to help."""
    reason = knot_reason(position.checked(), knot)
    return str(reason) if reason else None


def knot_reason(position: Position, knot: Knot) -> Message | None:
    if len(knot.fans) > SMALL:
        return None
    rules, fans = position.rules, [position.fans[index] for index in knot.fans]
    jam = _find_jam(rules, fans, knot.starved or not rules.fan_starters)
    if knot.starved:
        starved = KnotReason.STARVED_WITH_DRAW if position.can_draw else KnotReason.STARVED
        return starved(cause=_starved(rules, jam) if jam else _never_cleared(fans))
    reason = _WORDINGS[rules.building](rules, jam) if jam else _never_cleared(fans)
    if not position.can_draw:
        return reason
    if jam:
        return KnotReason.ONE_DRAW(cause=reason, count=len(fans))
    return KnotReason.WITH_DRAW(cause=reason)


def _find_jam(rules: Rules, fans: list[Fan], starved: bool) -> _Jam:
    """Start from every card, and strike off those with a way out until none has one."""
    stuck = {card for fan in fans for card in fan}
    while True:
        jam = {}
        for fan in fans:
            if depths := [depth for depth, card in enumerate(fan) if card in stuck]:
                jam[fan[depths[-1]]] = fan[: depths[-1]]
        covered = _covered(jam)
        free = {card for card in stuck if _has_way_out(rules, card, covered, starved)}
        if not free:
            return jam
        stuck -= free


def _has_way_out(rules: Rules, card: Card, covered: set[Card], starved: bool) -> bool:
    if not _sooner(rules, card, covered):
        return True
    if _is_last(rules, card):
        # On its neighbour it would only bury a card that goes home first.
        return not starved
    return not covered.issuperset(rules.parents(card))


def _never_cleared(fans: list[Fan]) -> Message:
    sentences = {1: KnotReason.ONE_FAN, 2: KnotReason.TWO_FANS}
    return sentences.get(len(fans), KnotReason.FANS)(cards=tuple(fan[-1] for fan in fans))


def _both_ways(rules: Rules, jam: _Jam) -> Message:
    card, *others = jam
    if not others:
        return KnotReason.COVERS_BOTH(card=card, parents=rules.parents(card))
    if len(others) > 1:
        return KnotReason.COVER_PLACES(cards=tuple(jam))
    return KnotReason.COVER_EACH_OTHER(
        card=card, parents=rules.parents(card), other=others[0], others=rules.parents(others[0])
    )


def _one_way(rules: Rules, jam: _Jam) -> Message:
    cards, awaited = tuple(jam), _awaited(rules, jam)
    if any(_is_last(rules, card) for card in jam):  # where no empty fan takes a King
        if len(jam) == 1:
            return KnotReason.ONLY_HOME(cards=cards, awaited=awaited)
        return KnotReason.COVER_AWAITED(cards=cards)
    if len(jam) > 2:
        return KnotReason.COVER_WAYS(cards=cards)
    sentence = KnotReason.COVERS_TWO_WAYS if len(jam) == 1 else KnotReason.COVER_ALL_WAYS
    return sentence(cards=cards, parents=_parents(rules, jam), awaited=awaited)


def _by_colour(rules: Rules, jam: _Jam) -> Message:
    if len(jam) > 1:
        return KnotReason.COVER_WAYS(cards=tuple(jam))
    return KnotReason.COVERS_THREE_WAYS(
        cards=tuple(jam), parents=_parents(rules, jam), awaited=_awaited(rules, jam)
    )


_WORDINGS = {
    Building.BOTH_WAYS: _both_ways,
    Building.DOWN: _one_way,
    Building.BY_COLOUR: _by_colour,
}


def _starved(rules: Rules, jam: _Jam) -> Message:
    if not all(_is_last(rules, card) for card in jam):
        return KnotReason.COVER_AWAITED(cards=tuple(jam))
    return KnotReason.NEEDS_FAN(cards=tuple(jam), awaited=_awaited(rules, jam), count=len(jam))


def _parents(rules: Rules, jam: _Jam) -> tuple[Card, ...]:
    return tuple(parent for card in jam for parent in rules.parents(card))


def _awaited(rules: Rules, jam: _Jam) -> tuple[Card, ...]:
    """For each card of the jam, the first of the covered cards that go home before it."""
    covered = _covered(jam)
    firsts = (min(_sooner(rules, card, covered), key=rules.ordinal) for card in jam)
    return tuple(dict.fromkeys(firsts))


def _covered(jam: _Jam) -> set[Card]:
    return {card for beneath in jam.values() for card in beneath}


def _sooner(rules: Rules, card: Card, among: set[Card]) -> list[Card]:
    """The cards among these that must go home before this one."""
    ordinal = rules.ordinal(card)
    return [other for other in among if other.suit == card.suit and rules.ordinal(other) < ordinal]


def _is_last(rules: Rules, card: Card) -> bool:
    return rules.ordinal(card) == len(RANKS) - 1
