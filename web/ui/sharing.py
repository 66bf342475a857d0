"""The Share or paste dialog."""

from __future__ import annotations

from clover import notation
from clover.activities import prompts
from clover.activities.actions import Action
from clover.activities.advice import Advice
from clover.errors import CloverError, WhichGameError
from clover.game.links import Link, link_in, read_board
from clover.position import Position
from clover.words.reading import Assumed
from ui import dialogs, dom, words
from ui.app import App


def install(app: App) -> None:
    def show() -> None:
        dom.by_id("copy-status").textContent = dom.by_id("pasted-fault").textContent = ""
        dom.by_id("copied").hidden = True
        dialogs.show("share")

    app.bind({Action.SHARE: lambda _: show(), Action.PASTE: lambda _: _paste(app)})


async def _paste(app: App) -> None:
    field, doors = dom.by_id("pasted"), app.house.doors
    text, app.returns_to = str(field.value), app.game.address
    try:
        if found := link_in(text):
            await doors.open(found)
        elif link := await _board(app, text):
            await doors.go_to(link)
            if app.game.rules.redeals and not notation.says_redeals(text):
                app.desk.advise(Advice((Assumed.NO_REDEALS(),)))
        else:
            return
    except CloverError as error:
        dom.write("pasted-fault", words.fault(error))
        return
    field.value = ""
    dialogs.close_all()


async def _board(app: App, text: str) -> Link | None:
    try:
        return read_board(text, app.game.rules)
    except WhichGameError as error:
        choice = await app.ask(prompts.which_game(error.games))
        return Link(Position.parse(text, error.games[choice - 1]), None) if choice else None
