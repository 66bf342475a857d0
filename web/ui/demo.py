"""Show me: plays the winning line out, until any input stops it."""

from __future__ import annotations

import asyncio

from pyscript import window

from clover.moves import Move
from clover.play.coach import Advice
from clover.play.game import Origin
from clover.play.phrases import describe, purpose, sentence
from clover.play.records import Outcome
from clover.solver import Verdict
from ui import dialogs, dom
from ui.app import App
from ui.coaching import Coaching
from ui.dom import Event
from ui.solver import SolverDownError

_PACE = 1.0
"""Seconds for which each move is marked before it is played."""


class Demo:
    def __init__(self, app: App, coaching: Coaching) -> None:
        self._app, self._coaching = app, coaching
        self._line: tuple[Move, ...] = ()
        self._solving: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._paused = self._stepping = False
        app.actions |= {
            "show": lambda _: self._ask(),
            "pause": lambda _: self._pause(not self._paused),
            "step": lambda _: self._step_by_hand(),
        }
        app.on_change.append(self._changed)
        dom.listen(window, "pointerdown", self._input, capture=True)
        dom.listen(window, "keydown", self._input, capture=True)

    async def _ask(self) -> None:
        game = self._app.game
        if game.position.is_won:
            return
        if not game.closed and game.origin is not Origin.PRACTICE:
            cost = ", and it ends your streak" if game.risks_streak else ""
            text = f"Once a move has been played for you, this deal is no longer your win{cost}."
            if not await dialogs.ask("Show the way to win?", text, "Keep playing", "Show the win"):
                return
        self._stop()
        self._coaching.cancel()
        self._coaching.think()
        self._solving = dom.spawn(self._start())

    async def _start(self) -> None:
        try:
            self._line = (await self._coaching.coach.solve(self._app.position)).line
        except SolverDownError as error:
            self._app.advise(Advice(sentence(str(error)), Verdict.UNKNOWN))
            return
        finally:
            self._solving = None
        if not self._line:
            self._coaching.hint()
            return
        with self._app.session.changing() as game:
            game.helped = True
        self._show_controls(True)
        dom.by_id("pause").focus()
        self._pause(False)
        self._mark()

    def _pause(self, paused: bool) -> None:
        self._paused = paused
        dom.by_id("pause").textContent = "Play" if paused else "Pause"
        if self._timer:
            self._timer.cancel()
        self._timer = None if paused or not self._line else dom.later(_PACE, self._step)

    def _step_by_hand(self) -> None:
        self._pause(True)
        self._step()

    def _step(self) -> None:
        app = self._app
        if not self._line:
            return
        if not app.game.closed:
            app.session.give_up(Outcome.LOST)
        self._stepping = True
        try:
            app.play(self._line[0], send_home=False)
        finally:
            self._stepping = False
        self._line = self._line[1:]
        if app.position.is_won:
            self._stop()
        else:
            self._mark()
            self._pause(self._paused)

    def _mark(self) -> None:
        position, move = self._app.position, self._line[0]
        text = sentence(f"{describe(position, move)}: {purpose(position, self._line)}")
        self._coaching.cancel()
        self._app.advise(Advice(text, Verdict.WINNABLE, hint=move))

    def _input(self, event: Event) -> None:
        if not self._line and not self._solving:
            return
        key = getattr(event, "key", " ")
        on_controls = getattr(event.target, "id", "") in ("pause", "step") and key in (" ", "Enter")
        if not on_controls and key not in ("Tab", "Shift"):
            self._stop()
            self._app.changed("Stopped.")

    def _changed(self) -> None:
        if not self._stepping and (self._line or self._solving):
            self._stop()

    def _stop(self) -> None:
        if self._solving:
            self._solving.cancel()
        self._line, self._solving = (), None
        self._pause(True)
        self._show_controls(False)

    def _show_controls(self, shown: bool) -> None:
        dom.by_id("pause").hidden = dom.by_id("step").hidden = not shown
