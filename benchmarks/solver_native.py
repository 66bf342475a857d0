"""Measure the solver in CPython: its speed, a plain search's, and the win rates that it finds.

    python benchmarks/solver_native.py [PART ...] [--deals 1000] [--game GAME ...]

Times are processor time on one core, so other work on the machine counts for little. The solver's
include building and replaying the line, and it gives up after ten seconds of that time.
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
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import count, islice
from typing import NamedTuple, TypeVar

from clover import GAMES, Position, Verdict, deal, solve
from clover.analysis.explaining import explain
from clover.cli.survey import wilson
from clover.errors import UndecidedError
from clover.moves import HOME, REDEAL, TOP, Move
from clover.solver import comes_out, decide, find_knot, search
from clover.solver.judging import verdicts_after
from clover.tasks import Task, finish
from plain_search import MAX_POSITIONS, plain_search

T = TypeVar("T")
Solver = Callable[[Position], tuple[Verdict, int]]
"""Gives a verdict, and the length of its line or 0."""

_TIME_LIMIT = 10
_TRACED = 3
_LONGEST_PLAY = 40
_WEIGHTS = {HOME: 8, TOP: 0.02, REDEAL.to: 0.1}
"""For random play, beside 1 for any other move."""


class Timing(NamedTuple):
    """Milliseconds."""

    median: float
    p99: float
    slowest: float


class Figures(NamedTuple):
    verdicts: Counter[Verdict]
    timing: Timing
    slowest_deal: int
    median_line: float
    peak_megabytes: float
    """The most that Python allocated at once on any of the slowest few positions."""


def clover_solver(position: Position) -> tuple[Verdict, int]:
    result, _ = timed(search(position))
    return (result.verdict, len(result.line)) if result else (Verdict.UNKNOWN, 0)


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


def measure(position_of: Callable[[int], Position], last: int, solver: Solver) -> Figures:
    verdicts: Counter[Verdict] = Counter()
    seconds, lines = {}, []
    for number in range(1, last + 1):
        position = position_of(number)
        started = time.process_time()
        verdict, length = solver(position)
        seconds[number] = time.process_time() - started
        verdicts[verdict] += 1
        lines += [length] if length and verdict is Verdict.WINNABLE else []
    # Tracing slows Python severalfold, so memory is measured apart from time.
    slowest = sorted(seconds, key=seconds.__getitem__, reverse=True)[:_TRACED]
    peak = max(peak_megabytes(solver, position_of(number)) for number in slowest)
    median_line = statistics.median(lines or [0])
    return Figures(verdicts, summarise(seconds.values()), slowest[0], median_line, peak)


def blocks_held(game: str, checkpoints: Sequence[int]) -> list[int]:
    """How many blocks of memory Python holds after solving deals 1 to each checkpoint."""
    held = []
    for number in range(1, max(checkpoints) + 1):
        solve(deal(game, number))
        if number in checkpoints:
            gc.collect()
            held.append(sys.getallocatedblocks())
    return held


def random_play(game: str, number: int) -> Iterator[Position]:
    """The deal, and then the positions of a seeded game that likes going home."""
    chance, position = random.Random(number), deal(game, number)
    yield position
    while not position.is_won and (moves := position.legal_moves()):
        weights = [_WEIGHTS.get(move.to, 1) for move in moves]
        position = position.play(chance.choices(moves, weights)[0])
        yield position


def mid_game(game: str, number: int) -> Position:
    """The deal after a few moves of random play; how many goes round with the deal's number."""
    *_, position = islice(random_play(game, number), 2 + number % _LONGEST_PLAY)
    return position


def last_round(game: str, number: int) -> Position:
    """The deal after its last redeal, by the hints; or the round that they win before that."""
    position = deal(game, number)
    while (result := solve(position)).verdict is Verdict.REDEAL:
        position = position.after(result.line)
    return position


def first_losses(game: str) -> Iterator[Position]:
    """For each deal in turn that is not lost at once, the first lost position of random play."""
    for number in count(1):
        for played, position in enumerate(islice(random_play(game, number), 200)):
            if finish(decide(position)) == Verdict.LOST:
                if played:
                    yield position
                break


