"""Show me: the solver plays on in what lies beneath, so the player can take over where it stops."""

from __future__ import annotations

import asyncio
from collections.abc import Callable

from clover.activities import rounds
from clover.activities.actions import Action, Offers
from clover.activities.activity import Activity, Heading
from clover.activities.advice import Advice
from clover.activities.desk import Desk
from clover.analysis.aims import hint_for
from clover.errors import UndecidedError
from clover.game.history import History
from clover.moves import Move
from clover.words.games import Button, Title


class Showing(Activity):
    name = "show"
    leave_label = Button.STOP()
    pace = 1.0
    """Seconds for which each move is marked before it is played."""

    def __init__(self, desk: Desk, play: Callable[[Move], None]) -> None:
        self._desk, self._beneath, self._play = desk, desk.top, play
        self.covers_game = self._beneath.covers_game

    @property
    def history(self) -> History:
        return self._beneath.history

    @property
    def is_promised(self) -> bool:
        return self._beneath.is_promised

    @property
    def heading(self) -> Heading:
        return Heading(Title.SHOW_ME(), self._beneath.heading.subtitle)

    def offers(self) -> Offers:
        return {Action.PAUSE: lambda _: self._pause(), Action.STEP: lambda _: self._step()}

    def resume(self) -> None:
        self.advice = Advice(suggests=(Action.PAUSE, Action.STEP))
        self._desk.think(self._go_on())

    def _pause(self) -> None:
        self.is_paused = not self.is_paused
        self.resume()

    def _step(self) -> None:
        self.is_paused = True
        self._desk.think(self._go_on(at_once=True))

    async def _go_on(self, at_once: bool = False) -> None:
        desk, position = self._desk, self.position
        try:
            result = await rounds.course(desk.solver, self.history, self.is_promised)
        except UndecidedError:
            desk.leave()
            raise
        if not result.line:
            desk.leave()
            desk.act(Action.CHECK)
            return
        hint, move = hint_for(position, result.line), result.line[0]
        desk.advise(Advice((hint,), result.verdict, move, suggests=(Action.PAUSE, Action.STEP)))
        if not self.is_paused:
            await asyncio.sleep(self.pace)
        if at_once or not self.is_paused:
            self._play(move)
