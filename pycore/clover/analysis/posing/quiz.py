"""A question about a table, as a value."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from clover.analysis.principles import Principle
from clover.analysis.themes import Theme
from clover.cards import Card
from clover.moves import Move
from clover.position import Position
from clover.verdict import Verdict

Answer: TypeAlias = Move | Card | Verdict | int


class Quiz(NamedTuple):
    """It follows from its position and its theme, so a link holds those and gives nothing away."""

    position: Position
    theme: Theme
    choices: tuple[Answer, ...]
    """With none, the answer is a card or a move on the table."""
    answers: tuple[Answer, ...]
    """Every right one. For `win`, which is played out, the builds that keep the win."""
    subject: Card | None = None
    """The card that the question names."""
    trap: Move | None = None
    """The losing move that it turns on."""
    instead: Move | None = None
    idea: Principle | None = None
    span: int = 0
    """How far one has to look: the fans of its ring, and two more for a dilemma."""


class Wish(NamedTuple):
    """What is asked of the generator."""

    theme: Theme
    grade: int
    idea: Principle | None = None
    span: int | None = None
    """Exactly this, instead of what the grade would have."""
