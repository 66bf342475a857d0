"""The few ideas that mistakes come down to."""

from __future__ import annotations

from enum import StrEnum

from clover.messages import Message, Sentence
from clover.rules import Building, Rules
from clover.words.coach import Idea, Teaching


class Principle(StrEnum):
    """The value is what is stored."""

    PARENT_FIRST = "parent-first"
    OTHER_WAY = "other-way"
    IN_REACH = "in-reach"
    KEEP_PLACE = "keep-place"
    KEEP_EMPTY = "keep-empty"
    HOLD_BACK = "hold-back"
    SAVE_DRAW = "save-draw"
    FINISH_ROUND = "finish-round"

    @property
    def idea(self) -> Message:
        sentence: Sentence = getattr(Idea, self.name)
        return sentence()

    @property
    def teaching(self) -> Message:
        sentence: Sentence = getattr(Teaching, self.name)
        return sentence()

    @property
    def words(self) -> str:
        return str(self.idea)


def principles_of(rules: Rules) -> list[Principle]:
    """Those that can arise in a game."""
    two_parents = rules.building is not Building.DOWN
    applies = {
        Principle.PARENT_FIRST: True,
        Principle.OTHER_WAY: rules.builds_both_ways,
        Principle.IN_REACH: rules.builds_by_colour,
        Principle.KEEP_PLACE: two_parents,
        Principle.KEEP_EMPTY: bool(rules.fan_starters),
        Principle.HOLD_BACK: rules.builds_by_colour,
        Principle.SAVE_DRAW: rules.has_draw,
        Principle.FINISH_ROUND: bool(rules.redeals),
    }
    return [principle for principle, holds in applies.items() if holds]
