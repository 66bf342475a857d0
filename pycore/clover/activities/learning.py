"""A lesson is played and not read, on small real positions. It touches no record."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from typing import Any

from clover.activities.actions import Action, Offers
from clover.activities.activity import Heading, Placard
from clover.activities.advice import Advice
from clover.activities.aside import Aside
from clover.activities.desk import Desk
from clover.activities.exercises import Exercise, Prompting, lesson_of
from clover.activities.handling import card_offers, run_offers, stop_drawing
from clover.analysis.labels import narrate
from clover.analysis.mistakes import WIN
from clover.errors import IllegalMoveError
from clover.game.history import History
from clover.moves import REDEAL, Move
from clover.profile.changes import Change, Changed
from clover.rules import Rules
from clover.verdict import Verdict
from clover.words.games import Button
from clover.words.learning import Lesson


class Learning(Aside):
    name = "lesson"
    leave_label = Button.SKIP()
    pace = 1.1
    """Seconds in which to watch the last cards of an exercise go home."""

    def __init__(self, desk: Desk, rules: Rules, number: int = 0) -> None:
        self._rules, self._exercises, self._number = rules, lesson_of(rules), number
        super().__init__(desk, self._exercise.start)

    @property
    def _exercise(self) -> Exercise:
        return self._exercises[self._number]

    @property
    def _prompting(self) -> Prompting | None:
        """None once the player has left the script, or come to its end."""
        history, script = self.history, self._exercise.script
        made = [history.steps[step].moves[0] for step in history.path(history.cursor)[1:]]
        is_on = made == [each.move for each in script[: len(made)]]
        return script[len(made)] if is_on and len(made) < len(script) else None

    @property
    def heading(self) -> Heading:
        progress = Lesson.PROGRESS(number=self._number + 1, total=len(self._exercises))
        return Heading(Lesson.TITLE(game=self._rules), progress)

    @property
    def placard(self) -> Placard:
        return Placard(self._exercise.rule)

    def offers(self) -> Offers:
        if self._exercise.is_lost:
            return dict.fromkeys((Action.REWIND, Action.UNDO), lambda _: self._begin(+1))
        if self.position.is_won or self.advice.verdict == Verdict.LOST:
            return {}
        offers = card_offers(self.desk, self.play) | self.travel_offers()
        if not self._exercise.is_only:
            offers |= run_offers(self.desk, self.play_run)
        if self._exercise.script[0].move != REDEAL:
            offers.pop(Action.REDEAL, None)
        return offers | {Action.HINT: lambda _: self._hint()}

    def saved(self) -> dict[str, Any]:
        return super().saved() | {"game": self._rules.id, "number": self._number}

    def play(self, move: Move) -> None:
        exercise = self._exercise
        if not exercise.is_only:
            super().play(move)
        elif move == exercise.script[0].move:
            # The next exercise starts from the table that this move leaves.
            self._begin(+1, Changed(Change.MOVE, narrate(self.position, [move]), (move,)))
        else:
            raise IllegalMoveError(self.position.objection(move) or Lesson.ONLY())

    def resume(self) -> None:
        desk, prompting = self.desk, self._prompting
        if prompting is None:
            desk.advise(Advice((Lesson.WELL_DONE() if self.position.is_won else Lesson.FINISH(),)))
            desk.think(self._follow())
        elif self._exercise.is_lost:
            desk.advise(Advice((prompting.words,), Verdict.LOST, suggests=(Action.REWIND,)))
        else:
            words = (desk.page.is_keyed and prompting.by_keys) or prompting.words
            desk.advise(Advice((words,), hint=prompting.move))

    def _hint(self) -> None:
        if move := self.advice.hint:
            self.play(move)
        else:
            stop_drawing(self.desk)
            self.desk.think(self._mark())

    async def _mark(self) -> None:
        if line := (await self.desk.solver.solve(self.position.as_last_round())).line:
            self.desk.advise(replace(self.advice, hint=line[0]))
        else:
            await self._follow()

    async def _follow(self) -> None:
        if self.position.is_won:
            await asyncio.sleep(self.pace)
            self._begin(+1)
        elif await self.desk.solver.worth(self.position) < WIN:
            self.desk.advise(Advice((Lesson.AGAIN(),), Verdict.LOST))
            await asyncio.sleep(2 * self.pace)
            self._begin(0)

    def _begin(self, further: int, changed: Changed | None = None) -> None:
        if self._number + further == len(self._exercises):
            self.desk.leave()
            self.desk.advise(Advice((Lesson.DONE(),), suggests=(Action.COURSE,)))
            return
        self._number += further
        self._history = History(self._exercise.start)
        self.desk.moved(changed or Changed(Change.TRAVEL))
