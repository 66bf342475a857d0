"""Simulated players who differ only in what they see. They are the measure of a decision.

Each picks by chance among the choices that it sees nothing wrong with.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping
from enum import IntEnum
from itertools import accumulate
from typing import TypeVar

from clover.analysis.arguments.rings import frozen_cards, is_jammed
from clover.analysis.decision import Difficulty
from clover.moves import REDEAL, Move
from clover.position import Position

T = TypeVar("T")


class Sight(IntEnum):
    BLIND = 0
    ONE_FAN = 1
    """It sees a ring that lies in one fan."""
    RINGS = 2
    """It sees every ring."""


def shunned_by(position: Position, move: Move) -> Sight | None:
    """The least sight that sees the move close a ring."""
    if move == REDEAL:
        return None
    after = position.play(move)
    if isinstance(move.to, int) and is_jammed(after, move.to) > is_jammed(position, move.to):
        return Sight.ONE_FAN
    return Sight.RINGS if frozen_cards(after) - frozen_cards(position) else None


def ring_seen_by(position: Position) -> Sight | None:
    """The least sight that sees a ring on the table."""
    if any(is_jammed(position, fan) for fan, cards in enumerate(position.fans) if cards):
        return Sight.ONE_FAN
    return Sight.RINGS if frozen_cards(position) else None


def considered(choices: Mapping[T, Sight | None], sight: Sight) -> list[T]:
    """`choices` gives the least sight that rules each out. Ruling out all is no help."""
    return [c for c, least in choices.items() if least is None or sight < least] or list(choices)


def difficulty_of(choices: Mapping[T, Sight | None], right: Collection[T]) -> Difficulty:
    picks = (considered(choices, sight) for sight in Sight)
    shares = (round(100 * sum(each in right for each in pick) / len(pick)) for pick in picks)
    # A ring can be harmless, with a draw in hand, but seeing more is never taken to be worse.
    blind, one_fan, rings = accumulate(shares, max)
    return blind, one_fan, rings
