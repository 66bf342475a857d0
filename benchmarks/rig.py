"""The browser tests' host and player, set up for measuring."""

import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from clover import GAMES
from clover.game.game import Game
from clover.profile.records.results import DealResult, Outcome
from clover.profile.saves import formats
from clover.profile.saves.ledger import RESULT
from clover.profile.saves.profile import slot_for
from clover.site.assemble import site_files
from e2e import chromium
from e2e.host import Host
from e2e.monkey import Monkey
from e2e.player import DESKTOP, PHONE, Player, new_context
from e2e.saved import store

__all__ = [
    "DESKTOP",
    "PHONE",
    "Host",
    "Monkey",
    "Player",
    "browser",
    "hosted",
    "phone_owner",
    "profile",
    "settled",
    "store",
    "visitor",
    "worker_clock",
]

# Gives the page's worker a name, so that a benchmark can put questions to it as the page does.
_EXPOSE_WORKER = """window.Worker = class extends Worker {
    constructor(script, ...options) {
        super(script, ...options);
        if (String(script).startsWith("blob:")) window.solver = this;
    }
}"""

_ASK = """async (question) => {
    const started = performance.now();
    await solver.sync.ask(0, question);
    return (performance.now() - started) / 1000;
}"""


@contextmanager
def browser() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        print(f"Chromium {launched.version}, headless")
        yield launched


def hosted(stock: bool = False) -> Host:
    return Host(site_files(stock), compress=True)


def profile(results: int) -> dict[str, str]:
    """Storage with Clover Leaf 617 in hand, and so many earlier results of that game."""
    game, now = Game.dealt(GAMES["clover-leaf"], 617), int(time.time() * 1000)
    results = (
        DealResult(f"{n:012x}", game.rules.id, n + 1000, Outcome.WON, now - n, 0, 300, 80, False, None)
        for n in range(results)
    )
    documents = {RESULT + finish.id: formats.write_result(finish) for finish in results}
    documents[slot_for(game)] = formats.write_game(game)
    return {key: fields.encode(document) for key, document in documents.items()}


def settled(player: Player) -> Player:
    """Wait until the page has done all that it does unasked."""
    player.wait("html[data-solver=ready][data-offline][data-quick]")
    return player


@contextmanager
def visitor(browser: Browser, host: Host, *screen: Any, **options: Any) -> Iterator[Player]:
    """A first-time visitor, with animations on."""
    context = new_context(browser, *screen, **{"reduced_motion": "no-preference", **options})
    context.add_init_script(_EXPOSE_WORKER)
    try:
        yield Player(context, host)
    finally:
        context.close()


@contextmanager
def phone_owner(browser: Browser, host: Host) -> Iterator[Player]:
    """A first-time visitor with a profile on disk. A private window keeps no compiled code."""
    phone = {"viewport": {"width": PHONE[0], "height": PHONE[1]}, "has_touch": True}
    launch = browser.browser_type.launch_persistent_context
    with (
        tempfile.TemporaryDirectory() as folder,
        launch(folder, is_mobile=True, **phone, **chromium.options()) as context,
    ):
        yield Player(context, host)


@contextmanager
def worker_clock() -> Iterator[Callable[..., float]]:
    """Gives the seconds that the site's worker takes to answer a question of `play.jobs`."""
    with browser() as launched, visitor(launched, hosted()) as player:
        page = settled(player.open()).page
        yield lambda *question: page.evaluate(_ASK, json.dumps(list(map(str, question))))
