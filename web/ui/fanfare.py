"""Dresses a win for its occasion, and brings the invitation to install."""

from __future__ import annotations

from pyscript import window

from clover.activities.actions import Action
from clover.profile.changes import Change, Changed
from clover.profile.occasions import Installing, flourishes, invite
from ui import dom
from ui.app import App


def install(app: App) -> None:
    is_dressed = False

    def changed(change: Changed) -> None:
        nonlocal is_dressed
        if is_dressed:
            dom.by_id("board").removeAttribute("data-flourish")
        if is_dressed := app.position.is_won and not app.desk.top.covers_game:
            dom.spawn(_dress(app, is_fresh=bool(change.kind & Change.MOVE)))

    app.bind({Action.INSTALL: lambda _: _install(app)})
    app.on(Change.TABLE, changed)
    changed(Changed(Change.GAME))


async def _dress(app: App, is_fresh: bool) -> None:
    game, profile = app.game, app.session.profile
    records = await profile.records(game.rules.id)
    if app.game is game and dom.by_id("board").hasAttribute("data-won"):
        earned = flourishes(profile.ledger.get(game.id), records)
        dom.by_id("board").setAttribute("data-flourish", " ".join(earned))
        if is_fresh and (invitation := invite(profile, way := _way())):
            app.voice.notice(
                invitation, Action.EXPORT if way is Installing.BY_HAND else Action.INSTALL
            )


def _way() -> Installing | None:
    if window.matchMedia("(display-mode: standalone)").matches:
        return None
    if window.clover.installer:
        return Installing.BY_BUTTON
    # Only Safari's engine has `standalone`, and only on a touch screen is there a home screen.
    navigator = window.navigator
    return (
        Installing.BY_HAND
        if hasattr(navigator, "standalone") and navigator.maxTouchPoints
        else None
    )


def _install(app: App) -> None:
    app.voice.dismiss_notice()
    window.clover.installer.prompt()
