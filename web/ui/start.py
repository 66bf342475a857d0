"""Builds the page's parts, joins its controls to them, and takes over from the first paint."""

from __future__ import annotations

import asyncio
from datetime import UTC, datetime, timedelta, timezone

from pyscript import document, window
from pyscript.ffi import create_proxy

from clover.play.game import Game
from clover.play.links import Link, game_named
from clover.play.saves.profile import Profile
from clover.play.session import Session
from clover.play.table.scene import table_key
from ui import dialogs, dom, records
from ui.app import App
from ui.coaching import Coaching
from ui.dealing import Dealing
from ui.demo import Demo
from ui.dom import Event
from ui.fans import Fans
from ui.keyboard import Keyboard
from ui.lifecycle import Lifecycle
from ui.offline import Offline
from ui.pointer import Pointer
from ui.review import Review
from ui.settings import SettingsDialog
from ui.sharing import Sharing, link_in_address
from ui.storage import BrowserStorage


def start() -> App:
    link, fault = link_in_address()
    named = game_named(window.location.hash)
    first = Link.parse(window.clover.first.address)
    welcome = Game.dealt(first.start.rules, first.number or 1)
    app = App(Session(Profile(BrowserStorage()), welcome, _now, link))
    _assemble(app)
    app.changed()
    dom.by_id("root").setAttribute("data-state", "ready")
    if fault:
        app.messages.notice(fault)
    if named:
        app.act("switch", named.id)
    _take_over_input(app)
    dom.spawn(_start_in_background(app))
    return app


def _now() -> datetime:
    date = window.Date.new()
    zone = timezone(timedelta(minutes=-date.getTimezoneOffset()))
    return datetime.fromtimestamp(date.getTime() / 1000, UTC).astimezone(zone)


def _assemble(app: App) -> None:
    Lifecycle(app)
    Pointer(app)
    Keyboard(app)
    Fans(app)
    Dealing(app)
    Sharing(app)
    SettingsDialog(app)
    coaching = Coaching(app)
    Demo(app, coaching)
    Review(app, coaching)
    app.actions |= {
        "menu": lambda _: dialogs.show("menu"),
        "keys": lambda _: dialogs.show("keys"),
        "help": lambda _: _show_help(app),
        "records": lambda _: records.show(app),
    }
    dialogs.install()
    dom.listen(document, "click", lambda event: _clicked(app, event))
    dom.listen(document, "submit", lambda event: _submitted(app, event, "data-submit"))
    dom.listen(document, "change", lambda event: _submitted(app, event, "data-change"))


def _clicked(app: App, event: Event) -> None:
    if control := event.target.closest("[data-action]"):
        if control.closest("#menu-dialog"):
            dialogs.close_all()
        app.act(control.getAttribute("data-action"), control.getAttribute("data-value") or "")


def _submitted(app: App, event: Event, attribute: str) -> None:
    if action := event.target.getAttribute(attribute):
        event.preventDefault()
        app.act(action)


def _show_help(app: App) -> None:
    for section in document.querySelectorAll("[data-for]"):
        section.toggleAttribute("data-shown", section.getAttribute("data-for") == app.game.rules.id)
    dialogs.show("help")


def _take_over_input(app: App) -> None:
    """Play what was tapped while Python was starting, if it was tapped on this very table."""
    same_table = window.clover.shown == table_key(app.game)
    for card in document.querySelectorAll("[data-waiting]"):
        card.removeAttribute("data-waiting")
    for action, _, value in (entry.partition(" ") for entry in window.clover.queue):
        if same_table or action != "tap":
            app.act(action, value)
    window.clover.act = create_proxy(app.act)


async def _start_in_background(app: App) -> None:
    # A moment later: two interpreters starting together slow the page by half.
    await asyncio.sleep(0.05)
    starting = app.solver.start()
    await Offline(app).register()
    await starting
    app.act("settle")
    app.act("rate-ahead")
