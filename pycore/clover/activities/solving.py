"""A puzzle: win from here. A wrong move is answered at once, and can be taken back."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from clover.activities import diagnosis
from clover.activities.actions import Action, Offers
from clover.activities.activity import Heading
from clover.activities.advice import THINKING, Advice
from clover.activities.aside import Aside
from clover.activities.desk import Desk
from clover.activities.explaining import Explaining
from clover.activities.handling import card_offers, copy_offers, run_offers
from clover.analysis.aims import hint_for
from clover.analysis.mistakes import WIN
from clover.analysis.simple_player import natural_move
from clover.analysis.themes import TOP_GRADE, Theme
from clover.errors import CloverError, UndecidedError
from clover.game.links import Link
from clover.messages import Message
from clover.moves import Move
from clover.position import Position
from clover.profile import practice
from clover.profile.practice import Source
from clover.profile.saves.notes import ATTEMPTS, SLIPS
from clover.rules import Rules
from clover.verdict import Verdict
from clover.words.coach import Idea
from clover.words.learning import Posing

_ONWARD = Action.SHARE_PUZZLE, Action.PUZZLE


async def next_puzzle(desk: Desk, rules: Rules) -> Solving:
    """One of the player's own mistakes, if any is due; else a new one at their grade."""
    notes, today = desk.session.profile.notes, desk.session.now().date()
    attempts = notes.all(ATTEMPTS)
    seen = next((each.seen for each in desk.stack if isinstance(each, Solving)), set())
    due = (slip for slip in practice.due(notes.all(SLIPS), attempts, today) if slip.id not in seen)
    if found := next(_readable(due), None):
        puzzle = Solving(desk, found[1], day=found[0].day)
    else:
        grade = practice.grade(attempts, rules.id, TOP_GRADE)
        puzzle = Solving(desk, (await desk.solver.ask.puzzle(rules, grade)).position, grade)
    puzzle.seen |= seen
    return puzzle


def _readable(slips: Iterable[practice.Slip]) -> Iterator[tuple[practice.Slip, Position]]:
    """A damaged one must not stand in the way of every other puzzle."""
    for slip in slips:
        with contextlib.suppress(CloverError):
            yield slip, Link.parse(slip.link).start


