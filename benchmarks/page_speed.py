"""How fast the page starts, beside the same site on the stock runtime, and how fast it plays.

python benchmarks/page_speed.py [--runs 5]
"""

import argparse
import itertools
import json
import statistics
import time
from datetime import UTC, datetime

from playwright.sync_api import Browser

import rig
from clover import GAMES, Move, deal
from clover.play.game import Game
from clover.play.records import Finish, Outcome
from clover.play.saves import formats
from clover.play.saves.profile import RESULT, slot_for

_WATCH_START = """
window.marks = {};
new MutationObserver(() => {
    if (document.documentElement.dataset.state === "ready") marks.ready ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ["data-state"]});
(function look() {
    const shown = [...document.querySelectorAll("[data-pile]")].filter((c) => c.checkVisibility());
    // The frame after, by when this one has been painted.
    requestAnimationFrame(shown.length === 52 ? () => (marks.cards = performance.now()) : look);
})();
"""

# The first listener of all, and then the last.
_TIME_MOVES = """() => {
    window.moves = [];
    addEventListener("pointerup", () => (window.began = performance.now()), true);
    addEventListener("pointerup", () => moves.push(performance.now() - began));
}"""

_WORK_AND_COUNT_FRAMES = """(question) => {
    Object.assign(window, {frames_: [], jobs: 0});
    (function frame(now) { if (now) frames_.push(now); requestAnimationFrame(frame); })();
    (async () => { for (;; jobs++) await solver.sync.ask(-1, question); })();
}"""


def start_up(browser: Browser, runs: int) -> None:
    hosts = {"stock": rig.hosted(stock=True), "ours": rig.hosted()}
    rows: dict[str, list[tuple[float, float, float]]] = {name: [] for name in hosts}
    for run, (name, host) in itertools.product(range(runs + 1), hosts.items()):
        # Both are fetched only after `ready`; held back, they cannot blur the count of bytes.
        gates = host.hold("*/worker.py"), host.hold("sw.js")
        host.sent = []
        with rig.visitor(browser, host, rig.PHONE, True) as player:
            player.page.add_init_script(_WATCH_START)
            marks = player.open().page.evaluate("marks")
            sent = sum(size for _, size in host.sent)
        for gate in gates:
            gate.set()
        # The first run warms the host's store of gzipped files.
        rows[name] += [(marks["cards"], marks["ready"], sent)] if run else []
        time.sleep(1)
    ours, stock = (
        [statistics.median(c) for c in zip(*rows[n], strict=True)] for n in ("ours", "stock")
    )
    print(f"stock: ready {stock[1]:.0f} ms, {stock[2] / 1e6:.2f} MB")
    print(f"ours: cards {ours[0]:.0f} ms ({ours[0] / stock[1]:.3f} of stock ready), ", end="")
    print(f"ready {ours[1]:.0f} ms ({ours[1] / stock[1]:.2f}), {ours[2] / 1e6:.2f} MB")


def profile(moves: int, results: int) -> dict[str, str]:
    """Deal 617 after so many moves, nearly all of them one card going home and back."""
    game = Game.dealt(GAMES["clover-leaf"], 617)
    for move in ["2C>home", "2S>home", "QH>home"] + ["QH>11", "QH>home"] * (moves // 2):
        game.history.add([Move.parse(move)])
    now = int(datetime.now(UTC).timestamp() * 1000)
    finishes = (
        Finish(f"{n:012x}", game.rules.id, n + 1, Outcome.WON, now - n, 0, 300, 80, False, None)
        for n in range(results)
    )
    documents = {RESULT + finish.id: formats.write_finish(finish) for finish in finishes}
    documents[slot_for(game)] = formats.write_game(game)
    return {key: formats.encode(document) for key, document in documents.items()}


def move_cost(browser: Browser) -> None:
    host = rig.hosted()
    for label, data in (("new profile", profile(0, 0)), ("long history", profile(2000, 10_000))):
        with rig.visitor(browser, host, rig.PHONE) as player:
            rig.store(player, data).page.add_init_script(_WATCH_START)
            player.open().wait("html[data-solver=ready][data-offline]")
            time.sleep(5)
            player.page.evaluate(_TIME_MOVES)
            assert player.follow_line().is_won
            times, ready = player.page.evaluate("[moves, marks.ready]")
        *plain, finish = times
        print(
            f"{label}: a move {statistics.median(plain):.1f} ms (slowest of {len(plain)}: "
            f"{max(plain):.1f}), the finishing move {finish:.1f} ms; ready {ready:.0f} ms"
        )


def drag_frames(browser: Browser) -> None:
    host = rig.hosted()
    for size in (rig.PHONE, rig.DESKTOP):
        with rig.visitor(browser, host, size) as player:
            player.open("clover-leaf/617").wait("html[data-solver=ready][data-offline]")
            time.sleep(5)
            x, y = player.point("7C")
            player.page.mouse.move(x, y)
            player.page.mouse.down()
            question = json.dumps(["solve", str(deal("clover-leaf", 175))])
            player.page.evaluate(_WORK_AND_COUNT_FRAMES, question)
            for step in range(300):
                player.page.mouse.move(x + abs(step % 100 - 50) * 5, y + step)
            frames, jobs = player.page.evaluate("[frames_, jobs]")
        gaps = [after - before for before, after in itertools.pairwise(frames)]
        dropped = sum(round(gap / (1000 / 60)) - 1 for gap in gaps if gap > 25)
        print(
            f"drag at {size[0]}x{size[1]}: {dropped} of {len(gaps)} frames dropped, {jobs} solves"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    with rig.browser() as launched:
        start_up(launched, parser.parse_args().runs)
        move_cost(launched)
        drag_frames(launched)
