"""Hint, Rewind and Watch me. An answer for a position the player has left is never shown."""

from __future__ import annotations

import asyncio

from clover.play.coach import Advice, Coach, Mistake, nudge
from clover.play.phrases import describe, sentence
from clover.solver import Verdict
from ui import dom
from ui.app import App
from ui.solver import SolverDownError


class Coaching:
    def __init__(self, app: App) -> None:
        self._app = app
        self.coach = Coach(app.oracle)
        self._task: asyncio.Future[None] | None = None
        self._hint_pending = False
        app.actions |= {"hint": lambda _: self.hint(), "rewind": lambda _: self._rewind()}
        app.on_change.append(self._changed)

    def hint(self) -> None:
        app = self._app
        if move := app.messages.advice.hint:
            app.play(move)
        elif not app.position.is_won and not self._hint_pending:
            self._consult(with_hint=True)

    def return_to(self, mistake: Mistake) -> None:
        """Go to the position before a mistake, and mark the move not to repeat."""
        app = self._app
        with app.session.changing() as game:
            game.go_back(mistake.step, mistake.tip)
            game.helped = True
        app.changed()
        self.cancel()
        text = f"You can still win from here. Avoid {describe(mistake.position, mistake.move)}."
        app.advise(Advice(text, Verdict.WINNABLE), avoid=mistake.move)

    def think(self) -> None:
        text = "Thinking…" if self._app.solver.is_ready else "The solver is still starting…"
        self._app.advise(Advice(text, "thinking"))

    def cancel(self) -> None:
        self._hint_pending = False
        if self._task:
            self._task.cancel()
            self._task = None

    def _rewind(self) -> None:
        if mistake := self._app.messages.advice.mistake:
            self.return_to(mistake)

    def _changed(self) -> None:
        app = self._app
        self.cancel()
        if app.session.profile.settings.watch and not app.position.is_won:
            self._consult(with_hint=False)
        else:
            app.advise(nudge(app.position))

    def _consult(self, with_hint: bool) -> None:
        self.cancel()
        self._hint_pending = with_hint
        self.think()
        self._task = dom.spawn(self._relay(with_hint))

    async def _relay(self, with_hint: bool) -> None:
        app, counted = self._app, False
        try:
            async for advice in self.coach.advise(app.game.history, with_hint):
                if not counted and advice.verdict != Verdict.UNKNOWN:
                    counted = True
                    self._count(with_hint)
                self._hint_pending = False
                app.advise(advice)
        except SolverDownError as error:
            self._hint_pending = False
            # A verdict that has been given stands, even if its explanation never comes.
            if not counted:
                app.advise(Advice(sentence(str(error)), Verdict.UNKNOWN))

    def _count(self, with_hint: bool) -> None:
        """Help counts once it is given, not when it is asked for."""
        if with_hint or not self._app.game.helped:
            with self._app.session.changing() as game:
                game.helped = True
                game.hints += with_hint