class Solving(Aside):
    name = "puzzle"

    def __init__(
        self, desk: Desk, start: Position, grade: int | None = None, day: date | None = None
    ) -> None:
        """It was made at a `grade`, or is the player's mistake of a `day`, or came by a link."""
        # A puzzle is won or lost as it lies.
        super().__init__(desk, start := start.as_last_round())
        self._grade, self._day = grade, day
        self._link = Link(start, None, is_puzzle=True)
        self.id = practice.mark_of(str(Link(start, None)))
        self.seen = {self.id}
        """The puzzles of this sitting, so that one passed over does not come straight back."""

    @property
    def heading(self) -> Heading:
        title = Posing.TITLE(game=self.position.rules)
        if self._grade:
            return Heading(title, Posing.GRADE(grade=self._grade, top=TOP_GRADE))
        return Heading(title, Posing.FROM_GAME() if self._day else Posing.FROM_LINK())

    @property
    def address(self) -> str:
        return str(self._link)

    def offers(self) -> Offers:
        desk, advice, position = self.desk, self.advice, self.position
        shared = Posing.SHARED(game=position.rules, link=f"{desk.page.site}#{self._link}")
        offers = (
            card_offers(desk, self.play) | run_offers(desk, self.play_run) | self.travel_offers()
        )
        offers |= copy_offers(desk, lambda: self._link, lambda: Link(position, None))
        offers[Action.SHARE_PUZZLE] = lambda _: desk.page.share(shared)
        if mistake := advice.mistake:
            # The move to play instead would give the puzzle away.
            why = desk, mistake.position, mistake.move
            offers[Action.WHY] = lambda _: desk.think(Explaining.enter(*why, mends=False))
            offers[Action.RETRY] = lambda _: self.go_to(mistake.step, mistake.step)
        elif hint := advice.hint:
            offers[Action.HINT] = lambda _: self.play(hint)
        elif advice.verdict != Verdict.LOST and not position.is_won:
            offers[Action.HINT] = lambda _: self._ask_for_hint()
        return offers

    def saved(self) -> dict[str, Any]:
        facts = {
            "grade": self._grade,
            "day": self._day and str(self._day),
            "seen": sorted(self.seen),
        }
        return super().saved() | facts | {"link": self.address}

    def play(self, move: Move) -> None:
        before = self.position
        super().play(move)
        # No thought, since an Undo would end that before the miss was noted.
        self.desk.page.spawn(self._note_if_missed(before, move))

    def resume(self) -> None:
        self.desk.think(self._check())
        self.desk.advise(Advice((self._task(),), THINKING, suggests=_ONWARD))

    def _task(self) -> Message:
        if self._day:
            return Posing.OWN(day=self._day)
        return Posing.TRAP() if self._grade else Posing.PLAIN()

    def _ask_for_hint(self) -> None:
        self.desk.think(self._hint())
        self.desk.advise(Advice((self._task(),), THINKING, suggests=_ONWARD))

    async def _hint(self) -> None:
        if line := (await self.desk.solver.solve(self.position)).line:
            self._note(clean=False)
            hint = hint_for(self.position, line)
            self.desk.advise(Advice((hint,), Verdict.WINNABLE, line[0], suggests=_ONWARD))
        else:
            await self._check()

    async def _note_if_missed(self, before: Position, move: Move) -> None:
        with contextlib.suppress(UndecidedError):
            solver = self.desk.solver
            if await solver.worth(before) == WIN > await solver.worth(before.play(move)):
                self._note(clean=False)

    async def _check(self) -> None:
        desk, solver = self.desk, self.desk.solver
        if self.position.is_won:
            solved = Posing.CLEAN() if self._note(clean=True) else Posing.SOLVED()
            desk.advise(Advice((solved,), Verdict.WINNABLE, suggests=_ONWARD))
            desk.advise(Advice((solved, *await self._idea()), Verdict.WINNABLE, suggests=_ONWARD))
        elif await solver.worth(self.position) == WIN:
            desk.advise(Advice((self._task(),), suggests=_ONWARD))
        elif mistake := next(iter(await diagnosis.ways_back(solver, self.history)), None):
            self._note(clean=False)
            thoughts, suggests = (Posing.WRONG(move=mistake.label),), (Action.WHY, Action.RETRY)
            desk.advise(advice := Advice(thoughts, Verdict.LOST, None, mistake, suggests=suggests))
            with contextlib.suppress(UndecidedError):
                desk.advise(await diagnosis.with_reason(solver, self.history, advice))
        else:
            desk.advise(Advice((Posing.LOST(),), Verdict.LOST, suggests=(Action.PUZZLE,)))

    async def _idea(self) -> tuple[Message, ...]:
        start, solver = self.history.start, self.desk.solver
        with contextlib.suppress(UndecidedError):
            if (trap := natural_move(start)) and await solver.fatal(start, [trap]):
                return (Idea.SAID(idea=(await solver.explain(start, trap)).principle.idea),)
        return ()

    def _note(self, clean: bool) -> bool:
        """The first thing that happens on a day is what counts. True if it was never missed."""
        session = self.desk.session
        now, notes = session.now(), session.profile.notes
        moment = int(now.timestamp() * 1000)
        source = Source.MADE if self._grade else Source.OWN if self._day else Source.LINK
        facts = self.position.rules.id, now.date(), moment, clean, source, Theme.WIN, self._grade
        notes.add(ATTEMPTS, practice.Attempt(self.id, *facts))
        return all(each.clean for each in notes.all(ATTEMPTS) if each.puzzle == self.id)
