"""The settings dialog."""

from __future__ import annotations

import json
from dataclasses import asdict, replace

from pyscript import window

from clover.activities.actions import Action
from clover.profile.changes import Change
from clover.profile.saves import formats
from clover.words.page import Panel
from ui import dialogs, dom
from ui.app import App


def install(app: App) -> None:
    def values() -> dict[str, object]:
        """By control. That for deals is of the game in hand."""
        settings = app.session.profile.settings
        found = asdict(settings) | {"deals": settings.deals_of(app.game.rules.id)}
        del found["levels"], found["folded_menu"]
        return found

    def fill() -> None:
        dom.write("deals-note", Panel.DEALS_OF(game=app.game.rules))
        for name, value in values().items():
            setattr(dom.by_id(f"setting-{name}"), _property(value), value)

    def show() -> None:
        fill()
        dom.by_id("backup-status").textContent = ""
        dialogs.show("settings")

    def save() -> None:
        chosen = {
            name: getattr(dom.by_id(f"setting-{name}"), _property(value))
            for name, value in values().items()
        }
        old, new = app.session.profile.settings, formats.read_settings(chosen)
        others = replace(new, deals=old.deals, levels=old.levels, folded_menu=old.folded_menu)
        app.session.change_settings(others.with_deals(app.game.rules.id, new.deals))

    def fold_menu() -> None:
        settings = app.session.profile.settings
        app.session.change_settings(replace(settings, folded_menu=not settings.folded_menu))

    # Desktops and Firefox have `vibrate` too, and it does nothing there.
    agent = str(window.navigator.userAgent)
    can_shake = (
        hasattr(window.navigator, "vibrate") and "Android" in agent and "Firefox" not in agent
    )
    dom.by_id("vibration-row").hidden = not can_shake
    letters = json.loads(window.JSON.stringify(window.language.letters)).values()
    dom.by_id("letters-row").hidden = not letters
    dom.by_id("own-letters").textContent = " ".join(letters)
    app.bind({Action.SETTINGS: lambda _: show(), Action.SETTING: lambda _: save()})
    app.bind({Action.FOLD_MENU: lambda _: fold_menu()})
    app.on(Change.SETTINGS, lambda _: fill())


def _property(value: object) -> str:
    return "checked" if isinstance(value, bool) else "value"
