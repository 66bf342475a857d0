"""How soon the page is ready: on a first visit, on a return, and beside other builds."""

import statistics
import time
from collections import defaultdict

from playwright.sync_api import Browser

import rig

WATCH = """
window.marks = {};
new MutationObserver(() => {
    if (document.documentElement.dataset.state !== "ready" || marks.ready) return;
    marks.ready = performance.now();
    if (window.wantsHint) document.getElementById("hint").click();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]});
window.hinted = new Promise((done) => new MutationObserver(() => {
    marks.hint ??= performance.now() - marks.ready;
    done(marks);
}).observe(document, {subtree: true, attributeFilter: ["data-hint"]}));
(function look() {
    const shown = [...document.querySelectorAll("[data-pile]")].filter((c) => c.checkVisibility());
    // The frame after, by when this one has been painted.
    requestAnimationFrame(shown.length === 52 ? () => (marks.cards = performance.now()) : look);
})();
"""
NETWORKS = ((9, 60, 1), (9, 60, 4), (1.6, 150, 1))
"""Megabits a second, milliseconds of latency, and how many times the processor is slowed."""
_HINTED = "Promise.race([hinted, new Promise((late) => setTimeout(late, 120_000))])"


def visit(player: rig.Player, slowdown: int, link: str = "") -> dict[str, float]:
    """Milliseconds until the cards show, until `ready`, and from a Hint pressed then."""
    player.page.add_init_script(f"window.wantsHint = true; {WATCH}")
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    # Closing the last tab and opening this one are work that no visit should be charged for.
    time.sleep(1.5)
    player.page.goto(player.host.url + link, wait_until="commit")
    # Playwright's own ways to wait would search the page again and again.
    asked = {"expression": _HINTED, "awaitPromise": True, "returnByValue": True}
    marks = player.devtools.send("Runtime.evaluate", asked)["result"].get("value")
    if not marks:
        raise TimeoutError("the page gave no hint within two minutes")
    player.devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return marks


def by_link(browser: Browser, runs: int, others: dict[str, rig.Host]) -> None:
    """A first visit, by a friend's link."""
    print(f"\nA link to a deal, medians of {runs}")
    for name, host in ({"this build": rig.hosted()} | others).items():
        host.warm()
        for megabits, latency, slowdown in NETWORKS:
            rate, found = megabits * 1e6 / 8, []
            line = {"latency": latency, "downloadThroughput": rate, "uploadThroughput": rate}
            for _ in range(runs):
                with rig.phone_owner(browser, host) as player:
                    player.devtools.send("Network.enable")
                    player.devtools.send(
                        "Network.emulateNetworkConditions", line | {"offline": False}
                    )
                    found.append(visit(player, slowdown, "#clover-leaf/594503"))
            cards, ready = (
                statistics.median(f[m] for f in found) / 1000 for m in ("cards", "ready")
            )
            print(
                f"{name}, {megabits} Mbit/s, slowed {slowdown}:",
                f"cards {cards:.2f} s, ready {ready:.1f} s",
            )


def report(browser: Browser, runs: int, slowdown: int, others: dict[str, rig.Host]) -> None:
    host, found = rig.hosted(), defaultdict(list)
    for each in (host, *others.values()):
        each.warm()
    for _ in range(runs):
        # Turn about, so that a machine whose speed drifts is fair to all.
        for name, other in others.items():
            with rig.phone_owner(browser, other) as player:
                found[name].append(visit(player, slowdown))
        host.sent = []
        with rig.phone_owner(browser, host) as player:
            found["first visit"].append(visit(player, slowdown))
            stored = rig.settled(player).page.evaluate("navigator.storage.estimate()")["usage"]
            sent = sum(size for _, size in host.sent)
            for name in ("second visit", "third visit"):
                rig.settled(player).page.close()
                player = rig.Player(player.context, host)
                found[name].append(visit(player, slowdown))

    def median(name: str, mark: str) -> float:
        return statistics.median(marks[mark] for marks in found[name])

    print(f"\nSlowed {slowdown} times, medians of {runs}; shares are of a first visit's `ready`")
    for name in found:
        times = ((mark, median(name, mark)) for mark in ("cards", "ready", "hint"))
        whole = median("first visit", "ready")
        print(f"{name}: " + ", ".join(f"{m} {ms:.0f} ms ({ms / whole:.2f})" for m, ms in times))
    print(f"A first visit is sent {sent / 1e6:.2f} MB in all, and stores {stored / 1e6:.1f} MB")
