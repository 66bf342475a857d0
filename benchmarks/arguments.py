"""Which kinds of argument the losses get, how large they are, and how long they take to find.

    python benchmarks/arguments.py [PART ...] [--count 100] [--first 1] [--game GAME] [--pyodide]

A mistake is the first in a game of random play that sends cards home and never jams a single fan,
so it is one that a beginner could not see. Every argument is checked by the tests' own checker.
Times are processor time. They leave out the verdict, and include the best try.
"""

import argparse
import statistics
import sys
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import solver_native as native
from clover import GAMES
from clover.analysis.arguments.finder import argue, argue_round
from clover.analysis.arguments.tries import one_try
from clover.analysis.arguments.values import Argument, BeyondDraw, Dilemma, OneTry, Ring, RoundLoss
from task_clocks import Clock, in_cpython, in_pyodide

sys.path.append(str(Path(__file__).parents[1] / "tests/arguments"))
import checker
import losses

KINDS = "Ring", "No room", "Dilemma", "Counting fans", "Beyond the draw", "One try", "No ring"


class Found(NamedTuple):
    argument: Argument | RoundLoss
    seconds: float
    longest_step: float

    @property
    def reason(self) -> Argument:
        return self.argument.reason if isinstance(self.argument, RoundLoss) else self.argument


def kind_of(reason: Argument) -> str:
    if isinstance(reason, Ring):
        return "No room" if reason.room else "Ring"
    if isinstance(reason, Dilemma):
        return "Counting fans" if reason.room else "Dilemma"
    if isinstance(reason, BeyondDraw):
        return "Beyond the draw"
    return "One try" if reason.ring else "No ring"


def argued(clock: Clock, lost: Iterable[losses.Loss]) -> Iterator[Found]:
    for _, move, after in lost:
        found = Found(*clock(argue, after, move))
        checker.check(after, found.argument)
        yield found


def argued_rounds(clock: Clock, game: str, first: int) -> Iterator[Found]:
    for before, move, after in losses.round_mistakes(game, first):
        argument, seconds, step = clock(argue_round, before, move)
        if argument:
            checker.check_round(before, move, argument)
        else:
            argument, more, other_step = clock(one_try, after)
            seconds, step = seconds + more, max(step, other_step)
            checker.check(after, argument)
        yield Found(argument, seconds, step)


def spread(values: list[int]) -> str:
    return f"{statistics.median(values):g}, {max(values)}" if values else "-"


def print_figures(label: str, rows: list[Found]) -> None:
    reasons = [found.reason for found in rows]
    kinds = Counter(map(kind_of, reasons))
    native.print_row(
        label,
        *(f"{kinds[kind] / len(rows):.0%}" if kinds[kind] else "-" for kind in KINDS),
        spread([len(found.argument.core) for found in rows if found.argument.core]),
        spread([reason.cases for reason in reasons if isinstance(reason, Dilemma)]),
        spread([len(reason.line) for reason in reasons if isinstance(reason, OneTry)]),
        *(f"{each:.0f} ms" for each in native.summarise(found.seconds for found in rows)),
        f"{native.summarise(found.longest_step for found in rows).p99:.0f} ms",
    )


PARTS = {
    "mistakes": (
        "Mistakes, with no draw or redeal left",
        lambda rules: not rules.variant_of,
        lambda clock, game, first: argued(clock, losses.mistakes(game, first)),
    ),
    "draw": (
        "Mistakes that leave the draw unused",
        lambda rules: rules.has_draw,
        lambda clock, game, first: argued(clock, losses.mistakes(game, first, with_draw=True)),
    ),
    "rounds": (
        "Mistakes in a first round",
        lambda rules: rules.redeals and not rules.variant_of,
        argued_rounds,
    ),
    "deals": (
        "Deals that cannot be won, or not in one round",
        # Box Fan loses three deals in a thousand, which take minutes to come by.
        lambda rules: not rules.builds_by_colour and not rules.variant_of,
        lambda clock, game, first: argued(clock, losses.lost_deals(game, first)),
    ),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--count", type=int, default=100, help="how many losses in each game")
    parser.add_argument("--first", type=int, default=1, help="the deal to start from")
    parser.add_argument("--game", nargs="+", choices=GAMES, help="default all that a part suits")
    parser.add_argument("--pyodide", action="store_true", help="find them in the site's runtime")
    arguments = parser.parse_args()
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}")
    columns = [f"{name}: median, most" for name in ("Cards", "Cases", "Moves of a try")]
    columns += "Median", "p99", "Slowest", "Longest step, p99"
    with in_pyodide() if arguments.pyodide else nullcontext(in_cpython) as clock:
        for part in arguments.parts or PARTS:
            title, suits, source = PARTS[part]
            native.print_header(f"{title}: {arguments.count} each", "Game", *KINDS, *columns)
            for game in arguments.game or [game for game, rules in GAMES.items() if suits(rules)]:
                rows = list(islice(source(clock, game, arguments.first), arguments.count))
                print_figures(GAMES[game].name, rows)


if __name__ == "__main__":
    main()
