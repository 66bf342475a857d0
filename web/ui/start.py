"""Builds what a first move needs, and takes over from the first paint. `parts` loads the rest."""

from __future__ import annotations

import asyncio
import random
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta, timezone
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from clover.activities import welcome
from clover.activities.actions import Action
from clover.activities.advice import SILENCE, Advice
from clover.analysis.level import Level
from clover.errors import CloverError
from clover.game.game import Game, Origin
from clover.game.links import Link
from clover.profile.changes import Change, Changed
from clover.profile.saves.profile import Profile
from clover.profile.session import Session
from clover.words.games import Greeting
from ui import dialogs, dom, first_paint
from ui.address import Address
from ui.app import App
from ui.controls import Controls
from ui.focus import Focus
from ui.keyboard import Keyboard
from ui.lifecycle import Lifecycle
from ui.pointer import Pointer
from ui.storage import BrowserStorage

_SHORT_LINK = 3000
"""A longer one is read in slices."""


def start() -> None:
    # An interpreter restored from its image would repeat the numbers of every other visit.
    random.seed()
    text = dom.text_of(window.clover.hash())
    first = Link.parse(window.clover.first.address)
    first_game = Game.dealt(first.start.rules, first.number or 1, level=Level.EASY)
    profile = Profile(BrowserStorage())
    is_new = profile.last_slot() is None
    over = first_paint.resumed()
    text = over["game"] if over else text
    link = None if is_new and text == first_game.address else _plain_link(text)
    app = App(Session(profile, first_game, _now, link))
    app.unloaded = _rest(app)
    Lifecycle(app)
    Controls(app)
    Pointer(app)
    Focus(app, Keyboard(app))
    dialogs.install()
    address = Address(app)
    is_open = not text or link is not None or text == app.game.address
    if is_open and not over and not app.session.is_old_win(app.game):
        _begin(app, address, by_link=app.game.origin is not Origin.OWN, is_new=is_new)
    else:
        dom.spawn(_begin_later(app, address, "" if is_open else text, over))


def _plain_link(text: str) -> Link | None:
    """A link that can be opened at once. Any other, or its fault, is left for `Action.OPEN`."""
    try:
        return Link.parse(text) if text and len(text) < _SHORT_LINK and "?" not in text else None
    except CloverError:
        return None


def _now() -> datetime:
    date = window.Date.new()
    zone = timezone(timedelta(minutes=-date.getTimezoneOffset()))
    return datetime.fromtimestamp(date.getTime() / 1000, UTC).astimezone(zone)


def _rest(app: App) -> Iterator[None]:
    from ui.parts import load

    yield from load(app)


async def _begin_later(app: App, address: Address, text: str, over: dict[str, Any] | None) -> None:
    """The table waits for what has yet to be found, so that no other deal flashes by."""
    house = app.house
    try:
        if text:
            await house.doors.follow(text)
        if over:
            await house.restore(over)
        elif not text:
            await house.dealer.move_on()
    finally:
        _begin(app, address, by_link=bool(text), is_new=False)


def _begin(app: App, address: Address, by_link: bool, is_new: bool) -> None:
    desk = app.desk
    if not app.table.is_drawn:
        advice = welcome.greeting(app.session, by_link)
        if advice and is_new and window.matchMedia("(display-mode: standalone)").matches:
            # On iOS an installed app starts with storage of its own.
            thoughts = *advice.thoughts, Greeting.FROM_BROWSER()
            advice = Advice(thoughts, suggests=(*advice.suggests, Action.IMPORT))
        desk.top.advice = advice or SILENCE
        desk.moved(Changed(Change.ACTIVITY), keep_advice=True)
    app.is_ready = True
    address.show()
    dom.by_id("root").removeAttribute("data-coming")
    dom.by_id("root").setAttribute("data-state", "ready")
    _take_over_input(app)
    dom.spawn(_load_the_rest(app))


def _take_over_input(app: App) -> None:
    """Play what was pressed while Python was starting; a tap, only if on this very table."""
    same_table = window.clover.shown == app.house.key
    for card in document.querySelectorAll("[data-waiting]"):
        card.removeAttribute("data-waiting")
    for action, _, value in (entry.partition(" ") for entry in window.clover.queue):
        if same_table or action != Action.TAP:
            app.act(Action(action), value)
    window.clover.act = create_proxy(lambda action, value: app.act(Action(action), value))


async def _load_the_rest(app: App) -> None:
    await asyncio.sleep(0.02)
    for _ in app.unloaded:
        await asyncio.sleep(0)
    from ui.parts import work_in_background

    await work_in_background(app)
