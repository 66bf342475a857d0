"""How long a puzzle takes to make, and how hard each grade is.

    python benchmarks/puzzles.py [--puzzles 20] [--grade 1 4 8] [--worker] [--game GAME ...]

Times are CPU time in CPython, or the round trip to the worker, which picks its own seeds. Builds
are the moves from fan to fan in the solver's win. Traps are the different losing moves along it.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from contextlib import nullcontext

import rig
import solver_native as native
from clover import GAMES, Position, solve
from clover.moves import HOME
from clover.analysis.choices import choices
from clover.profile.practice import TOP_GRADE
from clover.analysis.puzzles import make
from clover.solver.judging import keeps
from clover.solver.layout import EVERY_CARD
from clover.tasks import finish


def hardness(position: Position) -> tuple[int, int, int]:
    """Cards, builds and traps."""
    cards, line, traps = EVERY_CARD - sum(position.home), solve(position).line, set()
    for played in line:
        for idea, move in choices(position).items():
            if idea not in traps and not finish(keeps(position, move, EVERY_CARD)):
                traps.add(idea)
        position = position.play(played)
    return cards, sum(move.to != HOME for move in line), len(traps)


def report(game: str, grade: int, count: int, in_worker: Callable[..., float] | None) -> None:
    seconds, figures = [], []
    for seed in range(count):
        started = time.process_time()
        puzzle = finish(make(GAMES[game], grade, seed))
        taken = time.process_time() - started
        seconds.append(in_worker("puzzle", game, grade) if in_worker else taken)
        figures.append(hardness(puzzle.position))
    median, _, slowest = native.summarise(seconds)
    means = (f"{statistics.mean(column):.1f}" for column in zip(*figures, strict=True))
    native.print_row(GAMES[game].name, grade, *means, f"{median:.0f} ms", f"{slowest:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=20)
    grades = range(1, TOP_GRADE + 1)
    parser.add_argument("--grade", nargs="+", type=int, choices=grades, default=[1, 4, TOP_GRADE])
    parser.add_argument("--game", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--worker", action="store_true", help="time it in the site's worker")
    arguments = parser.parse_args()
    columns = "Game", "Grade", "Cards", "Builds", "Traps", "Median", "Slowest"
    with rig.worker_clock() if arguments.worker else nullcontext() as in_worker:
        native.print_header(f"Means of {arguments.puzzles} puzzles, from seed 0 on", *columns)
        for game in arguments.game:
            for grade in arguments.grade:
                report(game, grade, arguments.puzzles, in_worker)


if __name__ == "__main__":
    main()
