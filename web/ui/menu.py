"""What changes in the menu, and the pages of help that it opens."""

from __future__ import annotations

from pyscript import document

from clover.activities.actions import Action
from clover.activities.learning import rule_lesson
from clover.messages import Message
from clover.profile.changes import Change
from clover.profile.records import calendar
from clover.rules import GAMES
from clover.slices import in_slices
from clover.words.games import Title
from clover.words.page import Panel
from ui import dialogs, dom
from ui.app import App


def install(app: App) -> None:
    menu = Menu(app)
    app.bind(
        {
            Action.MENU: lambda _: menu.open(),
            Action.KEYS: lambda _: dialogs.show("keys"),
            Action.HELP: lambda _: _show_help(app),
        }
    )
    app.on(
        Change.GAME | Change.ACTIVITY | Change.SHELF | Change.RESULT, lambda _: menu.refresh_soon()
    )
    app.on(Change.MOVE, lambda _: menu.refresh_soon() if len(app.game.history.steps) == 2 else None)
    dom.listen(document, "visibilitychange", lambda _: menu.refresh_soon())
    menu.refresh_soon()


class Menu:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._is_due = False
        self._listed: list[tuple[str, Message, Message]] = []

    def open(self) -> None:
        self.refresh_soon()
        dialogs.show("menu")

    def refresh_soon(self) -> None:
        if not self._is_due:
            self._is_due = True
            dom.later(0, self._refresh)

    async def _refresh(self) -> None:
        self._is_due, session = False, self._session
        waiting = await in_slices(session.shelf.waiting(session.now().date()))
        listed = [
            (game.id, game.title, Title.GAME(game=game.rules))
            for game in waiting
            if game.id != session.game.id
        ]
        if listed != self._listed:
            self._listed = listed
            buttons = (
                dom.make(
                    "button",
                    dom.make("span", title, dom.make("small", name)),
                    data_action=Action.RESUME,
                    data_value=game_id,
                )
                for game_id, title, name in listed
            )
            dom.by_id("others").replaceChildren(*buttons)
        await self._mark_daily()
        self._app.report_storage()

    async def _mark_daily(self) -> None:
        session = self._session
        now, rules = session.now(), GAMES[self._app.position.rules.id]
        records = await in_slices(session.profile.ledger.records(rules.id, now))
        begun = session.shelf.begun_dailies(rules)
        mark = calendar.mark(now.date(), now.date(), records.dailies, begun)
        dom.set_attribute(dom.by_id("daily-mark"), "data-note", mark.said)
        dom.by_id("daily").setAttribute("data-mark", mark.value)


def _show_help(app: App) -> None:
    rules, template = app.position.rules, dom.by_id("help")
    template.after(template.content)
    for part in document.querySelectorAll("[data-for]"):
        part.toggleAttribute("data-shown", rules.id in part.getAttribute("data-for").split())
    dom.by_id("help-try").hidden = not rule_lesson(rules)
    dom.write("help-try", Panel.TRY_DRAW() if rules.has_draw else Panel.TRY_REDEAL())
    dialogs.show("help")
