"""Links and pasted positions, out and in."""

from __future__ import annotations

from pyodide.ffi import JsException
from pyscript import window

from clover.errors import CloverError
from clover.play.links import Link, game_named, read_pasted
from clover.play.phrases import sentence
from ui import dialogs, dom
from ui.app import App


def link_in_address() -> tuple[Link | None, str]:
    """The link after `#`, or what is wrong with it."""
    text = str(window.location.hash)
    if len(text) < 2 or game_named(text):
        return None, ""
    try:
        return Link.parse(text), ""
    except CloverError as error:
        return None, sentence(f"That link does not open: {error}")


class Sharing:
    def __init__(self, app: App) -> None:
        self._app = app
        app.actions |= {
            "share": lambda _: self._show(),
            "copy": self._copy,
            "paste": lambda _: self._paste(),
        }
        dom.listen(window, "hashchange", lambda _: self._address_changed())

    def _address_changed(self) -> None:
        app = self._app
        link, fault = link_in_address()
        if link:
            self._open(link)
        elif fault:
            app.messages.notice(fault)
        elif rules := game_named(window.location.hash):
            app.act("switch", rules.id)
        app.show_address()

    def _open(self, link: Link) -> None:
        dialogs.close_all()
        self._app.show(self._app.session.game_at(link))

    def _show(self) -> None:
        dom.by_id("copy-status").textContent = dom.by_id("pasted-fault").textContent = ""
        dom.by_id("copied").hidden = True
        dialogs.show("share")

    async def _copy(self, what: str) -> None:
        game, field = self._app.game, dom.by_id("copied")
        site = window.location.origin + window.location.pathname
        text = str(game.position) if what == "text" else f"{site}#{game.link(what == 'moves')}"
        field.value, field.hidden = text, False
        try:
            await window.navigator.clipboard.writeText(text)
            dom.by_id("copy-status").textContent = "Copied."
        except (JsException, AttributeError):
            field.select()
            dom.by_id("copy-status").textContent = "The browser would not copy it. Here it is:"

    def _paste(self) -> None:
        try:
            link = read_pasted(dom.by_id("pasted").value)
        except CloverError as error:
            dom.by_id("pasted-fault").replaceChildren(*dom.with_suits(sentence(str(error))))
        else:
            dom.by_id("pasted").value = ""
            self._open(link)
