"""Builds what a first move needs, and takes over from the first paint. `parts` loads the rest."""

from __future__ import annotations

import asyncio
import gc
import json
import random
import traceback
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta, timezone

from pyscript import document, window
from pyscript.ffi import create_proxy

from clover.activities.actions import Action
from clover.activities.arrival import arrive, last_played
from clover.analysis.level import Level
from clover.game.game import Game
from clover.profile.saves.profile import Profile
from clover.profile.saves.store import Store
from clover.profile.session import Session
from clover.rules import GAMES
from clover.words.games import Greeting
from ui import dialogs, dom, first_paint, words
from ui.address import Address
from ui.app import App
from ui.controls import Controls
from ui.focus import Focus
from ui.keyboard import Keyboard
from ui.lifecycle import Lifecycle
from ui.pointer import Pointer
from ui.storage import IndexedDatabase, LocalStorage


def start() -> None:
    # An interpreter restored from its image would repeat the numbers of every other visit.
    random.seed()
    dom.spawn(_start())


async def _start() -> None:
    try:
        app = await _open()
    except Exception as error:
        window.console.error(traceback.format_exc())
        window.clover.fail(f"{type(error).__name__}: {error}")
        return
    finally:
        gc.freeze()
        gc.enable()
    await asyncio.sleep(0.02)
    for _ in app.unloaded:
        await asyncio.sleep(0)
    from ui.parts import work_in_background

    await work_in_background(app)


async def _open() -> App:
    local = LocalStorage()
    profile = Profile(Store(local, IndexedDatabase(), dom.spawn))
    await profile.store.open()
    words.language.take(json.loads(dom.text_of(await window.clover.words)))
    game, number = window.clover.first.address.split("/")
    first = Game.dealt(GAMES[game], int(number), level=Level.EASY)
    app = App(Session(profile, await last_played(profile, first), _now), local)
    app.unloaded = _rest(app)
    Lifecycle(app)
    text = dom.text_of(window.clover.hash())
    await arrive(app.house, text, first_paint.resumed())
    while text != (text := dom.text_of(window.clover.hash())):
        await app.house.doors.follow(text)
    advice = app.desk.advice
    is_greeted = app.house.is_first_visit and advice.thoughts
    if is_greeted and window.matchMedia("(display-mode: standalone)").matches:
        # On iOS an installed app starts with storage of its own.
        thoughts = *advice.thoughts, Greeting.FROM_BROWSER()
        app.desk.advise(
            replace(advice, thoughts=thoughts, suggests=(*advice.suggests, Action.IMPORT))
        )
    Controls(app)
    Pointer(app)
    Focus(app, Keyboard(app))
    dialogs.install()
    app.begin()
    Address(app).show()
    dom.by_id("root").removeAttribute("data-coming")
    dom.by_id("root").setAttribute("data-state", "ready")
    _take_over_input(app)
    return app


def _now() -> datetime:
    date = window.Date.new()
    zone = timezone(timedelta(minutes=-date.getTimezoneOffset()))
    return datetime.fromtimestamp(date.getTime() / 1000, UTC).astimezone(zone)


def _rest(app: App) -> Iterator[None]:
    from ui.parts import load

    yield from load(app)


def _take_over_input(app: App) -> None:
    """Play what was pressed while Python was starting; a tap, only if on this very table."""
    fans = "-".join("".join(map(str, fan)) for fan in app.position.fans)
    same_table = window.clover.shown in (app.house.key, fans)
    for card in document.querySelectorAll("[data-waiting]"):
        card.removeAttribute("data-waiting")
    for action, _, value in (entry.partition(" ") for entry in window.clover.queue):
        if same_table or action != Action.TAP:
            app.act(Action(action), value)
    window.clover.act = create_proxy(lambda action, value: app.act(Action(action), value))
