"""Measure the solver in CPython, beside a plain card-by-card search.

    python benchmarks/solver_native.py [--deals 1000] [--plain-deals 100] [--losses 200]

Times are processor time on one core, and the solver's include building and replaying the line.
"""

from __future__ import annotations

import argparse
import gc
import math
import platform
import random
import statistics
import sys
import time
import tracemalloc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from clover import GAMES, Position, Verdict, deal, solve
from clover.moves import HOME, TOP
from clover.solver import decide, describe_knot, find_knot
from clover.tasks import finish
from plain_search import MAX_POSITIONS, plain_search

Solver = Callable[[Position], tuple[Verdict, int]]
"""Gives a verdict, and the length of its line or 0."""

_TRACED_DEALS = 3


class Timing(NamedTuple):
    """Milliseconds."""

    median: float
    p99: float
    slowest: float


class DealFigures(NamedTuple):
    verdicts: Counter[Verdict]
    timing: Timing
    slowest_deal: int
    median_line: float
    peak_megabytes: float
    """The most that Python allocated at once on any of the slowest few deals."""


class KnotFigures(NamedTuple):
    sizes: Counter[int]
    specific: int
    """How many got a sentence that names the cards at fault, and not just the fans."""
    timing: Timing


def clover_solver(position: Position) -> tuple[Verdict, int]:
    result = solve(position)
    return result.verdict, len(result.line)


def plain_solver(position: Position) -> tuple[Verdict, int]:
    return finish(plain_search(position)), 0


def summarise(seconds: Iterable[float]) -> Timing:
    times = sorted(1000 * each for each in seconds)
    return Timing(statistics.median(times), times[math.ceil(0.99 * len(times)) - 1], times[-1])


def peak_megabytes(solver: Solver, position: Position) -> float:
    tracemalloc.start()
    try:
        solver(position)
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def measure_deals(game: str, numbers: Iterable[int], solver: Solver = clover_solver) -> DealFigures:
    verdicts: Counter[Verdict] = Counter()
    seconds, lines = {}, []
    for number in numbers:
        position = deal(game, number)
        started = time.process_time()
        verdict, length = solver(position)
        seconds[number] = time.process_time() - started
        verdicts[verdict] += 1
        lines += [length] if length else []
    # Tracing slows Python severalfold, so memory is measured apart from time.
    slowest = sorted(seconds, key=seconds.__getitem__, reverse=True)[:_TRACED_DEALS]
    peak = max(peak_megabytes(solver, deal(game, number)) for number in slowest)
    median_line = statistics.median(lines or [0])
    return DealFigures(verdicts, summarise(seconds.values()), slowest[0], median_line, peak)


def blocks_held(game: str, checkpoints: Sequence[int]) -> list[int]:
    """How many blocks of memory Python holds after solving deals 1 to each checkpoint."""
    held = []
    for number in range(1, max(checkpoints) + 1):
        solve(deal(game, number))
        if number in checkpoints:
            gc.collect()
            held.append(sys.getallocatedblocks())
    return held


def first_losses(game: str) -> Iterator[Position]:
    """For each winnable deal in turn, the position after the first losing move of random play."""
    for number in count(1):
        chance, position = random.Random(number), deal(game, number)
        for played in range(200):
            if finish(decide(position)) == Verdict.LOST:
                if played:
                    yield position
                break
            if position.is_won:
                break
            moves = position.legal_moves()
            weights = [8 if move.to == HOME else 0.02 if move.to == TOP else 1 for move in moves]
            position = position.play(chance.choices(moves, weights)[0])


def measure_knots(game: str, losses: int) -> KnotFigures:
    sizes: Counter[int] = Counter()
    specific, seconds = 0, []
    for position in islice(first_losses(game), losses):
        started = time.process_time()
        knot = finish(find_knot(position))
        assert knot is not None
        sentence = describe_knot(position, knot)
        seconds.append(time.process_time() - started)
        sizes[len(knot.fans)] += 1
        specific += sentence is not None and "topped by" not in sentence
    return KnotFigures(sizes, specific, summarise(seconds))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_deals(title: str, last: int, solver: Solver) -> None:
    columns = "Winnable", "Lost", "Unknown", "Median", "p99", "Slowest", "Peak", "Median line"
    print_header(f"{title}, deals 1 to {last:,}", "Game", *columns)
    for game, rules in GAMES.items():
        verdicts, timing, number, line, peak = measure_deals(game, range(1, last + 1), solver)
        print_row(
            rules.name,
            *(f"{verdicts[verdict]:,}" for verdict in Verdict),
            f"{timing.median:.1f} ms",
            f"{timing.p99:.0f} ms",
            f"{timing.slowest:.0f} ms (deal {number})",
            f"{peak:.2f} MB",
            f"{line:g}" if line else "-",
        )


def print_knots(losses: int) -> None:
    columns = "1 fan", "2", "3", "4", "More", "Cards named", "Median", "Slowest"
    print_header(f"Knots of {losses} mid-game losses", "Game", *columns)
    for game, rules in GAMES.items():
        sizes, specific, timing = measure_knots(game, losses)
        small = [sizes[size] for size in range(1, 5)]
        shares = [f"{part / losses:.0%}" for part in (*small, losses - sum(small), specific)]
        print_row(rules.name, *shares, f"{timing.median:.0f} ms", f"{timing.slowest:.0f} ms")


def print_growth(last: int) -> None:
    checkpoints = [math.ceil(last / 10), last]
    print_header("Blocks of memory held", "Game", *(f"After {n:,} deals" for n in checkpoints))
    for game, rules in GAMES.items():
        print_row(rules.name, *(f"{blocks:,}" for blocks in blocks_held(game, checkpoints)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--deals", type=int, default=1000, help="for the solver; 0 skips")
    parser.add_argument("--plain-deals", type=int, default=100, help="for the baseline; 0 skips")
    parser.add_argument("--losses", type=int, default=200, help="for the knots; 0 skips")
    parser.add_argument("--growth", type=int, default=0, help="watch memory over this many deals")
    arguments = parser.parse_args()
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}")
    if arguments.deals:
        print_deals("Solver", arguments.deals, clover_solver)
    if arguments.plain_deals:
        title = f"Plain search, capped at {MAX_POSITIONS:,} positions"
        print_deals(title, arguments.plain_deals, plain_solver)
    if arguments.losses:
        print_knots(arguments.losses)
    if arguments.growth:
        print_growth(arguments.growth)


if __name__ == "__main__":
    main()
