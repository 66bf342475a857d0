"""A puzzle that is played out. A wrong move is answered at once, and can be taken back."""

from __future__ import annotations

import asyncio
import contextlib
from collections.abc import Sequence
from dataclasses import replace

from clover.activities import diagnosis
from clover.activities.actions import Action, Offers
from clover.activities.advice import THINKING, Advice
from clover.activities.desk import Desk
from clover.activities.explaining import Explaining
from clover.activities.handling import card_offers, run_offers
from clover.activities.posed import Occasion, Posed
from clover.analysis.aims import hint_for
from clover.analysis.labels import label
from clover.analysis.mistakes import WIN
from clover.analysis.narrowing import carried, narrowed
from clover.analysis.posing.replies import Reply
from clover.analysis.themes import Theme
from clover.errors import UndecidedError
from clover.game.autoplay import following_moves
from clover.game.links import Link
from clover.messages import Message, together
from clover.moves import HOME, Move
from clover.position import Position
from clover.profile.saves.notes import SLIPS
from clover.safety import is_harmless, is_reversible
from clover.verdict import Verdict
from clover.words.learning import Posing, Question

_ONWARD = Action.SHARE_PUZZLE, Action.PUZZLE


class Solving(Posed):
    pace = 1.0
    """Seconds in which to see the tick before the rest plays itself."""

    def __init__(self, desk: Desk, start: Position, occasion: Occasion) -> None:
        # A puzzle is won or lost as it lies.
        super().__init__(desk, start := narrowed(start.as_last_round()), Theme.WIN, occasion)
        slips = desk.session.profile.notes.all(SLIPS)
        self._slip = slip = next((each for each in slips if each.id == occasion.slip), None)
        self._slipped = (
            slip and slip.move and carried(slip.move, Link.parse(slip.link).start, start)
        )
        self._judging: list[asyncio.Future[None]] = []

    def offers(self) -> Offers:
        advice, position = self.advice, self.position
        offers = card_offers(self.desk, self.play) | run_offers(self.desk, self.play_run)
        offers |= self.travel_offers() | self._sharing_offers()
        if Action.WHY in advice.suggests:
            offers[Action.WHY] = self._why
        if mistake := advice.mistake:
            offers[Action.RETRY] = lambda _: self.go_to(mistake.step, mistake.step)
        elif hint := advice.hint:
            offers[Action.HINT] = lambda _: self.play(hint)
        elif advice.verdict != Verdict.LOST and not position.is_won:
            offers[Action.HINT] = lambda _: self._wait_for(hint=True)
        return offers

    def play(self, move: Move) -> None:
        before = self.position
        after, held = before.play(move), self.history.taken_back_after(move)
        self._judge(before, after)
        self.step([move, *following_moves(after, held, send_home=True)])

    def play_run(self, moves: Sequence[Move], finishes: bool = True) -> None:
        before = self.position
        super().play_run(moves, finishes)
        self._judge(before, self.position)

    def resume(self) -> None:
        self._wait_for(hint=False)

    async def explanation(self) -> Explaining:
        desk = self.desk
        if await desk.solver.worth(self.position) < WIN:
            mistake = (await diagnosis.ways_back(desk.solver, self.history))[0]
            # The move to play instead would give the puzzle away.
            return await Explaining.of(desk, mistake.position, mistake.move, mends=False)
        if (trap := await self._trap()) is None:
            raise UndecidedError
        return Explaining(desk, {}, trap.why, [])

    def _task(self) -> Message:
        if self._slip:
            return (Posing.OWN if self._slipped else Posing.OWN_TO_WIN)(day=self._slip.day)
        return Question.WIN()

    def _say(
        self, *words: Message, verdict: str = "", hint: Move | None = None, why: bool = False
    ) -> None:
        suggests, plan = (Action.WHY, Action.PUZZLE) if why else _ONWARD, self.occasion.plan
        self.desk.advise(
            Advice((together(*words),), verdict, hint, suggests=suggests, subject=plan)
        )

    def _wait_for(self, hint: bool) -> None:
        self.desk.think(self._hint() if hint else self._check())
        self._say(Posing.SOLVED() if self.position.is_won else self._task(), verdict=THINKING)

    async def _hint(self) -> None:
        if line := (await self.desk.solver.solve(self.position)).line:
            self._note(clean=False)
            self._say(hint_for(self.position, line), verdict=Verdict.WINNABLE, hint=line[0])
        else:
            await self._check()

    def _judge(self, before: Position, after: Position) -> None:
        # No thought, since an Undo would end that before the miss was noted.
        self._judging.append(self.desk.page.spawn(self._note_if_missed(before, after)))

    async def _note_if_missed(self, before: Position, after: Position) -> None:
        with contextlib.suppress(UndecidedError):
            solver = self.desk.solver
            if await solver.worth(before) == WIN > await solver.worth(after):
                self._note(clean=False)

    async def _check(self) -> None:
        desk, solver, history = self.desk, self.desk.solver, self.history
        if (is_winnable := await solver.worth(self.position) == WIN) and history.cursor:
            await self._go_on()
        elif is_winnable:
            self._say(self._task())
        elif mistake := await diagnosis.way_back(solver, history):
            self._note(clean=False)
            words, suggests = Posing.WRONG(move=mistake.label), (Action.WHY, Action.RETRY)
            desk.advise(Advice((words,), Verdict.LOST, None, mistake, suggests=suggests))
            with contextlib.suppress(UndecidedError):
                found = await solver.explain(mistake.position, mistake.move)
                # It is drawn only while its cards still lie as the move left them.
                is_last = history.steps[history.cursor].parent == mistake.step
                if is_last and found.core and None not in map(self.position.fan_of, found.core):
                    frame = found.frames[0]
                    thoughts = (together(words, frame.words),)
                    desk.advise(replace(self.advice, thoughts=thoughts, frame=frame))
        else:
            desk.advise(Advice((Posing.LOST(),), Verdict.LOST, suggests=(Action.PUZZLE,)))

    async def _go_on(self) -> None:
        """After a move that keeps the win."""
        history, position = self.history, self.position
        step = history.steps[history.cursor]
        before, move = history.steps[step.parent].position, step.moves[0]
        if position.is_won or await self._is_past_slip(before, move):
            await self._solved()
            return
        tick = Posing.KEY(move=label(before, move))
        self._say(*([self._task()] if is_harmless(before, move) else [tick, Posing.GO_ON()]))
        if history.cursor == history.tip and (
            rest := await self.desk.solver.ask.plain_win(position)
        ):
            await self._note_solved()
            self._say(tick, Posing.PLAYS_ITSELF(), verdict=Verdict.WINNABLE)
            await asyncio.sleep(self.pace)
            self.step(rest)

    async def _is_past_slip(self, before: Position, move: Move) -> bool:
        """Whether the player's old mistake is no longer there to be made."""
        trap, position = self._slipped, self.position
        if not trap or (move.to != HOME and is_reversible(before, move)):
            return False
        return bool(position.objection(trap)) or not await self.desk.solver.fatal(position, [trap])

    async def _note_solved(self) -> Message:
        if self._judging:
            await asyncio.wait(self._judging)
        return Posing.CLEAN() if self._note(clean=True) else Posing.SOLVED()

    async def _solved(self) -> None:
        solved = await self._note_solved()
        self._say(solved, verdict=Verdict.WINNABLE)
        with contextlib.suppress(UndecidedError):
            if trap := await self._trap():
                self._say(solved, trap.short.words, verdict=Verdict.WINNABLE, why=True)

    async def _trap(self) -> Reply | None:
        """What the puzzle's losing move would have done."""
        history, ask = self.history, self.desk.solver.ask
        start, first = history.start, history.steps[history.path(history.cursor)[1]].moves[0]
        quiz = None if self._slipped else await ask.quiz(start, Theme.WIN)
        trap = self._slipped or (quiz and quiz.trap)
        return await ask.avoided(start, trap, first) if trap else None
