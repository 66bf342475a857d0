"""What the solver's answers mean for a player: a hint, the move that lost the game, and why."""

from __future__ import annotations

from collections.abc import AsyncIterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from clover.moves import Move
from clover.play.history import History
from clover.play.jobs import Oracle
from clover.play.phrases import describe, harm, purpose, sentence
from clover.play.stuck import is_stuck
from clover.position import Position
from clover.solver import Result, Verdict

_REMEMBERED = 2000
_LOST = "This deal can no longer be won."


@dataclass(frozen=True, slots=True)
class Advice:
    text: str = ""
    verdict: str = ""
    """A `Verdict`, `thinking`, or nothing."""
    hint: Move | None = None
    mistake: Mistake | None = None
    knot: tuple[int, ...] = ()
    hopeless: bool = False
    """The game was lost before the first move."""


class Mistake(NamedTuple):
    """A move from a winnable position to a lost one."""

    step: int
    """The last winnable step."""
    tip: int
    """The end of the branch that the move began."""
    number: int
    position: Position
    move: Move

    def __str__(self) -> str:
        return f"move {self.number}, {describe(self.position, self.move)}"


class UndecidedError(Exception):
    """The solver said `unknown` where the coach needed a verdict."""


def nudge(position: Position) -> Advice:
    """What is said unasked: only that the player is stuck, which the table already shows."""
    if not is_stuck(position):
        return Advice()
    text = "Nothing is left but shuffling cards back and forth."
    return Advice(f"{text} You still have your draw." if position.can_draw else text)


class Coach:
    def __init__(self, oracle: Oracle) -> None:
        self._oracle = oracle
        self._verdicts: dict[Position, Verdict] = {}
        self._line: dict[Position, tuple[Move, ...]] = {}

    async def solve(self, position: Position) -> Result:
        """The line is kept while the player stays on it, so hints never go round in circles."""
        if position in self._line:
            return Result(Verdict.WINNABLE, self._line[position])
        if self._verdicts.get(position) is Verdict.LOST:
            return Result(Verdict.LOST, ())
        result = await self._oracle.solve(position)
        self._remember(position, result.verdict)
        if result.line:
            self._line = {}
            for count, move in enumerate(result.line):
                self._line[position] = result.line[count:]
                position = position.play(move)
        return result

    async def verdict(self, position: Position) -> Verdict:
        if position.is_won or position in self._line:
            return Verdict.WINNABLE
        verdict = self._verdicts.get(position) or await self._oracle.decide(position)
        self._remember(position, verdict)
        return verdict

    async def advise(self, history: History, with_hint: bool) -> AsyncIterator[Advice]:
        """Ever fuller advice on the position at the cursor. The verdict waits for nothing else."""
        position = history.position
        if with_hint:
            result = await self.solve(position)
        else:
            result = Result(await self.verdict(position), ())
        if result.verdict is Verdict.UNKNOWN:
            yield Advice("The solver could not settle this position in time.", result.verdict)
        elif result.verdict is Verdict.LOST:
            async for advice in self._diagnose(history):
                yield advice
        elif result.line:
            text = f"{describe(position, result.line[0])}: {purpose(position, result.line)}"
            yield Advice(sentence(text), result.verdict, hint=result.line[0])
        else:
            yield Advice("Still winnable.", result.verdict)

    async def mistake(self, history: History, step: int) -> Mistake | None:
        """The move that lost the game on the way to a lost step; None if it began lost."""
        path = history.path(step)
        # Winnability is lost once and for all, so the path is won steps and then lost ones.
        won, lost = -1, len(path) - 1
        while lost - won > 1:
            middle = (won + lost) // 2
            if await self._is_lost(history.steps[path[middle]].position):
                lost = middle
            else:
                won = middle
        if won < 0:
            return None
        before = history.steps[path[won]]
        # The moves that follow by themselves go home, which never loses.
        move = history.steps[path[lost]].moves[0]
        return Mistake(path[won], step, before.move_count + 1, before.position, move)

    async def mistakes(self, history: History) -> list[Mistake]:
        """Every move that threw the game away, on any branch."""
        found: dict[tuple[int, Move], Mistake] = {}
        for end in history.ends():
            if await self._is_lost(history.steps[end].position) and (
                mistake := await self.mistake(history, end)
            ):
                found[mistake.step, mistake.move] = mistake
        return sorted(found.values(), key=lambda mistake: mistake.number)

    async def _diagnose(self, history: History) -> AsyncIterator[Advice]:
        advice = Advice(_LOST, Verdict.LOST)
        yield advice
        try:
            mistake = await self.mistake(history, history.cursor)
        except UndecidedError:
            return
        if mistake:
            mistake = mistake._replace(tip=history.tip)
            advice = replace(advice, text=f"{_LOST} It was lost at {mistake}.", mistake=mistake)
        else:
            advice = replace(advice, text=f"{_LOST} It was never winnable.", hopeless=True)
        yield advice
        if reason := await self._oracle.explain(history.position):
            text = f"{advice.text} {sentence(reason.sentence)}"
            yield replace(advice, text=text, knot=reason.fans)
        elif mistake:
            text = f"{advice.text} {sentence(harm(mistake.position, mistake.move))}"
            yield replace(advice, text=text)

    async def _is_lost(self, position: Position) -> bool:
        verdict = await self.verdict(position)
        if verdict is Verdict.UNKNOWN:
            raise UndecidedError
        return verdict is Verdict.LOST

    def _remember(self, position: Position, verdict: Verdict) -> None:
        if len(self._verdicts) >= _REMEMBERED:
            self._verdicts.clear()
        if verdict is not Verdict.UNKNOWN:
            self._verdicts[position] = verdict
