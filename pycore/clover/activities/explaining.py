"""Why?: a mistake, if there was one, and then the best try until it jams."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from clover.activities.actions import Action, Offers
from clover.activities.activity import Heading
from clover.activities.advice import Advice
from clover.activities.aside import Aside
from clover.activities.desk import Desk
from clover.activities.handling import reading_offers
from clover.analysis.labels import label
from clover.cards import Card, Suit
from clover.messages import Message
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.verdict import Verdict
from clover.words.coach import Why


class Explaining(Aside):
    name = "why"

    def __init__(
        self,
        desk: Desk,
        start: Position,
        mistake: Move | None,
        line: tuple[Move, ...],
        is_best: bool = True,
        cause: tuple[Message, ...] = (),
    ) -> None:
        """For a redeal taken early, the line is what could have come first."""
        super().__init__(desk, start)
        self._mistake, self._is_best, self._cause = mistake, is_best, cause
        self._line = line if mistake in (None, REDEAL) else (mistake, *line)

    @staticmethod
    async def of(desk: Desk, start: Position, move: Move | None) -> Explaining:
        if move is None:
            found = await desk.solver.ask.best_try(start)
            return Explaining(desk, start, None, found.line, found.is_best)
        if move == REDEAL:
            return Explaining(desk, start, move, (await desk.solver.solve(start)).line[:-1])
        why = await desk.solver.explain(start, move)
        return Explaining(desk, start, move, why.refutation, why.is_best, (why.cause,))

    @staticmethod
    async def enter(desk: Desk, start: Position, move: Move | None) -> None:
        desk.enter(await Explaining.of(desk, start, move), on_top=True)

    @property
    def heading(self) -> Heading:
        return Heading(Why.TITLE(), Why.PROGRESS(done=self.history.cursor, count=len(self._line)))

    def offers(self) -> Offers:
        offers, rest = self.travel_offers(), self._line[self.history.cursor :]
        if rest:
            offers[Action.STEP] = offers[Action.REDO] = lambda _: self.step(rest[:1])
        return offers | reading_offers(self.desk)

    def saved(self) -> dict[str, Any]:
        move = self._mistake and str(self._mistake)
        return super().saved() | {"start": str(self.history.start), "move": move}

    def resume(self) -> None:
        done, position = self.history.cursor, self.position
        if done == len(self._line):
            advice = self._ending(position)
        elif (move := self._line[done]) == self._mistake and not done:
            advice = Advice((Why.MISTAKE(move=label(position, move)), *self._cause), avoid=move)
        else:
            a_try = Why.BEST_TRY if self._is_best else Why.A_TRY
            words = Why.ROUND if self._mistake == REDEAL else a_try
            advice = Advice((words(move=label(position, move)),), hint=move)
        self.desk.advise(replace(advice, suggests=(Action.STEP,)))

    def _ending(self, position: Position) -> Advice:
        home = sum(position.home)
        if self._mistake == REDEAL:
            return Advice((Why.ROUND_DONE(count=home),))
        wanted = tuple(card for suit in Suit if (card := position.wanted(suit)))
        stuck: list[Card] = []
        for card in wanted:
            fan = next(fan for fan in position.fans if card in fan)
            stuck += fan[fan.index(card) :]
        thoughts = (
            (Why.JAMMED if self._is_best else Why.STOPPED)(count=home),
            Why.WAITING(cards=wanted),
        )
        verdict = Verdict.REDEAL if position.can_redeal else Verdict.LOST
        return Advice(thoughts, verdict, blamed=(*stuck,))
