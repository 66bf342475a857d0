"""The Share or open dialog, and the look at a pasted board before it opens."""

from __future__ import annotations

from clover.activities.actions import Action
from clover.errors import CloverError
from clover.game.drafts import Draft
from clover.game.links import Link
from clover.game.pastes import read_paste
from clover.position import Fan
from clover.rules import GAMES
from clover.words.games import Title
from clover.words.page import Panel
from ui import dialogs, dom, words
from ui.app import App
from ui.dom import Element


def install(app: App) -> None:
    Sharing(app)


class Sharing:
    def __init__(self, app: App) -> None:
        self._app = app
        self._draft: Draft
        app.bind(
            {
                Action.SHARE: lambda _: self._show(),
                Action.PASTE: lambda _: self._paste(),
                Action.AMEND: self._amend,
                Action.OPEN_DRAFT: lambda _: self._open_draft(),
            }
        )

    def _show(self) -> None:
        dom.write("copy-status")
        dom.write("pasted-fault")
        dom.by_id("copied").hidden = True
        dialogs.show("share")

    async def _paste(self) -> None:
        rules = GAMES[self._app.position.rules.id]
        try:
            found = read_paste(str(dom.by_id("pasted").value), rules)
            dom.write("pasted-fault")
            if isinstance(found, Draft):
                self._draft = found
                self._fill()
                dialogs.show("draft", on_top=True)
            else:
                await self._open(found if isinstance(found, str) else f"{rules.id}/{found}")
        except CloverError as error:
            dom.write("pasted-fault", words.fault(error))

    async def _open_draft(self) -> None:
        if position := self._draft.position:
            await self._open(str(Link(position, None)))

    async def _open(self, link: str) -> None:
        self._app.returns_to = self._app.game.address
        await self._app.house.doors.open(link)
        dom.by_id("pasted").value = ""
        dialogs.close_all()

    def _amend(self, choice: str) -> None:
        draft, (what, _, value) = self._draft, choice.partition(" ")
        if what == "game":
            self._draft = draft.with_game(GAMES[value])
        elif what == "draw":
            self._draft = draft.with_draw(value == "unused")
        else:
            self._draft = draft.with_redeals(int(value)) if what == "redeals" else draft.turned()
        self._fill()

    def _fill(self) -> None:
        draft, rules = self._draft, self._draft.rules
        games = (dom.make("option", Title.GAME(game=g), value=f"game {g.id}") for g in draft.games)
        menu = dom.by_id("draft-game")
        menu.replaceChildren(menu.firstElementChild, *games)
        chosen = {
            "game": None if draft.is_game_open else rules.id,
            "draw": None if draft.can_draw is None else "unused" if draft.can_draw else "used",
            "redeals": draft.redeals,
        }
        for name, value in chosen.items():
            dom.by_id(f"draft-{name}").value = "" if value is None else f"{name} {value}"
        dom.by_id("draft-draw").parentElement.hidden = not rules.has_draw
        dom.by_id("draft-redeals").parentElement.hidden = not rules.redeals
        dom.by_id("draft-fans").replaceChildren(*(_column(fan) for fan in draft.fans))
        count = sum(draft.home)
        home = Panel.TAKEN_HOME(count=count, cards=draft.home_tops) if count else Panel.NONE_HOME()
        dom.write("draft-home", home)
        dom.by_id("draft-open").disabled = draft.position is None


def _column(fan: Fan) -> Element:
    return dom.make("span", *map(words.chip, fan))
