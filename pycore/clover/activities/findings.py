"""What a whole game shows: its mistakes, the traps avoided, and the moves that were not needed."""

from __future__ import annotations

import contextlib
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from clover.activities import rounds
from clover.activities.diagnosis import never_winnable
from clover.analysis.choices import choices, idea_of
from clover.analysis.mistakes import WIN, Mistake
from clover.analysis.needless import LONGEST, needless_moves
from clover.analysis.scores import Score
from clover.errors import UndecidedError
from clover.game.game import Game
from clover.game.history import History, Step
from clover.game.links import Link
from clover.messages import Message
from clover.moves import REDEAL, Move
from clover.profile.practice import Slip, mark_of
from clover.profile.saves.notes import SLIPS
from clover.profile.saves.profile import Profile
from clover.slices import in_slices
from clover.words.coach import Review
from clover.worker.memory import Memory

_SLIPS_PER_GAME = 3


class Trap(NamedTuple):
    """A mistake that was on offer when the player chose a move, and that was never made."""

    step: int
    move: Move


@dataclass(slots=True)
class Findings:
    history: History
    path: list[int]
    """The steps that stood at the end. The others were undone."""
    worths: list[int]
    """Of every step."""
    mistakes: dict[int, Mistake]
    """By the step that each led to."""
    par: int | None = None
    """0 where the most cards in each round does not win, and None where that is not known."""
    needless: set[int] | None = None
    """Steps; None where the game was not won, or is too long to tell."""
    traps: tuple[Trap, ...] = ()
    scores: tuple[Score, ...] = ()
    summary: tuple[Message, ...] = ()

    @property
    def end(self) -> Step:
        return self.history.steps[self.path[-1]]


async def all_mistakes(solver: Memory, history: History) -> list[Mistake]:
    """On any branch."""
    found: set[Mistake] = set()
    for end in history.ends():
        found.update(await solver.mistakes(history.steps, history.path(end)))
    return sorted(found, key=lambda mistake: (mistake.number, mistake.step, str(mistake.move)))


async def go_over(solver: Memory, history: History) -> Findings:
    """The mistakes, which are quick to find. `look_closer` adds the rest."""
    steps = history.steps
    won = (number for number in reversed(range(len(steps))) if steps[number].position.is_won)
    end = history.cursor if history.position.is_won else next(won, history.cursor)
    made = {(each.step, each.move): each for each in await all_mistakes(solver, history)}
    worths, mistakes = [await solver.worth(history.start)], {}
    for number, step in enumerate(steps[1:], 1):
        if mistake := made.get((step.parent, step.moves[0])):
            mistakes[number] = mistake
        if step.moves[0] == REDEAL:
            worths.append(await solver.worth(step.position))
        else:
            worths.append(mistake.after if mistake else worths[step.parent])
    return Findings(history, history.path(end), worths, mistakes)


async def look_closer(solver: Memory, findings: Findings) -> None:
    history, path = findings.history, findings.path
    steps, last = history.steps, history.steps[findings.path[-1]]
    findings.scores = tuple(await rounds.scores(solver, history, path[-1]))
    # With no deal number, it may turn on shuffles that are not known.
    with contextlib.suppress(UndecidedError):
        findings.par = await solver.ask.par(history.start) or 0
    if last.position.is_won and last.move_count <= LONGEST:
        moves = [move for number in path for move in steps[number].moves]
        # A step is known by its first move, the one that was chosen.
        firsts = {steps[steps[n].parent].move_count: n for n in path[1:]}
        coached = {first for first, number in firsts.items() if steps[number].is_coached}
        found = await in_slices(needless_moves(history.start, moves, coached))
        findings.needless = {firsts[first] for first in found if first in firsts}
    findings.summary = _summary(findings)
    if len(path) <= LONGEST:
        # The rest stands without the traps.
        with contextlib.suppress(UndecidedError):
            findings.traps = await _traps(solver, findings)
    findings.summary = _summary(findings)


async def note_slips(solver: Memory, profile: Profile, game: Game, day: date) -> None:
    """Keep a finished game's mistakes, for the records and for puzzles."""
    for mistake in (await all_mistakes(solver, game.history))[:_SLIPS_PER_GAME]:
        found = await solver.explain(mistake.position, mistake.move)
        link = str(Link(mistake.position.as_last_round(), None))
        puzzle = link if mistake.before == WIN and mistake.move != REDEAL else ""
        facts = game.rules.id, puzzle, found.principle, day, mistake.move
        profile.notes.add(SLIPS, Slip(mark_of(link), *facts))


async def _traps(solver: Memory, findings: Findings) -> tuple[Trap, ...]:
    """Each is listed where it was first on offer."""
    steps, found = findings.history.steps, list[Trap]()
    known = {idea_of(mistake.position, mistake.move) for mistake in findings.mistakes.values()}
    for number, following in pairwise(findings.path):
        position, is_own = steps[number].position, not steps[following].is_coached
        has_hope = findings.worths[number] == WIN or position.can_redeal
        if is_own and has_hope:
            fresh = [move for idea, move in choices(position).items() if idea not in known]
            fatal = await solver.fatal(position, fresh)
            known |= {idea_of(position, move) for move in fatal}
            found += [Trap(number, move) for move in fatal]
    return tuple(found)


def _summary(findings: Findings) -> tuple[Message, ...]:
    start, last, steps = findings.history.start, findings.end, findings.history.steps
    if findings.par and last.position.is_won:
        said = [Review.PAR_BESIDE(count=findings.par, taken=last.move_count)]
    elif findings.par:
        said = [Review.PAR(count=findings.par)]
    elif start.can_redeal:
        said = [Review.NO_PAR()] if findings.par == 0 else []
    else:
        said = [never_winnable(start)] if findings.worths[0] < WIN else []
    said += map(rounds.said_of, findings.scores)
    coached = sum(steps[number].is_coached for number in findings.path)
    has_chosen = coached < len(findings.path) - 1
    if coached:
        said.append(Review.COACHED(count=coached) if has_chosen else Review.ALL_COACHED())
    if findings.mistakes:
        said.append(Review.MISTAKES(count=len(findings.mistakes)))
    elif has_chosen and (findings.worths[0] == WIN or start.can_redeal):
        said.append(Review.NO_MISTAKE_IN_REST() if coached else Review.NO_MISTAKE())
    if findings.traps:
        said.append(Review.TRAPS(count=len(findings.traps)))
    if findings.needless:
        said.append(Review.SOME_NEEDLESS(count=len(findings.needless)))
    elif findings.needless is not None and not coached:
        said.append(Review.NO_NEEDLESS())
    return tuple(said)
