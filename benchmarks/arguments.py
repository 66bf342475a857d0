"""Which kinds of argument the losses get, how large they are, and how long they take to find.

    python benchmarks/arguments.py [PART ...] [--count 200] [--first 1] [--game GAME ...]

A mistake is the first in a game of random play that sends cards home and never jams a single fan,
so it is one that a beginner could not see. Every argument is checked by the tests' own checker.
Times are processor time in CPython. They leave out the verdict, and include the best try.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

import solver_native as native
from clover import GAMES
from clover.analysis.arguments.finder import argue, argue_round
from clover.analysis.arguments.values import Argument, Dilemma, OneTry, Ring, RoundLoss
from clover.tasks import finish

sys.path.append(str(Path(__file__).parents[1] / "tests/arguments"))
import checker
import losses

KINDS = "Ring", "Ring, no room", "Dilemma", "Counting fans", "Beyond the draw", "One try", "None"
Found = tuple[Argument | RoundLoss | None, float]


def kind_of(found: Argument | RoundLoss | None) -> str:
    if isinstance(found, RoundLoss):
        return kind_of(found.reason)
    if isinstance(found, Ring):
        return "Ring, no room" if found.room else "Ring"
    if isinstance(found, Dilemma):
        return "Counting fans" if found.room else "Dilemma"
    return "None" if found is None else "One try" if isinstance(found, OneTry) else KINDS[4]


def argued(lost: Iterable[losses.Loss]) -> Iterator[Found]:
    for _, move, after in lost:
        started = time.process_time()
        found = finish(argue(after, move))
        taken = time.process_time() - started
        checker.check(after, found)
        yield found, taken


def argued_rounds(game: str, first: int) -> Iterator[Found]:
    for before, move, _ in losses.round_mistakes(game, first):
        started = time.process_time()
        found = finish(argue_round(before, move))
        taken = time.process_time() - started
        if found:
            checker.check_round(before, move, found)
        yield found, taken


def print_figures(label: str, rows: list[Found]) -> None:
    kinds = Counter(kind_of(found) for found, _ in rows)
    cores = [len(found.core) for found, _ in rows if found and found.core]
    reasons = [found.reason if isinstance(found, RoundLoss) else found for found, _ in rows]
    cases = [reason.cases for reason in reasons if isinstance(reason, Dilemma)]
    native.print_row(
        label,
        *(f"{kinds[kind] / len(rows):.1%}" if kinds[kind] else "-" for kind in KINDS),
        f"{statistics.median(cores):g}" if cores else "-",
        f"{statistics.median(cases):g}, {max(cases)}" if cases else "-",
        *(f"{each:.0f} ms" for each in native.summarise(taken for _, taken in rows)),
    )


PARTS = {
    "mistakes": (
        "Mistakes, with no draw or redeal left",
        lambda rules: True,
        lambda game, first: argued(losses.mistakes(game, first)),
    ),
    "draw": (
        "Mistakes that leave the draw unused",
        lambda rules: rules.has_draw,
        lambda game, first: argued(losses.mistakes(game, first, with_draw=True)),
    ),
    "rounds": ("Mistakes in a first round", lambda rules: rules.redeals, argued_rounds),
    "deals": (
        "Deals that cannot be won, or not in one round",
        # Box Fan loses three deals in a thousand, which take minutes to come by.
        lambda rules: not rules.builds_by_colour,
        lambda game, first: argued(losses.lost_deals(game, first)),
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--count", type=int, default=200, help="how many losses in each game")
    parser.add_argument("--first", type=int, default=1, help="the deal to start from")
    parser.add_argument("--game", nargs="+", choices=GAMES, help="default all that a part suits")
    arguments = parser.parse_args()
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}")
    for part in arguments.parts or PARTS:
        title, suits, source = PARTS[part]
        columns = "Median cards", "Cases: median, most", "Median", "p99", "Slowest"
        native.print_header(f"{title}: {arguments.count} each", "Game", *KINDS, *columns)
        for game in arguments.game or [game for game, rules in GAMES.items() if suits(rules)]:
            rows = list(islice(source(game, arguments.first), arguments.count))
            print_figures(GAMES[game].name, rows)


if __name__ == "__main__":
    main()
