"""Why a move was a mistake, as a value."""

from __future__ import annotations

from typing import NamedTuple

from clover.analysis.principles import Principle
from clover.cards import Card
from clover.messages import Message
from clover.moves import Move
from clover.words.coach import Idea


class Explanation(NamedTuple):
    cause: Message
    """What the move did. It is about the position just after it."""
    cards: tuple[Card, ...]
    """The cards that the cause blames."""
    instead: Move
    remedy: Message
    """`instead`, in words."""
    principle: Principle
    refutation: tuple[Move, ...]
    """The best try, from just after the move."""
    is_best: bool
    """It is proved that no play gets more cards home than the refutation."""

    @property
    def reason(self) -> str:
        return str(self.cause)

    @property
    def thoughts(self) -> tuple[Message, ...]:
        return self.cause, self.remedy, Idea.SAID(idea=self.principle.idea)

    def __str__(self) -> str:
        return "\n".join(map(str, self.thoughts))
