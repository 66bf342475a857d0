"""The solver and the plain search, in CPython and in the site's real Web Worker.

    python benchmarks/solver_speed.py [--deals 1000] [--plain-deals 30]

In the worker a time is the whole round trip from the page, line included.
"""

import argparse
import time
from pathlib import Path

import rig
import solver_native as native
from clover import GAMES, deal

# Added to the worker's script: its memory, and the baseline as one more thing to ask for.
_PROBES = """
import _tracemalloc

def peak(position, plain):
    _tracemalloc.start()
    run(position, plain)
    found = _tracemalloc.get_traced_memory()[1]
    _tracemalloc.stop()
    return found / 1e6

def run(position, plain):
    import clover.solver, clover.tasks
    if "plain_search" not in globals():
        exec(BASELINE, globals())
    position = clover.Position.parse(position)
    return str(clover.tasks.finish((plain_search if plain else clover.solver.search)(position)))

sync.peak, sync.run = peak, run
sync.heap = lambda: pyodide_js._module.HEAP8.length / 1e6
"""

_TIME = """async ([position, question]) => {
    const started = performance.now();
    if (question) await solver.sync.ask(0, question);
    else await solver.sync.run(position, true);
    return (performance.now() - started) / 1000;
}"""

_DROP = """async (question) => {
    const times = [];
    for (let job = 1; job <= 40; job++) {
        const answer = solver.sync.ask(job, question);
        await new Promise((go) => setTimeout(go, job / 2));
        const started = performance.now();
        solver.sync.drop(job);
        if ((await answer) === "") times.push(performance.now() - started);
    }
    return times;
}"""


def report(player: rig.Player, last: int, plain: bool) -> None:
    title = "Plain search" if plain else "Solver"
    solver = native.plain_solver if plain else native.clover_solver
    columns = "Game", "Where", "Median", "p99", "Slowest", "Peak"
    native.print_header(f"{title}, deals 1 to {last:,}", *columns)
    for game, rules in GAMES.items():
        here, there = {}, {}
        # Turn about, so that a machine whose speed drifts is fair to both.
        for position in (deal(game, number) for number in range(1, last + 1)):
            started = time.process_time()
            solver(position)
            here[position] = time.process_time() - started
            question = None if plain else rig.question("solve", position)
            there[position] = player.page.evaluate(_TIME, [str(position), question])
        slowest = max(here, key=lambda position: min(here[position], there[position]))
        peak = player.page.evaluate("(both) => solver.sync.peak(...both)", [str(slowest), plain])
        cpython, worker = native.summarise(here.values()), native.summarise(there.values())
        for where, timing, megabytes in (
            ("CPython", cpython, native.peak_megabytes(solver, slowest)),
            (f"worker, p99 x{worker.p99 / cpython.p99:.1f}", worker, peak),
        ):
            times = (f"{each:.1f} ms" for each in timing)
            native.print_row(rules.name, where, *times, f"{megabytes:.2f} MB")
        if not plain:
            drops = player.page.evaluate(_DROP, rig.question("solve", slowest))
            print(
                f"  {len(drops)} stale jobs dropped, the slowest in {max(drops, default=0):.0f} ms"
            )
    print(f"\nThe worker's whole heap: {player.page.evaluate('solver.sync.heap()'):.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=1000)
    parser.add_argument("--plain-deals", type=int, default=30)
    arguments = parser.parse_args()
    host = rig.hosted()
    script = next(name for name in host.files if name.endswith("/worker.py"))
    baseline = Path(__file__).with_name("plain_search.py").read_text()
    host.files[script] += f"\nBASELINE = {baseline!r}\n{_PROBES}".encode()
    with rig.browser() as browser, rig.visitor(browser, host, service_workers="block") as player:
        player.open().wait("html[data-solver=ready]")
        report(player, arguments.deals, plain=False)
        report(player, arguments.plain_deals, plain=True)


if __name__ == "__main__":
    main()
