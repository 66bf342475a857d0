"""The browser tests' host and player, set up for measuring."""

import json
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))

from clover.errors import UndecidedError
from clover.profile.saves.fields import encode
from clover.site.assemble import site_files
from clover.worker.questions import Questions
from e2e import chromium
from e2e.host import Host
from e2e.monkey import Monkey
from e2e.player import DESKTOP, PHONE, Player, new_context
from e2e.saved import a_streak_of_one, own_deal, store

__all__ = [
    "DESKTOP",
    "PHONE",
    "Host",
    "Monkey",
    "Player",
    "browser",
    "host_of",
    "hosted",
    "own_deal",
    "phone_owner",
    "profile",
    "question",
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

ASK = """async (question) => {
    const started = performance.now();
    if (!(await solver.sync.ask(0, question))) throw new Error("the worker found no answer");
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


def host_of(folder: Path) -> Host:
    files = (path for path in folder.rglob("*") if path.is_file())
    return Host({p.relative_to(folder).as_posix(): p.read_bytes() for p in files}, compress=True)


def profile(count: int) -> dict[str, str]:
    """So many wins of Clover Leaf, an hour apart. Each has moves: those of one real win."""
    won = {key.partition("/")[0]: json.loads(text) for key, text in a_streak_of_one().items()}
    texts, now = {}, int(time.time() * 1000)
    for n in range(count):
        names = {"id": f"{n:012x}", "number": str(n + 1000)}
        texts[f"result/{n:012x}"] = encode(won["result"] | names | {"ended": now - n * 3_600_000})
        address = {"address": f"clover-leaf/{n + 1000}"}
        texts[f"moves/{n:012x}"] = encode(won["moves"] | names | address)
    return texts


def question(name: str, *given: object) -> str:
    """One of `Questions`, as the page sends it to its worker."""
    sent = []

    async def send(text: str) -> str:
        sent.append(text)
        return ""

    with suppress(UndecidedError):
        getattr(Questions(send), name)(*given).send(None)
    return sent[0]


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
    """Gives the seconds that the site's worker takes to answer a question of `Questions`."""
    with browser() as launched, visitor(launched, hosted()) as player:
        page = settled(player.open()).page
        yield lambda *asked: page.evaluate(ASK, question(*asked))
