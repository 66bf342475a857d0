"""A step of the course. It is asked until it is answered, and touches no rating."""

from __future__ import annotations

from typing import Any

from clover.activities.actions import Action, Offers
from clover.activities.activity import Heading, Placard
from clover.activities.advice import Advice
from clover.activities.answering import Answering
from clover.activities.desk import Desk
from clover.activities.exercises import building_rule
from clover.activities.posed import Occasion
from clover.analysis.posing.course import STEPS, Step
from clover.analysis.posing.quiz import Quiz
from clover.messages import together
from clover.profile.saves.notes import TOLD, Notes
from clover.rules import Rules
from clover.words.learning import Course, Rule


def is_passed(notes: Notes, step: Step) -> bool:
    return notes.has(TOLD, f"course/{step.id}")


def next_step(notes: Notes, chapter: str = "") -> Step:
    """The first that is not yet passed, of a chapter or of them all; or else the first again."""
    steps = [step for step in STEPS if step.chapter == chapter] or STEPS
    return next((step for step in steps if not is_passed(notes, step)), steps[0])


class Studying(Answering):
    name = "course"

    def __init__(self, desk: Desk, quiz: Quiz, game: Rules, number: int) -> None:
        super().__init__(desk, quiz, Occasion())
        self.game, self._number, self._step = game, number, STEPS[number]

    @staticmethod
    async def of(desk: Desk, game: Rules, number: int) -> Studying:
        step = STEPS[number]
        quiz = await desk.solver.ask.make_quiz(step.rules_for(game), step.wish, step.seed)
        return Studying(desk, quiz, game, number)

    @property
    def heading(self) -> Heading:
        return Heading(Course.TITLE(number=self._number + 1, total=len(STEPS)), self._step.title)

    @property
    def address(self) -> None:
        return None

    @property
    def placard(self) -> Placard:
        rules, said = self.quiz.position.rules, [self._step.brief]
        if rules.id != self.game.id:
            said += [Rule.OTHER_GAME(game=rules)]
            said += [building_rule(rules)] * (rules.building != self.game.building)
            falling = rules.descending - self.game.descending
            said += [Rule.FALLING()] * any(map(self.quiz.position.wanted, falling))
        elif self._step.chapter == "landing":
            said += [building_rule(rules)]
        return super().placard._replace(brief=together(*said))

    def offers(self) -> Offers:
        onward: Offers = {Action.NEXT: lambda _: self.desk.think(self._go_on())}
        return super().offers() | (onward if self.is_right else {})

    def saved(self) -> dict[str, Any]:
        return super().saved() | {"game": self.game.id, "number": self._number}

    def _sharing_offers(self) -> Offers:
        return {}

    def _onward(self) -> tuple[Action, ...]:
        return Action.WHY, Action.NEXT if self.is_right else Action.RETRY

    def _note(self, clean: bool) -> bool:
        if clean:
            self.desk.session.profile.notes.add(TOLD, f"course/{self._step.id}")
        return clean

    async def _go_on(self) -> None:
        desk, notes, number = self.desk, self.desk.session.profile.notes, self._number + 1
        if number == len(STEPS) and all(is_passed(notes, step) for step in STEPS):
            desk.leave()
            desk.advise(Advice((Course.DONE(),), suggests=(Action.PUZZLE,)))
        else:
            number = number if number < len(STEPS) else STEPS.index(next_step(notes))
            desk.enter(await Studying.of(desk, self.game, number))
