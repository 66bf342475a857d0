"""The one door to the lesson, the course and puzzles: what is on offer, and which comes next."""

from __future__ import annotations

import contextlib
import random
from typing import NamedTuple

from clover.activities import welcome
from clover.activities.actions import Action
from clover.activities.advice import SILENCE, Advice
from clover.activities.answering import Answering
from clover.activities.desk import Desk
from clover.activities.exercises import lesson_of
from clover.activities.learning import Learning
from clover.activities.posed import Occasion, Posed, id_of
from clover.activities.solving import Solving
from clover.activities.studying import Studying, is_passed, next_step
from clover.analysis.narrowing import narrowed
from clover.analysis.posing.course import STEPS, Step, game_for, taught_as
from clover.analysis.posing.quiz import Wish
from clover.analysis.posing.weighing import difficulty
from clover.analysis.principles import Principle
from clover.analysis.themes import Theme, themes_for, themes_of
from clover.errors import CloverError
from clover.game.links import Link
from clover.profile import practice
from clover.profile.practice import Slip, Source
from clover.profile.saves.notes import ATTEMPTS, SLIPS
from clover.rules import GAMES, Rules
from clover.words.learning import Posing
from clover.words.page import Notice

MISTAKES = "mistakes"
LEVELS = {"easy": 1, "medium": 4, "hard": 7}
_RESTING = 3
"""A theme does not come again within so many puzzles."""


class Overview(NamedTuple):
    game: Rules
    lesson_steps: int
    passed: frozenset[Step]
    next_step: Step
    grade: int
    mistakes: int


class School:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._notes = desk, desk.session.profile.notes
        self.chance = random.Random()
        self._met: list[tuple[str, Theme]] = []
        """The puzzles of this visit, among them those that were passed over."""

    @property
    def game(self) -> Rules:
        posed = (each.game for each in self._desk.stack if isinstance(each, Posed))
        return next(posed, GAMES[self._desk.position.rules.id])

    async def overview(self) -> Overview:
        await self._desk.session.profile.read_all()
        game, notes = self.game, self._notes
        passed = frozenset(step for step in STEPS if is_passed(notes, step))
        grade, mistakes = practice.grade(notes.all(ATTEMPTS), game.id), len(self._due(game))
        return Overview(game, len(lesson_of(game)), passed, next_step(notes), grade, mistakes)

    def lesson(self) -> None:
        welcome.note_answered(self._desk.session, self.game)
        self._desk.stack[0].advice = SILENCE
        self._desk.enter(Learning(self._desk, self.game))

    async def course(self, chapter: str) -> None:
        """A chapter is named by its id, or by an idea that it teaches."""
        desk = self._desk
        chapter = taught_as(Principle(chapter)) if chapter in set(Principle) else chapter
        with desk.page.working(Notice.DEALING()):
            await desk.session.profile.read_all()
            number = STEPS.index(next_step(self._notes, chapter))
            desk.enter(await Studying.of(desk, self.game, number))

    async def puzzle(self, plan: str, game: Rules | None = None) -> None:
        """A plan is `TOPIC/LEVEL`, and either may be left out.

        A topic is a theme, an idea, or the player's own `mistakes`.
        """
        desk, game = self._desk, game or self.game
        with desk.page.working(Notice.DEALING()):
            await desk.session.profile.read_all()
            posed = self._own(game) if plan == MISTAKES else await self._made(game, plan)
        if posed is None:
            desk.leave(0)
            desk.advise(Advice((Posing.NO_MISTAKES(),), suggests=(Action.PUZZLE,)))
            return
        self._met.append((posed.id, posed.theme))
        desk.enter(posed)

    async def _made(self, game: Rules, plan: str) -> Posed:
        topic, _, level = plan.partition("/")
        idea = taught_as(Principle(topic)) if topic in set(Principle) else None
        themes = themes_for(idea) if idea else [t for t in themes_of(game) if t == topic]
        game = game_for(game, themes[0], idea) if themes else game
        attempts = sorted(self._notes.all(ATTEMPTS), key=lambda attempt: attempt.ended)
        recent = [each.theme for each in attempts] + [theme for _, theme in self._met]
        grade = LEVELS.get(level) or practice.grade(attempts, game.id)
        # That of the empty fan takes a whole table, which is too much to begin with.
        themes = themes or [t for t in themes_of(game) if t is not Theme.EMPTY or grade > 2]
        ages = [[*recent[::-1], *[None] * len(Theme), each].index(each) for each in themes]
        # The longer a theme has been away, the likelier it is.
        least = min(_RESTING, len(themes) - 1)
        (theme,) = self.chance.choices(themes, [max(age + 1 - least, 0) for age in ages])
        wish = Wish(theme, grade, idea)
        known = {each.puzzle for each in attempts} | {name for name, _ in self._met}
        while True:
            quiz = await self._desk.solver.ask.make_quiz(game, wish, self.chance.getrandbits(48))
            if id_of(quiz.position) not in known:
                break
        occasion = Occasion(Source.MADE, plan, wish.grade, quiz.idea, difficulty=difficulty(quiz))
        if theme is Theme.WIN:
            return Solving(self._desk, quiz.position, occasion)
        return Answering(self._desk, quiz, occasion)

    def _due(self, game: Rules) -> list[Slip]:
        """A damaged one must not stand in the way of the others."""
        today, found = self._desk.session.now().date(), []
        for slip in practice.due(self._notes.all(SLIPS), self._notes.all(ATTEMPTS), today):
            with contextlib.suppress(CloverError):
                found += [slip] if slip.game == game.id and Link.parse(slip.link) else []
        return found

    def _own(self, game: Rules) -> Solving | None:
        """One that was passed over goes to the back of the queue."""
        turns = {name: turn for turn, (name, _) in enumerate(self._met, 1)}
        others = (slip for slip in self._due(game) if slip.id != getattr(self._desk.top, "id", ""))
        if (slip := min(others, key=lambda slip: turns.get(slip.id, 0), default=None)) is None:
            return None
        occasion = Occasion(Source.OWN, MISTAKES, None, slip.principle, slip.id)
        return Solving(self._desk, Link.parse(slip.link).start, occasion)


async def linked(desk: Desk, link: Link, occasion: Occasion | None = None) -> Posed:
    # A puzzle looks up its earlier misses, and the mistake that it was made from.
    await desk.session.profile.read_all()
    occasion = occasion or Occasion()
    if link.theme is Theme.WIN:
        return Solving(desk, link.start, occasion)
    is_known = link.theme in themes_of(link.start.rules)
    if not (quiz := is_known and await desk.solver.ask.quiz(narrowed(link.start), link.theme)):
        raise CloverError(Posing.NO_QUESTION())
    return Answering(desk, quiz, occasion)
