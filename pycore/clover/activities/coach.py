"""What the player's requests for help do in a game, and what each one costs."""

from __future__ import annotations

import contextlib
from collections.abc import Coroutine
from dataclasses import replace
from typing import Any

from clover.activities import diagnosis, prompts, rounds
from clover.activities.actions import Action
from clover.activities.advice import AT_WORK, SILENCE, THINKING, Advice
from clover.activities.desk import Desk
from clover.activities.explaining import Explaining
from clover.activities.handling import stop_drawing
from clover.activities.showing import Showing
from clover.analysis.mistakes import WIN, Mistake
from clover.errors import UndecidedError
from clover.moves import REDEAL, Move
from clover.profile.changes import Change, Changed
from clover.verdict import Verdict
from clover.words.coach import Outlook


class Coach:
    def __init__(self, desk: Desk) -> None:
        self._desk, self._session, self._solver = desk, desk.session, desk.solver
        self._asked: Action | None = None
        self._named: set[tuple[int, Move]] = set()
        """Steps and moves of the mistakes that have been pointed out. Hints do not harp on them."""
        desk.listeners.append(self._heard)

    def hint(self) -> None:
        advice = self._desk.advice
        if advice.run:
            self._session.play_run(advice.run, is_coached=True)
        elif advice.hint:
            self._session.play(advice.hint, is_coached=True)
        elif advice.verdict == Verdict.LOST and advice.thoughts and self._asked is Action.HINT:
            # Each further press turns to the next thing that there is to say.
            first, *rest = dict.fromkeys((*advice.thoughts, Outlook.NO_HINT()))
            self._desk.advise(replace(advice, thoughts=(*rest, first)))
        else:
            self._consult(Action.HINT, self._advise(with_hint=True))

    def check(self) -> None:
        """Can I still win? Asked again, it leads on to a nudge, or to the move that lost."""
        suggests = self._desk.advice.suggests
        if self._asked is not Action.CHECK or not suggests:
            self._consult(Action.CHECK, self._check())
        elif Action.NUDGE in suggests:
            self.nudge()
        else:
            self._consult(None, self._advise(with_hint=False))

    def nudge(self) -> None:
        self._consult(Action.NUDGE, self._nudge())

    def watch(self) -> None:
        self._consult(None, self._watch(), Advice(verdict=THINKING))

    def show_me(self) -> None:
        self._consult(Action.SHOW, self._show_me())

    def why(self) -> None:
        desk, mistake = self._desk, self._desk.advice.mistake
        desk.think(Explaining.enter(desk, *diagnosis.to_explain(desk.top.history, mistake)))

    def rewind(self) -> None:
        if mistake := self._desk.advice.mistake:
            self._session.rewind(mistake.step, self._session.game.history.tip)
            self._desk.think(self._rewound(mistake))

    def suggest_way_out(self) -> None:
        """For a player who is stuck. Nothing is said of the cards, so it is no help."""
        self._desk.think(self._suggest_way_out())

    def tell_score(self) -> None:
        """The round is over, so this is no help."""
        self._desk.think(self._add_score())

    def _heard(self, changed: Changed) -> None:
        if changed.kind & Change.GAME:
            self._named.clear()
        if changed.kind & Change.TRAVEL and self._named:
            # A mistake that is taken back and made again is news again.
            history = self._session.game.history
            behind = set(history.path(history.cursor)[:-1])
            self._named = {named for named in self._named if named[0] in behind}

    def _consult(
        self, asked: Action | None, work: Coroutine[Any, Any, None], meanwhile: Advice = AT_WORK
    ) -> None:
        """A question that is already being answered is not asked again."""
        desk = self._desk
        if desk.advice.verdict == THINKING and asked and asked is self._asked:
            work.close()
            return
        stop_drawing(desk)
        self._asked = asked
        desk.think(work)
        desk.advise(meanwhile)

    async def _watch(self) -> None:
        await self._advise(with_hint=False)
        await self._add_score()

    async def _add_score(self) -> None:
        desk = self._desk
        with contextlib.suppress(UndecidedError):
            if said := await rounds.just_ended(self._solver, desk.top.history):
                desk.advise(replace(desk.advice, thoughts=(*said, *desk.advice.thoughts)))

    async def _advise(self, with_hint: bool) -> None:
        desk, history, advice = self._desk, self._session.game.history, SILENCE
        async for fuller in diagnosis.advise(
            self._solver, history, with_hint, desk.top.is_promised
        ):
            if advice is SILENCE:
                self._session.take_help(is_hint=with_hint)
            desk.advise(advice := fuller)
        if advice.verdict == Verdict.LOST:
            return
        # What has been said stands, even if the rest never comes.
        with contextlib.suppress(UndecidedError):
            goes_on = advice.verdict == Verdict.REDEAL
            made = await diagnosis.ways_back(self._solver, history) if goes_on else []
            if mistake := next((m for m in made if (m.step, m.move) not in self._named), None):
                self._named.add((mistake.step, mistake.move))
                desk.advise(self._blaming(advice, mistake))
            elif with_hint and (care := await diagnosis.care(self._solver, history.position)):
                desk.advise(replace(advice, thoughts=(*advice.thoughts, care)))

    def _blaming(self, advice: Advice, mistake: Mistake) -> Advice:
        thoughts = *advice.thoughts, diagnosis.cost_of(mistake, self._desk.position)
        suggests = Action.WHY, Action.REWIND
        return replace(advice, thoughts=thoughts, mistake=mistake, suggests=suggests)

    async def _way_back(self) -> Mistake | None:
        return await diagnosis.way_back(self._solver, self._desk.top.history)

    async def _check(self) -> None:
        desk, position = self._desk, self._desk.position
        verdict = await self._solver.verdict(position)
        self._session.take_help()
        if verdict is Verdict.WINNABLE:
            desk.advise(Advice((Outlook.YES(),), verdict, suggests=(Action.NUDGE,)))
        elif verdict is Verdict.REDEAL:
            outlook = await diagnosis.round_outlook(self._solver, position)
            desk.advise(advice := Advice((outlook,), verdict, suggests=(Action.NUDGE,)))
            odds = await rounds.chances(self._solver, desk.top.history, desk.top.is_promised)
            advice = replace(advice, thoughts=(outlook, *odds))
            mistake = await self._way_back()
            desk.advise(self._blaming(advice, mistake) if mistake else advice)
        else:
            desk.advise(advice := Advice((Outlook.NO(),), verdict))
            mistake = await self._way_back()
            suggests = Action.WHY, Action.REWIND if mistake else Action.NEW
            desk.advise(replace(advice, mistake=mistake, suggests=suggests))

    async def _suggest_way_out(self) -> None:
        with contextlib.suppress(UndecidedError):
            mistake = await self._way_back()
            ending = Action.REVIEW if self._session.game.closed else Action.RESIGN
            suggests = ending, Action.REWIND if mistake else Action.NEW
            self._desk.advise(replace(self._desk.advice, mistake=mistake, suggests=suggests))
        await self._add_score()

    async def _nudge(self) -> None:
        top, solver = self._desk.top, self._solver
        question = await rounds.nudge(solver, top.history, top.is_promised)
        self._desk.advise(Advice((question,), await solver.verdict(top.position)))

    async def _rewound(self, mistake: Mistake) -> None:
        avoid = Outlook.AVOID_REDEAL() if mistake.move == REDEAL else None
        if mistake.before == WIN and not avoid:
            advice = Advice((Outlook.REWOUND(move=mistake.label),), Verdict.WINNABLE)
        else:
            outlook = await diagnosis.round_outlook(self._solver, mistake.position)
            verdict = await self._solver.verdict(mistake.position)
            advice = Advice((avoid or Outlook.AVOID(move=mistake.label), outlook), verdict)
        advice = replace(advice, mistake=mistake, avoid=mistake.move, suggests=(Action.WHY,))
        self._desk.advise(advice)
        with contextlib.suppress(UndecidedError):
            found = await self._solver.explain(mistake.position, mistake.move)
            await self._solver.adopt(mistake.position, found.plan)
            thoughts = *advice.thoughts, found.remedy, found.lesson
            self._desk.advise(replace(advice, thoughts=thoughts, instead=found.instead))

    async def _show_me(self) -> None:
        desk, session, game = self._desk, self._session, self._session.game
        result = await self._solver.solve(game.position)
        if not result.line:
            # There is nothing to show, and so no cost to warn of.
            await self._advise(with_hint=False)
            return
        desk.advise(SILENCE)
        if game.counts and not game.closed:
            wins = result.verdict is Verdict.WINNABLE
            if not await desk.page.ask(prompts.show_me(wins, await session.would_end_streak())):
                return
        session.take_help()
        desk.enter(Showing(desk, session.play_shown), on_top=True)
