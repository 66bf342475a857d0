"""Solves a range of deals on every core. Memory does not grow with the range."""

from __future__ import annotations

import math
import multiprocessing
import signal
import sys
import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from multiprocessing.pool import AsyncResult
from typing import NamedTuple

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from clover.analysis.simple_player import play_out
from clover.deals import deal
from clover.errors import UndecidedError
from clover.rules import Rules
from clover.solver import comes_out, solve
from clover.tasks import finish
from clover.verdict import Verdict

_BATCH = 10


class Survey(NamedTuple):
    rules: Rules
    deals: range
    time_limit: float
    no_draw: bool


class Row(NamedTuple):
    number: int
    verdict: Verdict
    seconds: float
    simple_win: bool
    comes_out: bool | None = False
    """Getting the most cards home in each round wins it. None with the verdict `unknown`."""

    def as_json(self, rules: Rules) -> dict[str, object]:
        found: dict[str, object] = {"deal": str(self.number), "verdict": self.verdict}
        return found | ({"comes_out": self.comes_out} if rules.redeals else {})


@dataclass
class Tally:
    survey: Survey
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    simple_wins: int = 0
    times: Counter[float] = field(default_factory=Counter)
    """Milliseconds to three figures, so that there are only so many different ones."""
    slowest: tuple[float, int] = (0, 0)
    come_out: int = 0

    def add(self, row: Row) -> None:
        milliseconds = float(f"{row.seconds * 1000:.3g}")
        self.verdicts[row.verdict] += 1
        self.simple_wins += row.simple_win
        self.come_out += bool(row.comes_out)
        self.times[milliseconds] += 1
        self.slowest = max(self.slowest, (milliseconds, row.number))

    def percentile(self, percent: int) -> float:
        """By nearest rank."""
        remaining = math.ceil(self.times.total() * percent / 100)
        return next(ms for ms, n in sorted(self.times.items()) if (remaining := remaining - n) <= 0)

    def interval(self, won: int) -> tuple[float, float]:
        """Of a share of the deals. Unknown ones widen it: they could go either way."""
        total = self.verdicts.total()
        return wilson(won, total)[0], wilson(won + self.verdicts[Verdict.UNKNOWN], total)[1]

    def counts(self) -> dict[Verdict, int]:
        has_redeals = self.survey.rules.redeals
        return {v: self.verdicts[v] for v in Verdict if has_redeals or v is not Verdict.REDEAL}

    def as_json(self) -> dict[str, object]:
        interval = [round(end, 5) for end in self.interval(self.come_out)]
        rounds = {"comes_out": self.come_out, "comes_out_interval": interval}
        return (rounds if self.survey.rules.redeals else {}) | {
            "game": self.survey.rules.id,
            "first": str(self.survey.deals[0]),
            "last": str(self.survey.deals[-1]),
            "deals": self.verdicts.total(),
            **{verdict.value: count for verdict, count in self.counts().items()},
            "interval": [round(end, 5) for end in self.interval(self.verdicts[Verdict.WINNABLE])],
            "simple_player_wins": self.simple_wins,
            "milliseconds": {f"p{n}": self.percentile(n) for n in (50, 90, 99, 100)},
            "slowest_deal": str(self.slowest[1]),
        }

    def as_text(self) -> str:
        survey, total = self.survey, self.verdicts.total()
        low, high = self.interval(self.verdicts[Verdict.WINNABLE])
        counts = {verdict.value: count for verdict, count in self.counts().items()}
        counts |= {"comes out": self.come_out} if survey.rules.redeals else {}
        counts["simple player"] = self.simple_wins
        lines = [f"{name:<14}{count:>8,}{count / total:>8.1%}" for name, count in counts.items()]
        lines[0] += f"  (95% interval {low:.1%} to {high:.1%})"
        if survey.rules.redeals:
            low, high = self.interval(self.come_out)
            lines[-2] += f"  (95% interval {low:.1%} to {high:.1%}; most cards in each round)"
        lines[-1] += "  (wins, looking one move ahead)"
        title = f"{survey.rules.name}, deals {survey.deals[0]} to {survey.deals[-1]}"
        times = (
            f"time: median {self.percentile(50):g} ms, 90% {self.percentile(90):g} ms, "
            f"99% {self.percentile(99):g} ms, "
            f"slowest {self.slowest[0]:g} ms (deal {self.slowest[1]})"
        )
        return "\n".join([title + (", without the draw" if survey.no_draw else ""), *lines, times])


def wilson(hits: int, total: int) -> tuple[float, float]:
    """The 95% Wilson score interval of a share."""
    z = 1.96
    middle = (hits + z * z / 2) / (total + z * z)
    half = z * math.sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
    return max(0, middle - half), min(1, middle + half)


def run(survey: Survey, jobs: int, each: Callable[[Row], None] | None = None) -> Tally:
    tally, total = Tally(survey), survey.deals.stop - survey.deals.start
    jobs = min(jobs, math.ceil(total / _BATCH))
    progress = Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        disable=each is not None or not (sys.stderr and sys.stderr.isatty()),
    )
    # The pool comes first: forking is unsafe once the progress bar has its thread.
    with multiprocessing.Pool(jobs, _ignore_interrupts) as pool, progress:
        bar = progress.add_task(survey.rules.name, total=total)
        # `Pool.imap` would queue the whole range at once.
        pending: deque[AsyncResult[list[Row]]] = deque()
        batches = _batches(survey)
        while True:
            for batch in islice(batches, 4 * jobs - len(pending)):
                pending.append(pool.apply_async(_solve, [batch]))
            if not pending:
                return tally
            for row in pending.popleft().get():
                tally.add(row)
                progress.advance(bar)
                if each:
                    each(row)


def _batches(survey: Survey) -> Iterator[Survey]:
    for first in survey.deals[::_BATCH]:
        yield survey._replace(deals=range(first, min(first + _BATCH, survey.deals.stop)))


def _ignore_interrupts() -> None:
    """Ctrl-C reaches every process. The parent alone acts on it, and ends the others."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


def _solve(batch: Survey) -> list[Row]:
    rows = []
    for number in batch.deals:
        position = deal(batch.rules, number)
        if batch.no_draw:
            position = replace(position, can_draw=False)
        started = time.perf_counter()
        verdict = solve(position, batch.time_limit).verdict
        seconds = time.perf_counter() - started
        wins = None if verdict is Verdict.UNKNOWN else verdict is Verdict.WINNABLE
        if verdict is Verdict.REDEAL:
            try:
                wins = finish(comes_out(position), batch.time_limit - seconds)
            except (TimeoutError, UndecidedError):
                verdict, wins = Verdict.UNKNOWN, None
        rows.append(Row(number, verdict, seconds, play_out(position).is_won, wins))
    return rows
