"""Lessons that are played and not read, on small real positions. They touch no record."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import Any, NamedTuple

from clover.activities.actions import Action, Offers
from clover.activities.activity import Heading
from clover.activities.advice import Advice
from clover.activities.aside import Aside
from clover.activities.desk import Desk
from clover.activities.handling import card_offers, stop_drawing
from clover.cards import RANKS, Card, Suit
from clover.errors import IllegalMoveError
from clover.game.history import History
from clover.messages import Message
from clover.moves import Move
from clover.position import Position
from clover.profile.changes import Change, Changed
from clover.rules import Rules
from clover.verdict import Verdict
from clover.words.games import Button
from clover.words.learning import Lesson


class Exercise(NamedTuple):
    fans: str
    """Bottom card first, with `/` between fans."""
    thoughts: tuple[Message, ...]
    move: str
    """The move that is marked. With none, the exercise is to press Rewind."""
    is_only: bool = False
    """No other move is taken, and this one ends the exercise. Any other ends with a win."""
    is_last_round: bool = False


FIRST_LESSON = (
    Exercise("KC JC / QC / AH 2H", (Lesson.TAP(), Lesson.GOAL()), "JC>home"),
    Exercise("JS QS / KS", (Lesson.COVERED(),), "QS>2"),
    Exercise("JC QC KC / -", (Lesson.EMPTY(),), "KC>2"),
    Exercise("TS QS / JS / KS", (Lesson.TRAP(),), "JS>1", is_only=True),
    Exercise("TS QS JS / - / KS", (Lesson.LOST(),), ""),
    Exercise("TS QS / JS / KS", (Lesson.REWOUND(),), "QS>3"),
)
_DRAW = (Exercise("JC KC QC / -", (Lesson.DRAW(),), "JC>top"),)
_PLAYED_DRAW = (Exercise("JC KC QC", (Lesson.PLAYED_DRAW(),), "JC>home", is_last_round=True),)
_REDEAL = (
    Exercise("JC KC QC / QS KS / KH", (Lesson.FINISH_ROUND(),), "KH>home", is_only=True),
    Exercise("JC KC QC / QS KS", (Lesson.REDEAL(),), "redeal"),
)
_REDEAL_SHUFFLE = 1


def rule_lesson(rules: Rules) -> tuple[Exercise, ...]:
    """The exercise or two that show what is special to a game, if anything needs trying."""
    if rules.has_draw:
        return _PLAYED_DRAW if rules.draw_plays else _DRAW
    return _REDEAL if rules.redeals else ()


def small_table(rules: Rules, text: str, is_last_round: bool = False) -> Position:
    """These fans and no others, unless a redeal needs the rest. Every other card is home."""
    fans = [tuple(map(Card.parse, fan.replace("-", "").split())) for fan in text.split("/")]
    home = tuple(len(RANKS) - sum(card.suit == s for fan in fans for card in fan) for s in Suit)
    if rules.redeals and not is_last_round:
        fans += [()] * (rules.fan_count - len(fans))
        return Position(rules, tuple(fans), home, rules.has_draw, rules.redeals, _REDEAL_SHUFFLE)
    return Position(replace(rules, fan_count=len(fans)), tuple(fans), home, rules.has_draw)


class Learning(Aside):
    name = "lesson"
    leave_label = Button.SKIP()
    pace = 1.1
    """Seconds in which to watch the last cards of an exercise go home."""

    def __init__(self, desk: Desk, rules: Rules, is_first: bool, number: int = 0) -> None:
        self._rules, self._is_first, self._number = rules, is_first, number
        self._exercises = FIRST_LESSON if is_first else rule_lesson(rules)
        super().__init__(desk, self._start)

    @property
    def _exercise(self) -> Exercise:
        return self._exercises[self._number]

    @property
    def _start(self) -> Position:
        return small_table(self._rules, self._exercise.fans, self._exercise.is_last_round)

    @property
    def heading(self) -> Heading:
        progress = Lesson.PROGRESS(number=self._number + 1, total=len(self._exercises))
        return Heading(Lesson.TITLE(), progress)

    def offers(self) -> Offers:
        if not self._exercise.move:
            return dict.fromkeys((Action.REWIND, Action.UNDO), lambda _: self._begin(+1))
        if self.position.is_won or self.advice.verdict == Verdict.LOST:
            return {}
        offers = card_offers(self.desk, self.play) | self.travel_offers()
        return offers | {Action.HINT: lambda _: self._hint()}

    def saved(self) -> dict[str, Any]:
        facts = {"game": self._rules.id, "is_first": self._is_first, "number": self._number}
        return super().saved() | facts

    def play(self, move: Move) -> None:
        exercise = self._exercise
        is_other = exercise.is_only and move != Move.parse(exercise.move)
        if is_other and not self.position.objection(move):
            raise IllegalMoveError(Lesson.ONLY())
        super().play(move)

    def resume(self) -> None:
        exercise, has_moved = self._exercise, self.history.cursor
        thoughts = exercise.thoughts
        if not exercise.move:
            self.desk.advise(Advice(thoughts, Verdict.LOST, suggests=(Action.REWIND,)))
            return
        self.desk.advise(Advice(thoughts, hint=None if has_moved else Move.parse(exercise.move)))
        if has_moved:
            self.desk.think(self._follow())

    def _hint(self) -> None:
        if move := self.advice.hint:
            self.play(move)
        else:
            stop_drawing(self.desk)
            self.desk.think(self._mark())

    async def _mark(self) -> None:
        if line := (await self.desk.solver.solve(self.position)).line:
            self.desk.advise(replace(self.advice, hint=line[0]))
        else:
            await self._follow()

    async def _follow(self) -> None:
        if self._exercise.is_only:
            self._begin(+1)
        elif self.position.is_won:
            await asyncio.sleep(self.pace)
            self._begin(+1)
        elif await self.desk.solver.verdict(self.position) is Verdict.LOST:
            self.desk.advise(Advice((Lesson.AGAIN(),), Verdict.LOST))
            await asyncio.sleep(2 * self.pace)
            self._begin(0)

    def _begin(self, further: int) -> None:
        if self._number + further == len(self._exercises):
            self.desk.leave()
            self.desk.advise(Advice((Lesson.DONE() if self._is_first else Lesson.RULE_DONE(),)))
            return
        self._number += further
        self._history = History(self._start)
        self.desk.moved(Changed(Change.TRAVEL))
