"""How long a puzzle takes to make, by game and by theme.

    python benchmarks/puzzles.py [--puzzles 40] [--worker] [--game GAME ...]

A game's puzzles go through its themes and the grades in turn, from seed 0 on. Times are CPU time:
in CPython, or with `--worker` that of the page's whole process while its worker makes the puzzle.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import rig
import solver_native as native
from clover import GAMES, Rules
from clover.analysis.posing.making import make
from clover.analysis.posing.quiz import Wish
from clover.analysis.themes import TOP_GRADE, themes_of
from clover.tasks import finish

Clock = Callable[[Rules, Wish, int], float]


@contextmanager
def in_python() -> Iterator[Clock]:
    def seconds(rules: Rules, wish: Wish, seed: int) -> float:
        started = time.process_time()
        finish(make(rules, wish, seed))
        return time.process_time() - started

    yield seconds


@contextmanager
def in_worker() -> Iterator[Clock]:
    with rig.browser() as browser, rig.visitor(browser, rig.hosted()) as player:
        page, devtools = rig.settled(player.open()).page, browser.new_browser_cdp_session()

        def used() -> float:
            processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
            return float(sum(each["cpuTime"] for each in processes if each["type"] == "renderer"))

        def seconds(rules: Rules, wish: Wish, seed: int) -> float:
            question, started = rig.question("make_quiz", rules, wish, seed), used()
            page.evaluate(rig.ASK, question)
            return used() - started

        yield seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=40, help="of each game")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--worker", action="store_true", help="time it in the site's worker")
    arguments, times = parser.parse_args(), defaultdict[str, list[float]](list)
    with in_worker() if arguments.worker else in_python() as clock:
        for rules in (GAMES[game] for game in arguments.game):
            themes = themes_of(rules)
            for seed in range(arguments.puzzles):
                turn, place = divmod(seed, len(themes))
                wish = Wish(themes[place], 1 + (3 * turn + place) % TOP_GRADE)
                taken = clock(rules, wish, seed)
                for name in ("All", rules.name, f"`{wish.theme}`"):
                    times[name].append(taken)
    native.print_header("Milliseconds", "Puzzles", "How many", "Median", "p99", "Slowest")
    for name in sorted(times):
        figures = (f"{figure:.0f}" for figure in native.summarise(times[name]))
        native.print_row(name, len(times[name]), *figures)


if __name__ == "__main__":
    main()
