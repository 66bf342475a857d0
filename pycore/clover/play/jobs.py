"""The questions that the page asks the solver's worker, and how both sides put them as JSON."""

from __future__ import annotations

import asyncio
import json
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

from clover.moves import Move
from clover.play.dealer import Deals, choose
from clover.position import Position
from clover.rules import Rules, find_rules
from clover.solver import Result, Verdict, decide, describe_knot, find_knot, search
from clover.tasks import Task, finish

T = TypeVar("T")

TIME_LIMIT = 10.0
SLICE = 0.02
"""Seconds of work between looks at the message queue, where a cancellation may be waiting."""


class Reason(NamedTuple):
    """Why a position is lost."""

    fans: tuple[int, ...]
    sentence: str


async def in_slices(task: Task[T], time_limit: float = float("inf")) -> T:
    """Run a task while the event loop stays free. Raises `TimeoutError` at the limit."""
    deadline = time.monotonic() + time_limit
    while True:
        try:
            return finish(task, SLICE)
        except TimeoutError:
            if time.monotonic() >= deadline:
                raise
        await asyncio.sleep(0)


async def answer(question: str) -> str:
    """The worker's side. The answer is `null` when time ran out."""
    kind, *arguments = json.loads(question)
    try:
        return json.dumps(await in_slices(_work(kind, arguments), TIME_LIMIT))
    except TimeoutError:
        return "null"


def _work(kind: str, arguments: list[str]) -> Task[Any]:
    if kind == "choose":
        return str((yield from choose(find_rules(arguments[0]), Deals(arguments[1]))))
    position = Position.parse(arguments[0])
    if kind == "solve":
        result = yield from search(position)
        return [result.verdict, *map(str, result.line)]
    if kind == "decide":
        return (yield from decide(position))
    knot = yield from find_knot(position)
    sentence = knot and describe_knot(position, knot)
    return [knot.fans, sentence] if knot and sentence else None


class Oracle:
    """The page's side. `send` carries a question to `answer`, wherever that runs."""

    def __init__(self, send: Callable[[str], Awaitable[str]] = answer) -> None:
        self._send = send

    async def solve(self, position: Position) -> Result:
        verdict, *line = await self._ask("solve", position) or [Verdict.UNKNOWN]
        return Result(Verdict(verdict), tuple(map(Move.parse, line)))

    async def decide(self, position: Position) -> Verdict:
        return Verdict(await self._ask("decide", position) or Verdict.UNKNOWN)

    async def explain(self, position: Position) -> Reason | None:
        found = await self._ask("explain", position)
        return Reason(tuple(found[0]), found[1]) if found else None

    async def choose(self, rules: Rules, kind: Deals) -> int | None:
        found = await self._ask("choose", rules.id, kind)
        return int(found) if found else None

    async def _ask(self, *question: object) -> Any:
        return json.loads(await self._send(json.dumps(list(map(str, question)))))
