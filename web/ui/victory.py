"""The win: what it says, and when its buttons come alive."""

from __future__ import annotations

import asyncio
import contextlib

from pyscript import document

from clover.errors import UndecidedError
from clover.game.game import Game
from clover.profile.changes import Change
from clover.profile.records import reports
from clover.profile.records.results import Outcome
from clover.profile.records.squares import squares
from ui import dom, words
from ui.app import App

_LEAST_WAIT = 0.45
"""Seconds. Even with no animation, the tail of a double tap must not press a button."""


def install(app: App) -> None:
    victory = Victory(app)
    app.on(Change.TABLE, lambda _: victory.update())
    victory.update()


class Victory:
    def __init__(self, app: App) -> None:
        self._app = app
        self._work: list[asyncio.Future[None]] = []
        self._shown: object = None

    def update(self) -> None:
        app = self._app
        is_won = app.position.is_won and not app.desk.top.covers_game
        if (
            shown := is_won and (app.game.id, app.game.history.cursor, app.game.beat)
        ) == self._shown:
            return
        self._shown = shown
        for work in self._work:
            work.cancel()
        dom.by_id("victory").toggleAttribute("inert", True)
        dom.by_id("victory-daily").hidden = True
        dom.write("victory-rating")
        self._work = [dom.spawn(self._fill()), dom.spawn(self._reveal())] if is_won else []

    async def _fill(self) -> None:
        session, game = self._app.session, self._app.game
        if game.counts and not session.profile.ledger.get(game.id):
            await session.profile.read_all()
        result = session.profile.ledger.get(game.id)
        self._write(first := reports.victory(game, result, None, None))
        self._app.voice.announce(*first.title, *first.manner, *first.figures)
        records = await session.profile.records(game.rules.id)
        self._write(reports.victory(game, result, None, records))
        daily = result if result and result.day and result.outcome is Outcome.WON else None
        if daily and not daily.late:
            _stamp(game, (await session.profile.dailies(session.now())).streak)
        with contextlib.suppress(UndecidedError):
            par = await self._app.desk.solver.ask.par(game.history.start)
            self._write(whole := reports.victory(game, result, par, records))
            if game.rules.redeals:
                from clover.activities.rounds import honours

                perfect = await honours(self._app.desk.solver, game.history)
                self._write(whole._replace(honours=(*whole.honours, *perfect)))
        if daily:
            # Shielded, since leaving the win must not stop the game from being studied.
            await asyncio.shield(dom.spawn(self._app.house.settle()))
            rated = reports.rated(daily, await session.profile.rating(daily.game))
            dom.write("victory-rating", *rated)

    def _write(self, victory: reports.Victory) -> None:
        for name, lines in zip(("title", "manner", "text", "honours"), victory, strict=True):
            dom.by_id(f"victory-{name}").textContent = words.text(*lines, between="\n")

    async def _reveal(self) -> None:
        glide = 0 if dom.is_motion_reduced() else self._app.table.settles_in + 0.3
        await asyncio.sleep(max(glide, _LEAST_WAIT))
        dom.by_id("victory").removeAttribute("inert")
        if document.activeElement.closest("#board"):
            dom.by_id("play-on").focus()


def _stamp(game: Game, streak: int) -> None:
    """A daily deal's win shows the streak, and the squares that Share will send."""
    row, drawn = squares(game.history), dom.by_id("victory-squares")
    drawn.replaceChildren(*(dom.make("i", class_=each.name.lower()) for each in row))
    for name in ("aria-label", "title"):
        dom.set_attribute(drawn, name, reports.squares_aloud(row))
    dom.write("victory-streak", reports.streak(streak))
    dom.by_id("victory-daily").hidden = False