def is_winnable(position: Position) -> bool:
    return finish(decide(position)) is Verdict.WINNABLE


def is_won_by_hints(position: Position) -> bool:
    """Play the solver's line in each round. It never looks past a redeal."""
    while (result := solve(position)).verdict is Verdict.REDEAL:
        for move in result.line:
            position = position.play(move)
    return result.verdict is Verdict.WINNABLE


def with_two_pairs(position: Position) -> Position:
    """Fan as Blake and Gent deal it: the last two fans hold two cards each, not three and one."""
    *others, three, one = position.fans
    return replace(position, fans=(*others, three[:-1], (*one, three[-1])))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_header(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    print_row(*columns)
    print_row(*["---"] * len(columns))


def print_rate(label: str, wins: int, total: int, unknown: int = 0) -> None:
    """The interval allows for every unknown deal being lost, or won."""
    low, high = wilson(wins, total)[0], wilson(wins + unknown, total)[1]
    print_row(label, f"{wins:,}", f"{wins / total:.2%}", f"{low:.2%} to {high:.2%}")


def print_speed(
    title: str, games: list[str], last: int, start: Callable[[str, int], Position], solver: Solver
) -> dict[str, Counter[Verdict]]:
    columns = *(verdict.title() for verdict in Verdict), "Median", "p99", "Slowest", "Peak"
    print_header(f"{title} 1 to {last:,}", "Game", *columns, "Median win")
    found = {}
    for game in games:
        found[game], timing, number, line, peak = measure(partial(start, game), last, solver)
        print_row(
            GAMES[game].name,
            *(f"{found[game][verdict]:,}" for verdict in Verdict),
            f"{timing.median:.1f} ms",
            f"{timing.p99:.0f} ms",
            f"{timing.slowest:.0f} ms (deal {number})",
            f"{peak:.2f} MB",
            f"{line:g}" if line else "-",
        )
    return found


def print_deals(games: list[str], last: int) -> None:
    found = print_speed("Solver, deals", games, last, deal, clover_solver)
    print_header(f"Win rates, deals 1 to {last:,}", "Game", "Won", "Rate", "95% interval")
    for game, verdicts in found.items():
        rules = GAMES[game]
        label = f"{rules.name}, in the first round" if rules.redeals else rules.name
        print_rate(label, verdicts[Verdict.WINNABLE], last, verdicts[Verdict.UNKNOWN])
        starts = (deal(game, number) for number in range(1, last + 1))
        if rules.redeals:
            offered = [start for start in starts if finish(comes_out(start))]
            print_rate(f"{rules.name}, by the most cards in each round", len(offered), last)
            print_rate("Of those, by the hints", sum(map(is_won_by_hints, offered)), len(offered))
        elif rules.has_draw:
            wins = sum(is_winnable(replace(start, can_draw=False)) for start in starts)
            print_rate(f"{rules.name}, without the draw", wins, last)


def print_mid_game(games: list[str], last: int) -> None:
    print_speed("Solver, mid-game positions of deals", games, last, mid_game, clover_solver)


def print_last_round(games: list[str], last: int) -> None:
    redealt = [game for game in games if GAMES[game].redeals]
    print_speed("Solver, last rounds of deals", redealt, last, last_round, clover_solver)


def print_plain(games: list[str], last: int) -> None:
    title = f"Plain search, capped at {MAX_POSITIONS:,} positions, deals"
    print_speed(title, games, last, deal, plain_solver)


def print_published(_: list[str], last: int) -> None:
    title = f"Blake and Gent found 48.776% ± 0.099%. Their layout, deals 1 to {last:,}"
    print_header(title, "Game", "Won", "Rate", "95% interval")
    wins = sum(is_winnable(with_two_pairs(deal("fan", number))) for number in range(1, last + 1))
    print_rate("Fan, 16 fans of three and 2 of two", wins, last)


def print_knots(games: list[str], losses: int) -> None:
    columns = "1 fan", "2", "3", "4", "More", "Median", "Slowest"
    print_header(f"Knots of {losses} mid-game losses", "Game", *columns)
    for game in games:
        sizes, seconds = [0] * 5, []
        for position in islice(first_losses(game), losses):
            started = time.process_time()
            knot = finish(find_knot(position))
            seconds.append(time.process_time() - started)
            assert knot is not None
            sizes[min(len(knot.fans), len(sizes)) - 1] += 1
        median, _, slowest = summarise(seconds)
        shares = (f"{size / losses:.0%}" for size in sizes)
        print_row(GAMES[game].name, *shares, f"{median:.0f} ms", f"{slowest:.0f} ms")


def timed(task: Task[T]) -> tuple[T | None, float]:
    """Its answer, or None if it gave up; and the seconds that it took."""
    started = time.process_time()
    # `finish` reads the wall clock, so on a busy machine it stops early and is resumed.
    with suppress(UndecidedError):
        while (left := started + _TIME_LIMIT - time.process_time()) > 0:
            with suppress(TimeoutError):
                return finish(task, left), time.process_time() - started
    return None, time.process_time() - started


def is_explained(position: Position, move: Move) -> Task[bool]:
    yield from explain(position, move)
    return True


def print_judging(games: list[str], last: int) -> None:
    """`explain` is asked about a mistake wherever there is one, since that is the most work."""
    columns = "Game", "Call", "Positions", "Undecided", "Over 1 s", "Median", "p99", "Slowest"
    print_header(f"Mid-game positions of deals 1 to {last:,}", *columns)
    for game in games:
        rows: defaultdict[str, list[tuple[bool, float]]] = defaultdict(list)
        for number in range(1, last + 1):
            position = mid_game(game, number)
            verdicts, taken = timed(verdicts_after(position))
            met = set(verdicts.values()) if verdicts is not None else {Verdict.UNKNOWN}
            calls = {"judge": (Verdict.UNKNOWN not in met, taken)}
            if moves := position.legal_moves():
                losing = [move for move, each in (verdicts or {}).items() if each is Verdict.LOST]
                move = random.Random(number).choice(losing or moves)
                is_done, taken = timed(is_explained(position, move))
                calls["explain"] = bool(is_done), taken
            for call, row in calls.items():
                rows[f"`{call}`"].append(row)
                rows[f"`{call}`, not yet lost"] += [row] if met - {Verdict.LOST} else []
        for call, found in sorted(rows.items()):
            times = [taken for _, taken in found]
            counts = len(found), sum(not done for done, _ in found), sum(each > 1 for each in times)
            timing = (f"{each:.0f} ms" for each in summarise(times))
            print_row(GAMES[game].name, call, *(f"{count:,}" for count in counts), *timing)


def print_growth(games: list[str], last: int) -> None:
    checkpoints = [math.ceil(last / 10), last]
    print_header("Blocks of memory held", "Game", *(f"After {n:,} deals" for n in checkpoints))
    for game in games:
        print_row(GAMES[game].name, *(f"{held:,}" for held in blocks_held(game, checkpoints)))


PARTS = {
    "deals": (print_deals, 1000),
    "mid-game": (print_mid_game, 1000),
    "last-round": (print_last_round, 1000),
    "judging": (print_judging, 2000),
    "published": (print_published, 10_000),
    "plain": (print_plain, 30),
    "knots": (print_knots, 100),
    "growth": (print_growth, 1000),
}
"""Each with the number of deals that it takes by default."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}; default all"
    )
    parser.add_argument("--deals", type=int, help="how many, from deal 1 on")
    parser.add_argument("--game", nargs="+", choices=GAMES, default=list(GAMES))
    arguments = parser.parse_args()
    if unknown := [part for part in arguments.parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}")
    print(f"{platform.python_implementation()} {platform.python_version()}, {platform.machine()}")
    for part in arguments.parts or PARTS:
        report, default = PARTS[part]
        report(arguments.game, arguments.deals or default)


if __name__ == "__main__":
    main()
