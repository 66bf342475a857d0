"""How many mistakes get a reason that names cards, and how long an explanation takes.

    python benchmarks/reasons.py [--deals 40] [--worker] [--game GAME ...]

The mistakes are all those on offer along the solver's line from each deal. Draws are left out: a
position offers some thirty, nearly all with one reason, and they would flatter the share.

Times are those of the reason alone, which the page asks for once it has shown the verdict. In
CPython they are CPU time.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import nullcontext

import rig
import solver_native as native
from clover import GAMES, Move, Position, deal, solve
from clover.analysis.choices import choices
from clover.analysis.explaining import explain_mistake
from clover.solver.judging import keeps, worth
from clover.tasks import finish


def mistakes(game: str, deals: int) -> Iterator[tuple[Position, Move, float]]:
    """Each is counted once, where it is first on offer. With the seconds taken to judge it."""
    for number in range(1, deals + 1):
        position, seen = deal(game, number), set()
        line = solve(position).line
        best = finish(worth(position)) if line else 0
        for played in line:
            for idea, move in choices(position).items():
                started = time.process_time()
                if idea not in seen and not finish(keeps(position, move, best)):
                    seen.add(idea)
                    yield position, move, time.process_time() - started
            position = position.play(played)


def report(game: str, deals: int, in_worker: Callable[..., float] | None) -> None:
    named, seconds, in_all, principles = 0, [], [], Counter[str]()
    for position, move, to_judge in mistakes(game, deals):
        started = time.process_time()
        found = finish(explain_mistake(position, move))
        taken = time.process_time() - started
        in_all.append(to_judge + taken)
        seconds.append(in_worker("explain", position, move) if in_worker else taken)
        named += bool(found.cards)
        principles[found.principle] += 1
    times = (f"{each:.0f} ms" for each in (*native.summarise(seconds), native.summarise(in_all)[1]))
    shares = ", ".join(f"{name} {count}" for name, count in principles.most_common())
    native.print_row(GAMES[game].name, len(seconds), f"{named / len(seconds):.1%}", *times, shares)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=40)
    parser.add_argument("--worker", action="store_true", help="time it in the site's worker")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=list(GAMES))
    arguments = parser.parse_args()
    with rig.worker_clock() if arguments.worker else nullcontext() as in_worker:
        columns = "Game", "Mistakes", "Cards named", "Median", "p99", "Slowest"
        columns += "p99 with the verdict, in CPython", "Principles"
        native.print_header(f"Along the lines of deals 1 to {arguments.deals}", *columns)
        for game in arguments.game:
            report(game, arguments.deals, in_worker)


if __name__ == "__main__":
    main()
