"""The longest that any work holds the page after `ready`, and how long the whole of it takes."""

import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Browser

import page_start
import rig
from clover import GAMES

# The browser reports only the tasks of over 50 ms.
_WATCH = """
window.holds = [];
new PerformanceObserver((list) => holds.push(...list.getEntries())).observe({type: "longtask"});
"""
_LONGEST = """() => {
    const after = holds.splice(0).filter(({startTime}) => startTime > marks.ready);
    return Math.max(0, ...after.map(({duration}) => duration));
}"""
_OPEN_RECORDS = """async () => {
    const started = performance.now();
    clover.act("records", "");
    while (!document.querySelector("#records dd")) await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    return performance.now() - started;
}"""


def _records(player: rig.Player) -> str:
    shown = player.page.evaluate(_OPEN_RECORDS)
    player.press("Close")
    return f"figures after {shown:.0f} ms"


def _export(player: rig.Player, file: Path) -> str:
    player.menu("Settings")
    player.export(file)
    player.press("Close")
    return f"{file.stat().st_size / 1e6:.1f} MB"


def _import(player: rig.Player, file: Path) -> str:
    player.menu("Settings")
    # By its path: given the bytes, Playwright would hold the page while it unpacks them.
    player.page.set_input_files("#backup-file", file)
    player.wait("#ask-dialog[open], #settings-dialog:not([aria-busy]) #backup-status:not(:empty)")
    if player.page.locator("#ask-dialog[open]").count():
        player.press("Merge")
    player.wait("#settings-dialog:not([aria-busy])")
    said = player.page.inner_text("#backup-status")
    player.press("Close")
    return said


def _import_past_quota(player: rig.Player, file: Path) -> str:
    origin = {"origin": player.host.origin}
    used = player.page.evaluate("navigator.storage.estimate()")["usage"]
    player.devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": used + 5e6})
    said = _import(player, file)
    player.devtools.send("Storage.overrideQuotaForOrigin", origin)
    return said


def _long_link(player: rig.Player) -> str:
    player.follow("clover-leaf/617/2Ch-2Sh-QHh" + "-QH11-QHh" * 49_998)
    player.wait("#move-count:has-text('99,999')")
    player.click("7C")
    player.wait("#move-count:has-text('100,000')")
    return "opened, and one move made"


def _every_game(player: rig.Player) -> str:
    for game in GAMES:
        player.switch(game).press("Hint")
        player.wait("[data-verdict=winnable], [data-verdict=redeal]")
    return "a new deal and a hint in each"


def report(browser: Browser, runs: int = 1) -> None:
    host, found = rig.hosted(), defaultdict(list)

    def measure(label: str, player: rig.Player, work: Callable[[rig.Player], object]) -> None:
        started = time.monotonic()
        said = work(player)
        seconds, longest = time.monotonic() - started, player.page.evaluate(_LONGEST)
        found[label].append((longest, seconds, f" ({said})" if isinstance(said, str) else ""))

    for _ in range(runs):
        _try_all(browser, host, measure)
    print("\nThe longest hold of each run, in ms; 0 stands for under 50")
    for label, rows in found.items():
        holds = ", ".join(f"{longest:.0f}" for longest, _, _ in sorted(rows))
        _, seconds, note = sorted(rows, key=lambda row: row[1])[runs // 2]
        print(f"{label}: {holds}; the median run takes {seconds:.1f} s{note}")


def _try_all(browser: Browser, host: rig.Host, measure: Callable[..., None]) -> None:
    with rig.visitor(browser, host, rig.PHONE) as player:
        player.context.add_init_script(page_start.WATCH + _WATCH)
        measure("Settling after a first visit", player.open(), rig.settled)
        measure("Eight games", player, _every_game)
        measure("A link of 99,999 moves", player, _long_link)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "backup.json")
        with rig.phone_owner(browser, host) as player:
            player.context.add_init_script(page_start.WATCH + _WATCH)
            rig.settled(rig.store(player, rig.profile(20_000)).open()).page.evaluate(_LONGEST)
            measure("Records of 20,000 results", player, _records)
            measure("The same, at `ready`", player.reload(), _records)
            measure("Exporting them, with their moves", player, lambda _: _export(player, file))
        with rig.phone_owner(browser, host) as player:
            player.context.add_init_script(page_start.WATCH + _WATCH)
            rig.settled(player.open()).page.evaluate(_LONGEST)
            # Chromium remembers for half a minute how much room there was.
            time.sleep(31)
            measure("Refusing that backup", player, lambda _: _import_past_quota(player, file))
            measure("Importing it", player, lambda _: _import(player, file))
