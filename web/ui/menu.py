"""What changes in the menu, and the pages of help that it opens."""

from __future__ import annotations

from datetime import datetime

from pyscript import document, window

from clover.activities.actions import Action
from clover.profile.changes import Change
from clover.profile.records import reports
from clover.profile.saves.formats import Spine
from clover.rules import GAMES
from clover.words.games import Title
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element


def install(app: App) -> None:
    menu = Menu(app)
    app.bind(
        {
            Action.MENU: lambda _: menu.open(),
            Action.UNFINISHED: lambda _: _show_unfinished(app),
            Action.KEYS: lambda _: dialogs.show("keys"),
            Action.HELP: lambda _: _show_help(app),
        }
    )
    app.on(
        Change.GAME | Change.ACTIVITY | Change.SHELF | Change.RESULT, lambda _: menu.refresh_soon()
    )
    app.on(Change.MOVE, lambda _: menu.refresh_soon() if _has_begun(app) else None)
    dom.listen(document, "visibilitychange", lambda _: menu.refresh_soon())
    menu.refresh_soon()


class Menu:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._is_due = False

    def open(self) -> None:
        self.refresh_soon()
        dialogs.show("menu")

    def refresh_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            dom.later(0, self._refresh)

    async def _refresh(self) -> None:
        self._is_due = False
        session = self._session
        waiting, button = _waiting(self._app), dom.by_id("unfinished")
        button.hidden = not waiting
        dom.write("unfinished", Title.UNFINISHED(count=len(waiting)))
        mark, note = reports.today(await session.profile.dailies(session.now()))
        dom.set_attribute(dom.by_id("daily-mark"), "data-note", note)
        dom.by_id("daily").setAttribute("data-mark", mark.value)


def _has_begun(app: App) -> bool:
    return not app.game.history.before(app.game.history.cursor)


def _waiting(app: App) -> list[Spine]:
    waiting = app.session.shelf.waiting(app.session.now().date())
    return [spine for spine in waiting if spine.id != app.game.id]


def _show_unfinished(app: App) -> None:
    def entry(spine: Spine) -> Element:
        day = datetime.fromtimestamp(spine.touched / 1000, app.session.now().tzinfo).date()
        rules = GAMES[spine.game]
        note = Title.WAITING(game=rules, day=day) if spine.touched else Title.GAME(game=rules)
        name = dom.make("span", spine.title, dom.make("small", note))
        return dom.make("button", name, data_action=Action.RESUME, data_value=spine.id)

    dom.by_id("others").replaceChildren(*map(entry, _waiting(app)))
    dialogs.show("unfinished")


def _show_help(app: App) -> None:
    rules = app.position.rules
    window.clover.addHelp()
    for part in document.querySelectorAll("[data-for]"):
        part.toggleAttribute("data-shown", rules.id in part.getAttribute("data-for").split())
    dialogs.show("help")
