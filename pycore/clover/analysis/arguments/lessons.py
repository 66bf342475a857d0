"""What an argument says about the move that lost, and about the move that would not have."""

from __future__ import annotations

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from clover.analysis.arguments.clauses import Clause
from clover.analysis.arguments.values import (
    Argument,
    BeyondDraw,
    Dilemma,
    OneTry,
    Ring,
    RoundLoss,
    all_clauses,
    parts,
)
from clover.cards import Card
from clover.moves import Move
from clover.position import Position


class Way(StrEnum):
    """The ways in which a card leaves its fan."""

    ONTO = "onto"
    HOME = "home"
    FAN = "fan"


class WayOut(NamedTuple):
    """A way that the argument had closed, and that none of its cards closes here."""

    card: Card
    way: Way
    via: Card | int
    """The card to go onto, the one that it waited for, or the index of an unmarked fan."""
    is_clear: bool
    """No other card is in the way there either: `via` is uncovered or home, or the fan is empty."""


class Blame(NamedTuple):
    blocker: Card
    """The card that was moved."""
    pinned: Card | None
    """The card that it was built on, which had to move first."""
    kept: Card | None
    """The card that had to stay in reach, and that it covers. None where that was an empty fan."""
    needed_by: Card
    way: Way
    """How `needed_by` needed it. A card that a round loses is both `kept` and `needed_by`."""


def way_out(argument: Argument | RoundLoss, other: Position) -> WayOut | None:
    """Why the argument does not hold in another position, such as that after the better move."""
    reason = argument.reason if isinstance(argument, RoundLoss) else argument
    if isinstance(reason, OneTry):
        return None
    roots = reason.reasons if isinstance(reason, BeyondDraw) else (reason,)
    found = [way for root in roots for way in _ways_out(root, other)]
    if isinstance(argument, RoundLoss):
        stuck = {clause.card for root in roots for clause in root.clauses}
        freed = [card for card, _ in argument.held if card not in _covered(other, stuck)]
        found += [WayOut(card, Way.HOME, card, _is_clear(other, card)) for card in freed]
    # Failing all else: the card that moved has yet to go where it went, and can choose its time.
    found = found or [way for root in roots for way in _moves_in_hand(root, other)]
    return max(found, key=lambda way: way.is_clear, default=None)


def blame(argument: Argument | RoundLoss, move: Move) -> Blame | None:
    """The part that the losing move has in the argument; None if it has none."""
    reason = argument.reason if isinstance(argument, RoundLoss) else argument
    clauses = [clause for part in parts(reason) for clause in all_clauses(part)]
    if not (own := next((clause for clause in clauses if clause.card == move.card), None)):
        return None
    card, pinned = own.card, own.lies_on
    for held in argument.held if isinstance(argument, RoundLoss) else ():
        if held.under == card:
            return Blame(card, pinned, held.card, held.card, Way.HOME)
    shown = [clause for part in parts(reason) for clause in part.clauses]
    for clause in sorted(shown, key=lambda clause: clause.card == card):
        for cover in clause.covers:
            if cover.under == card:
                way = Way.ONTO if cover in clause.places else Way.HOME
                return Blame(card, pinned, cover.card, clause.card, way)
    # Otherwise its part is to keep a fan from being emptied.
    needy = next((clause for clause in (*shown, *clauses) if clause.wants_fan), None)
    return Blame(card, pinned, None, needy.card, Way.FAN) if needy else None


def _ways_out(part: Ring | Dilemma, other: Position) -> Iterator[WayOut]:
    clauses = all_clauses(part)
    stuck = {clause.card for clause in clauses}
    covered, ordinal = _covered(other, stuck), other.rules.ordinal
    for clause in clauses:
        card = clause.card
        if other.fan_of(card) is None:
            continue
        for place, _ in clause.places:
            if place not in covered and other.fan_of(place) is not None:
                yield WayOut(card, Way.ONTO, place, _is_clear(other, place))
        if not any(each.suit == card.suit and ordinal(each) < ordinal(card) for each in covered):
            yield WayOut(card, Way.HOME, clause.waits.card, _is_clear(other, clause.waits.card))
        yield from _fans_to_spare(part, clause, other, stuck)


def _moves_in_hand(part: Ring | Dilemma, other: Position) -> Iterator[WayOut]:
    covered = _covered(other, {clause.card for clause in all_clauses(part)})
    for clause in all_clauses(part):
        place = clause.lies_on
        if place and place not in covered and None not in map(other.fan_of, (clause.card, place)):
            yield WayOut(clause.card, Way.ONTO, place, _is_clear(other, place))


def _fans_to_spare(
    part: Ring | Dilemma, clause: Clause, other: Position, stuck: set[Card]
) -> Iterator[WayOut]:
    if clause.wants_fan and part.room:
        spare = [index for index, fan in enumerate(other.fans) if stuck.isdisjoint(fan)]
        if len(spare) > part.room.spare:
            yield from (WayOut(clause.card, Way.FAN, i, not other.fans[i]) for i in spare)


def _covered(position: Position, stuck: set[Card]) -> set[Card]:
    return {
        card
        for fan in position.fans
        for depth, card in enumerate(fan)
        if not stuck.isdisjoint(fan[depth + 1 :])
    }


def _is_clear(position: Position, card: Card) -> bool:
    return position.fan_of(card) is None or position.is_free(card)
