"""The coach, the deals and the puzzles as plain calls. `clover` exports every one.

Each raises `UndecidedError` if its time limit passes. If the solver runs out of room, `judge` gives
`unknown` for that move, and the others raise it too.
"""

from __future__ import annotations

from collections.abc import Iterable
from datetime import date, datetime
from itertools import chain
from typing import NamedTuple, TypeVar

from clover.analysis import deal_search, explaining
from clover.analysis.explanation import Explanation
from clover.analysis.grading import level_of
from clover.analysis.level import Level
from clover.analysis.mistakes import Mistake, mistakes_along
from clover.analysis.odds import keeps_odds
from clover.analysis.principles import Principle
from clover.analysis.puzzles import Puzzle, make
from clover.analysis.themes import TOP_GRADE
from clover.errors import CloverError, UndecidedError, quote
from clover.game.history import History
from clover.game.links import Link, reading
from clover.moves import Move
from clover.position import Position
from clover.rules import Rules, find_rules
from clover.solver import comes_out
from clover.solver.judging import verdicts_after, worth
from clover.tasks import Task, finish
from clover.verdict import Verdict
from clover.words.moves import Refusal

__all__ = [
    "Explanation",
    "Finding",
    "Level",
    "Principle",
    "Puzzle",
    "daily_deal",
    "difficulty",
    "explain",
    "judge",
    "puzzle",
    "review",
]

T = TypeVar("T")


class Finding(NamedTuple):
    """One mistake of a game."""

    number: int
    """Which move, counted from 1."""
    position: Position
    """The one that it was made from."""
    move: Move
    explanation: Explanation


def judge(position: Position, time_limit: float = 10) -> dict[Move, Verdict]:
    """The verdict after each legal move."""
    return _answer(verdicts_after(position.checked()), time_limit)


def explain(position: Position, move: Move | str, time_limit: float = 10) -> Explanation | None:
    """Why the move is a mistake; None if it is none."""
    return _answer(explaining.explain(position.checked(), _as_move(move)), time_limit)


def review(
    start: Position | str, moves: Iterable[Move | str] = (), time_limit: float = 60
) -> list[Finding]:
    """The mistakes among some moves from a position, or among those of a link."""
    return _answer(reviewing(start, moves), time_limit)


def difficulty(position: Position, time_limit: float = 10) -> Level | None:
    """`easy`, `medium` or `hard`; None for a deal that New deal would not offer as winnable."""
    return _answer(_difficulty(position.checked()), time_limit)


def daily_deal(game: str | Rules, day: date | str | None = None) -> int:
    """The number of a day's deal: today's, unless a date or `2027-01-31` is given."""
    try:
        moment = datetime.fromisoformat(str(date.today() if day is None else day).strip())
    except ValueError:
        raise CloverError(f"{quote(str(day))} is not a day like 2027-01-31") from None
    return finish(deal_search.daily(find_rules(game), moment.date())).number


def puzzle(game: str | Rules, grade: int = 3, seed: int | None = None) -> Puzzle:
    """An endgame that can be won, in which the natural move loses. A seed always gives the same."""
    if not 1 <= grade <= TOP_GRADE:
        raise CloverError(f"grades run from 1 to {TOP_GRADE}")
    made = _answer(make(find_rules(game), grade, seed), 60)
    return made._replace(explanation=_answer(explaining.with_refutation(made.explanation), 60))


def _as_move(move: Move | str) -> Move:
    return Move.parse(move) if isinstance(move, str) else move


def _answer(task: Task[T], time_limit: float) -> T:
    try:
        return finish(task, time_limit)
    except TimeoutError:
        raise UndecidedError(f"no answer within {time_limit:g} s") from None


def _difficulty(position: Position) -> Task[Level | None]:
    return (yield from level_of(position)) if (yield from comes_out(position)) else None


def reviewing(start: Position | str, moves: Iterable[Move | str]) -> Task[list[Finding]]:
    """`review` as a task. Reading a long game is slow too, so that is part of it."""
    link = (yield from reading(start)) if isinstance(start, str) else Link(start.checked(), None)
    history = History(link.start)
    for number, each in enumerate(chain(link.moves, moves), 1):
        yield
        try:
            history.add([_as_move(each)])
        except CloverError as error:
            raise type(error)(Refusal.AT_MOVE(number=number, cause=error.cause)) from None
    findings = []
    for _, number, position, move, _, _ in (yield from _mistakes(history)):
        if found := (yield from explaining.explain_mistake(position, move)):
            found = yield from explaining.with_refutation(found)
            findings.append(Finding(number, position, move, found))
    return findings


def _mistakes(history: History) -> Task[list[Mistake]]:
    inquiry = mistakes_along(history.steps, history.path(history.cursor))
    worths: dict[Position, int] = {}
    try:
        position = next(inquiry)
        while True:
            yield
            if position not in worths:
                worths[position] = yield from worth(position)
            position = inquiry.send(worths[position])
    except StopIteration as stop:
        found: list[Mistake] = stop.value
    mistakes = []
    for each in found:
        mistakes += [] if (yield from keeps_odds(each.position, each.move)) else [each]
    return mistakes
