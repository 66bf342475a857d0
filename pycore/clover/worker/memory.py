"""What the page has been told of positions, so that it asks for nothing twice."""

from __future__ import annotations

from collections.abc import Sequence

from clover.analysis.explanation import Explanation
from clover.analysis.mistakes import WIN, Mistake, Played, mistakes_along, verdict_of
from clover.analysis.odds import Odds
from clover.analysis.shuffles import most_out
from clover.errors import UndecidedError
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.safety import is_harmless
from clover.verdict import Result, Verdict
from clover.worker.questions import Questions

_WORTHS = 2000
_EXPLANATIONS = 50


class Memory:
    """Every method raises `UndecidedError` where the solver has no answer."""

    def __init__(self, ask: Questions) -> None:
        self.ask = ask
        self._worths: dict[Position, int] = {}
        self._lines: dict[Position, Result] = {}
        self._explanations: dict[tuple[Position, Move], Explanation] = {}
        self._odds: tuple[Position, Odds | None] | None = None

    async def solve(self, position: Position) -> Result:
        """The line is kept while the player stays on it, so hints never go round in circles."""
        if position in self._lines:
            return self._lines[position]
        if self._worths.get(position, WIN) < WIN and not position.can_redeal:
            return Result(Verdict.LOST)
        result = await self.ask.solve(position)
        if result.verdict is Verdict.UNKNOWN:
            raise UndecidedError
        if result.verdict is Verdict.LOST and not position.rules.redeals:
            self._note(position, 0)
        if result.line:
            self._follow(position, result)
        return result

    async def adopt(self, position: Position, plan: Sequence[Move]) -> None:
        """Make the line from here begin with these moves, which must be no mistakes."""
        rest = await self.solve(position.after(plan))
        self._follow(position, Result(rest.verdict, (*plan, *rest.line)))

    def known_worth(self, position: Position) -> int | None:
        return self._worths.get(position)

    async def worth(self, position: Position) -> int:
        if position.is_won:
            return WIN
        if position not in self._worths:
            self._note(position, await self.ask.worth(position))
        return self._worths[position]

    async def verdict(self, position: Position) -> Verdict:
        return verdict_of(position, await self.worth(position))

    async def fatal(self, position: Position, moves: Sequence[Move]) -> list[Move]:
        """The mistakes among these moves."""
        best = await self.worth(position)
        doubtful = [move for move in moves if best and not is_harmless(position, move)]
        costly = await self.ask.fatal(position, doubtful, best) if doubtful else []
        return [move for move in costly if not await self._keeps_odds(position, move)]

    async def odds(self, position: Position) -> Odds | None:
        if not await self._has_odds(position):
            return None
        if self._odds is None or self._odds[0] != position:
            self._odds = position, await self.ask.odds(position)
        return self._odds[1]

    async def mistakes(self, steps: Sequence[Played], path: Sequence[int]) -> list[Mistake]:
        inquiry = mistakes_along(steps, path)
        try:
            position = next(inquiry)
            while True:
                position = inquiry.send(await self.worth(position))
        except StopIteration as stop:
            found: list[Mistake] = stop.value
        return [each for each in found if not await self._keeps_odds(each.position, each.move)]

    async def explain(self, position: Position, move: Move) -> Explanation:
        """Only for a move known to be a mistake: that is not proved again."""
        if (position, move) not in self._explanations:
            if (found := await self.ask.explain(position, move)) is None:
                raise UndecidedError
            kept = list(self._explanations.items())[-_EXPLANATIONS:]
            self._explanations = dict(kept) | {(position, move): found}
        return self._explanations[position, move]

    async def _has_odds(self, position: Position) -> bool:
        limit = most_out(position)
        return limit > 0 and 0 < WIN - await self.worth(position) <= limit

    async def _keeps_odds(self, position: Position, move: Move) -> bool:
        return await self._has_odds(position) and await self.ask.keeps_odds(position, move)

    def _follow(self, position: Position, result: Result) -> None:
        # Where a line comes back to a position, its later way on is the one that is kept.
        self._lines = {}
        for count, move in enumerate(result.line):
            self._lines[position] = Result(result.verdict, result.line[count:])
            position = position if move == REDEAL else position.play(move)
        for each in self._lines:
            self._note(each, sum(position.home))

    def _note(self, position: Position, worth: int) -> None:
        if len(self._worths) >= _WORTHS:
            self._worths.clear()
        self._worths[position] = worth
