"""What the coach is saying, with the marks and the buttons that go with it."""

from __future__ import annotations

from dataclasses import dataclass

from clover.activities.actions import Action
from clover.analysis.mistakes import Mistake
from clover.analysis.telling.frames import Frame
from clover.cards import Card
from clover.messages import Message
from clover.moves import Move
from clover.verdict import Verdict
from clover.words.coach import Outlook

THINKING = "thinking"


@dataclass(frozen=True, slots=True)
class Advice:
    thoughts: tuple[Message, ...] = ()
    """They are shown one at a time."""
    verdict: str = ""
    """A `Verdict`, `thinking`, or nothing."""
    hint: Move | None = None
    mistake: Mistake | None = None
    avoid: Move | None = None
    instead: Move | None = None
    """A better move that has been named, though not marked."""
    frame: Frame | None = None
    """The argument to draw."""
    blamed: tuple[Card, ...] = ()
    suggests: tuple[Action, ...] = ()
    """At most two next steps. One that is not on offer is not shown."""
    subject: str = ""
    """The value that they are given."""
    run: tuple[Move, ...] = ()
    """The hint and the moves after it, where they turn a run over."""


SILENCE = Advice()
AT_WORK = Advice((Outlook.THINKING(),), THINKING)
UNDECIDED = Advice((Outlook.UNDECIDED(),), Verdict.UNKNOWN)
