"""The settings dialog."""

from __future__ import annotations

from dataclasses import asdict

from pyscript import window

from clover.activities.actions import Action
from clover.profile.changes import Change
from clover.profile.saves import formats
from ui import dialogs, dom
from ui.app import App


def install(app: App) -> None:
    def fill() -> None:
        for name, value in asdict(app.session.profile.settings).items():
            setattr(dom.by_id(f"setting-{name}"), _property(value), value)

    def show() -> None:
        fill()
        dom.by_id("backup-status").textContent = ""
        dialogs.show("settings")

    def save() -> None:
        chosen = {
            name: getattr(dom.by_id(f"setting-{name}"), _property(value))
            for name, value in asdict(app.session.profile.settings).items()
        }
        app.session.change_settings(formats.read_settings(chosen))

    # Desktops and Firefox have `vibrate` too, and it does nothing there.
    agent = str(window.navigator.userAgent)
    can_shake = (
        hasattr(window.navigator, "vibrate") and "Android" in agent and "Firefox" not in agent
    )
    dom.by_id("vibration-row").hidden = not can_shake
    app.bind({Action.SETTINGS: lambda _: show(), Action.SETTING: lambda _: save()})
    app.on(Change.SETTINGS, lambda _: fill())


def _property(value: object) -> str:
    return "checked" if isinstance(value, bool) else "value"
