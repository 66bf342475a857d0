"""What a move costs, with no results and with years of them, and whether a drag drops frames."""

import itertools
import statistics
from collections import defaultdict
from contextlib import ExitStack

from playwright.sync_api import Browser

import page_start
import rig
from clover import deal

_MOVES = 30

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


def _processor_time(player: rig.Player) -> float:
    """Milliseconds that the page's own thread has worked, which a busy machine does not stretch."""
    metrics = player.devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * next(each["value"] for each in metrics if each["name"] == "ThreadTime")


def _return_and_play(player: rig.Player) -> tuple[float, ...]:
    ready = page_start.visit(player, slowdown=1)["ready"]
    # Records waits until every result has been read.
    rig.settled(player).records()
    player.page.evaluate(_TIME_MOVES)
    player.devtools.send("Performance.enable")
    before = _processor_time(player)
    player.follow_line(_MOVES)
    each = (_processor_time(player) - before) / _MOVES
    moves = player.page.evaluate("moves")
    player.menu("Restart")
    player.page.close()
    return ready, statistics.median(moves), max(moves), each


def move_cost(browser: Browser, runs: int, others: dict[str, rig.Host]) -> None:
    host, contexts, found = rig.hosted(), {}, defaultdict(list)
    cases = {"no results": (host, {}), "20,000 results": (host, rig.profile(20_000))}
    cases |= {name: (other, {}) for name, other in others.items()}
    with ExitStack() as stack:
        for label, (site, texts) in cases.items():
            first = stack.enter_context(rig.phone_owner(browser, site))
            rig.settled((rig.store(first, texts) if texts else first).open("clover-leaf/617"))
            first.follow_line(1)
            first.menu("Restart")
            first.page.close()
            contexts[label] = first.context, site
        # Turn about, so that a machine whose speed drifts is fair to all.
        for _, label in itertools.product(range(runs), cases):
            found[label].append(_return_and_play(rig.Player(*contexts[label])))
    print(f"\nA return visit, and {_MOVES} moves by dragging; medians of {runs}")
    medians = {k: list(map(statistics.median, zip(*v, strict=True))) for k, v in found.items()}
    names = "ready", "a move's script", "the slowest", "all of a move's processor time"
    for label, row in medians.items():
        figures = zip(names, row, medians["no results"], strict=True)
        print(f"{label}: " + ", ".join(f"{n} {ms:.1f} ms ({ms / of:.2f})" for n, ms, of in figures))


def drag_frames(browser: Browser) -> None:
    host = rig.hosted()
    for size in (rig.PHONE, rig.DESKTOP):
        with rig.visitor(browser, host, size) as player:
            rig.settled(player.open("clover-leaf/617"))
            x, y = player.point("7C")
            player.page.mouse.move(x, y)
            player.page.mouse.down()
            question = rig.question("solve", deal("clover-leaf", 175))
            player.page.evaluate(_WORK_AND_COUNT_FRAMES, question)
            for step in range(300):
                player.page.mouse.move(x + abs(step % 100 - 50) * 5, y + step)
            frames, jobs = player.page.evaluate("[frames_, jobs]")
        gaps = [after - before for before, after in itertools.pairwise(frames)]
        dropped = sum(round(gap / (1000 / 60)) - 1 for gap in gaps if gap > 25)
        print(
            f"drag at {size[0]}x{size[1]}: {dropped} of {len(gaps)} frames dropped, {jobs} solves"
        )
