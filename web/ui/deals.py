"""The controls that choose a deal, and the deal that is got ready unasked."""

from __future__ import annotations

from pyscript import document

from clover.activities import welcome
from clover.profile.changes import Change
from ui import dom
from ui.app import App

_REMINDED = "reminded"


def install(app: App) -> None:
    app.on(Change.GAME | Change.SETTINGS, lambda _: _prepare(app))
    dom.listen(document, "visibilitychange", lambda _: _came_back(app))
    _show_level(app)


async def catch_up(app: App) -> None:
    """What waits on every result having been read."""
    desk, session = app.desk, app.session
    advice = await welcome.daily_reminder(session)
    is_quiet = desk.is_game and not desk.advice.thoughts
    if advice and is_quiet and app.local.note(_REMINDED, str(session.now().date())):
        desk.advise(advice)
    await app.house.settle()


def _show_level(app: App) -> None:
    dom.by_id("level").value = app.session.profile.settings.deals_of(app.game.rules.id)


async def _prepare(app: App) -> None:
    _show_level(app)
    if app.worker.is_ready:
        await app.house.dealer.deal_ahead()


async def _came_back(app: App) -> None:
    """A page may stay open overnight."""
    if not document.hidden and app.desk.is_game:
        if app.session.is_old_win(app.game):
            await app.house.dealer.move_on()
        await catch_up(app)
