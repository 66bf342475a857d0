"""A review: a game's timeline, with every move judged and free to be tried."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from clover.activities import diagnosis, remarks, rounds
from clover.activities.actions import Action, Offers
from clover.activities.activity import Heading
from clover.activities.advice import THINKING, Advice
from clover.activities.aside import Aside
from clover.activities.dealer import Dealer
from clover.activities.desk import Desk
from clover.activities.explaining import Explaining
from clover.activities.findings import Findings, Trap, go_over, look_closer
from clover.activities.handling import card_offers, copy_offers, run_offers, stop_drawing
from clover.activities.showing import Showing
from clover.analysis.aims import hint_for
from clover.analysis.mistakes import WIN, Mistake
from clover.errors import UndecidedError
from clover.game.game import Game
from clover.game.links import Link
from clover.messages import Message
from clover.moves import REDEAL, Move
from clover.profile.changes import Change, Changed
from clover.slices import in_slices
from clover.verdict import Verdict
from clover.words.coach import Review

_USUAL = Action.SUMMARY, Action.RETRY


class Stretch(NamedTuple):
    """Steps in a row on the timeline that look alike."""

    first: int
    length: int
    state: str
    """`winnable`, `lost`, or with redeals `best` while the round has had no mistake."""
    is_undone: bool


class Reviewing(Aside):
    """The timeline has the game's steps in the order that they were first made."""

    name = "analysis"

    def __init__(self, desk: Desk, dealer: Dealer, game: Game) -> None:
        super().__init__(desk, game.history.start)
        self.game, self.length, self._dealer = game, len(game.history.steps), dealer
        self.findings: Findings | None = None
        self.judged: dict[Move, bool] = {}
        """Whether each legal move is safe, once that is known and would give nothing away."""
        self._answered: set[int] = set()
        """The steps at which the player has tried for a better move, or has asked for one."""
        self._study: asyncio.Future[None] | None = None
        self._annotating: asyncio.Future[None] | None = None
        self._is_untouched = True

    @staticmethod
    async def of(desk: Desk, dealer: Dealer, game: Game) -> Reviewing:
        """Its history is a copy of the game's, to which the moves tried here are added."""
        review = Reviewing(desk, dealer, game)
        await in_slices(review.history.replaying(game.history.journal))
        review.history.cursor = game.history.cursor
        return review

    @property
    def is_promised(self) -> bool:
        return self.game.level is not None

    @property
    def heading(self) -> Heading:
        return Heading(Review.TITLE(), self.game.title)

    @property
    def address(self) -> str:
        return self.game.address

    @property
    def place(self) -> int:
        """Where the timeline stands. A move that is being tried leaves it where it was."""
        step = self.history.cursor
        while step >= self.length:
            step = self.history.steps[step].parent
        return step

    def stretches(self) -> list[Stretch]:
        if (findings := self.findings) is None:
            return []
        steps, stood, states = self.history.steps, set(findings.path), list[str]()
        for number, worth in enumerate(findings.worths):
            step = steps[number]
            is_fresh = not number or step.moves[0] == REDEAL
            is_spoilt = not is_fresh and (
                number in findings.mistakes or states[step.parent] == "lost"
            )
            goes_on = step.position.can_redeal and not is_spoilt
            states.append("winnable" if worth == WIN else "best" if goes_on else "lost")
        found, first = [], 0
        for look, run in groupby((state, n not in stood) for n, state in enumerate(states)):
            found.append(Stretch(first, sum(1 for _ in run), *look))
            first += found[-1].length
        return found

    def offers(self) -> Offers:
        desk, cursor, advice = self.desk, self.history.cursor, self.advice
        offers = card_offers(desk, self.play) | run_offers(desk, self._try_run)
        offers |= copy_offers(desk, lambda: self.game.link(False), lambda: self._link(cursor))
        offers[Action.GO_TO] = lambda step: self._visit(min(int(step), self.length - 1))
        offers[Action.SUMMARY] = lambda _: desk.page.open_summary()
        offers[Action.NEXT] = lambda _: self._dealer.move_on(self.game)
        if cursor:
            earlier = self.history.before(cursor) if cursor >= self.length else cursor - 1
            offers[Action.UNDO] = lambda _: self._visit(earlier)
            offers[Action.RESTART] = lambda _: self._visit(0)
        if cursor < self.length - 1:
            offers[Action.REDO] = lambda _: self._visit(cursor + 1)
        if not self.position.is_won:
            offers[Action.RETRY] = lambda _: desk.think(self._play_on())
        if advice.verdict in (Verdict.WINNABLE, Verdict.REDEAL) and not self.position.is_won:
            offers[Action.HINT] = lambda _: self._hint()
            offers[Action.SHOW] = lambda _: desk.enter(Showing(desk, self.play), on_top=True)
        if Action.WHY in advice.suggests:
            offers[Action.WHY] = lambda _: self._why()
        if self.findings and (traps := self.findings.traps):
            offers[Action.TRAP] = lambda number: self._show_trap(traps[int(number)])
        return offers

    def saved(self) -> dict[str, Any]:
        path = self.history.path(self.history.cursor)
        tried = [str(self.history.steps[step].moves[0]) for step in path if step >= self.length]
        facts = {"game": self.game.id, "answered": sorted(self._answered)}
        return facts | {"place": self.place, "tried": tried}

    def take_up(self, saved: dict[str, Any]) -> None:
        self.history.go_to(saved["place"], saved["place"])
        for move in saved["tried"]:
            self.history.add([Move.parse(move)])
        self._is_untouched, self._answered = False, set(saved["answered"])

    def play(self, move: Move) -> None:
        self._is_untouched, self.judged = False, {}
        self._answered.add(self.history.cursor)
        self.step([move])

    def _try_run(self, moves: Sequence[Move]) -> None:
        self._is_untouched, self.judged = False, {}
        self._answered.add(self.history.cursor)
        self.play_run(moves, finishes=False)

    def resume(self) -> None:
        desk = self.desk
        self._study = self._study or desk.page.spawn(self._go_over())
        if self._is_untouched and self.findings is None:
            desk.advise(Advice((Review.WORKING(),), THINKING))
            return
        desk.think(self._annotate())
        self._annotating = desk.thought
        desk.advise(Advice(self._where(), THINKING, suggests=_USUAL))

    def end(self) -> None:
        if self._study:
            self._study.cancel()

    def _visit(self, step: int) -> None:
        if step >= 0 and step != self.history.cursor:
            self._is_untouched, self.judged = False, {}
            self.go_to(step, step)

    def _link(self, step: int) -> Link:
        steps = self.history.steps
        moves = tuple(move for number in self.history.path(step) for move in steps[number].moves)
        return Link(self.history.start, self.game.number, moves)

    async def _go_over(self) -> None:
        desk = self.desk
        try:
            self.findings = found = await go_over(desk.solver, self.game.history)
            await self._give_way()
            if self._is_untouched and desk.top is self:
                first = min(found.mistakes, key=lambda n: (n not in found.path, n), default=0)
                self._visit(self.history.steps[first].parent)
            self._refresh()
            await look_closer(desk.solver, found)
            await self._give_way()
            self._refresh()
        except UndecidedError:
            self._is_untouched = False
            if desk.top is self:
                desk.advise(Advice((Review.UNDECIDED(),), Verdict.UNKNOWN))

    async def _give_way(self) -> None:
        """A finding that arrives late must not cut short what the player has asked for since."""
        while (asked := self.desk.thought) and asked is not self._annotating and not asked.done():
            await asyncio.wait([asked])

    def _refresh(self) -> None:
        if self.desk.top is self:
            self.desk.tell(Changed(Change.FIGURES))
            if not (self.advice.hint or self.is_drawing):
                self.resume()

    def _where(self) -> tuple[Message, ...]:
        if mistake := self._asked():
            return (remarks.challenge(mistake),)
        return remarks.where(self.history, self.findings, self.length)

    def _made_here(self) -> Mistake | None:
        """The mistake that the game went on with from here: the one that stood, by choice."""
        found, cursor = self.findings, self.history.cursor
        made = [n for n, each in found.mistakes.items() if each.step == cursor] if found else []
        return (
            found.mistakes[min(made, key=lambda n: n not in found.path)] if found and made else None
        )

    def _asked(self) -> Mistake | None:
        """The mistake that the player has yet to find a better move than."""
        return None if self.history.cursor in self._answered else self._made_here()

    async def _annotate(self) -> None:
        desk, position = self.desk, self.position
        if mistake := self._asked():
            verdict, suggests = await desk.solver.verdict(position), (Action.SUMMARY, Action.WHY)
            advice = Advice(self._where(), verdict, None, mistake, mistake.move, suggests=suggests)
            desk.advise(advice)
            return
        desk.advise(await remarks.on_step(desk.solver, self.history, self.findings, self.length))
        await self._judge()

    async def _judge(self) -> None:
        position, moves, solver = self.position, self.position.legal_moves(), self.desk.solver
        # Where the game is lost there is nothing to choose between them.
        if await solver.verdict(position) is not Verdict.LOST:
            fatal = await solver.fatal(position, moves)
            self.judged = {move: move not in fatal for move in moves}
            self.desk.tell(Changed(Change.FIGURES))

    def _why(self) -> None:
        self._answered.add(self.history.cursor)
        about = diagnosis.to_explain(self.history, self.advice.mistake)
        self.desk.think(Explaining.enter(self.desk, *about))

    def _show_trap(self, trap: Trap) -> None:
        position = self.history.steps[trap.step].position
        self.desk.think(Explaining.enter(self.desk, position, trap.move))

    def _hint(self) -> None:
        if move := self.advice.hint:
            self.play(move)
        else:
            stop_drawing(self.desk)
            self.desk.think(self._mark_best())

    async def _mark_best(self) -> None:
        solver, position = self.desk.solver, self.position
        if mistake := self._made_here():
            await solver.adopt(position, (await solver.explain(position, mistake.move)).plan)
        result = await rounds.course(solver, self.history, self.is_promised)
        self._answered.add(self.history.cursor)
        hint = hint_for(position, result.line)
        self.desk.advise(Advice((hint,), result.verdict, result.line[0], suggests=_USUAL))
        await self._judge()

    async def _play_on(self) -> None:
        """Take the position into play: from before its last move, if that was a mistake."""
        mistake, steps = (
            await remarks.last_mistake(self.desk.solver, self.history),
            self.history.steps,
        )
        path = self.history.path(mistake.step if mistake else self.history.cursor)
        await self._dealer.take_up(self.game)
        self.desk.session.retry([steps[step] for step in path[1:]])
