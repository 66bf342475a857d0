"""What a review says of the step that is on the table. `length` is how many steps the game had."""

from __future__ import annotations

from dataclasses import replace

from clover.activities import diagnosis, rounds
from clover.activities.actions import Action
from clover.activities.advice import Advice
from clover.activities.findings import Findings
from clover.analysis.labels import label
from clover.analysis.mistakes import Mistake
from clover.game.history import History
from clover.messages import Message, together
from clover.moves import REDEAL
from clover.verdict import Verdict
from clover.words.coach import Outlook, Review
from clover.worker.memory import Memory


def where(history: History, findings: Findings | None, length: int) -> tuple[Message, ...]:
    """What needs no solver."""
    number = history.cursor
    if not number:
        return (findings and findings.summary) or (Review.AT_START(),)
    step = history.steps[number]
    before = history.steps[step.parent]
    move = label(before.position, step.moves[0])
    if number >= length:
        return (Review.AT_TRIED(move=move),)
    words = Review.AT_COACHED if step.is_coached else Review.AT_MOVE
    words = Review.AT_UNDONE if findings and number not in findings.path else words
    return (words(number=before.move_count + 1, move=move),)


def challenge(mistake: Mistake) -> Message:
    """Said on the table before it."""
    if mistake.move == REDEAL:
        return Review.FIND_BETTER_THAN_REDEAL(count=mistake.cost)
    if mistake.is_loss:
        return Review.FIND_BETTER(move=mistake.label)
    return Review.FIND_BETTER_IN_ROUND(move=mistake.label, count=mistake.cost)


async def last_mistake(solver: Memory, history: History) -> Mistake | None:
    """The move that led here, if it was one."""
    steps, number = history.steps, history.cursor
    path = [steps[number].parent, number] if number else []
    return next(iter(await solver.mistakes(steps, path)), None)


async def on_step(
    solver: Memory, history: History, findings: Findings | None, length: int
) -> Advice:
    cursor = history.cursor
    verdict, mistake = await solver.verdict(history.position), await last_mistake(solver, history)
    if mistake:
        advice = _of_a_mistake(mistake)
    elif verdict is Verdict.LOST:
        advice = await _of_a_lost_table(solver, history)
    else:
        remark = await _of_a_safe_step(solver, history, findings, is_tried=cursor >= length)
        advice = Advice((remark,), suggests=(Action.SUMMARY, Action.RETRY))
    *thoughts, latest = where(history, findings, length)
    is_summary = not cursor and findings and findings.summary
    thoughts.append(latest if is_summary else together(latest, *advice.thoughts))
    if verdict is Verdict.REDEAL and not mistake:
        thoughts += await rounds.chances(solver, history, is_promised=False)
    if cursor < length and not mistake:
        thoughts += await rounds.just_ended(solver, history)
    advice = replace(advice, thoughts=tuple(thoughts), verdict=verdict)
    has_reason = Action.WHY in advice.suggests
    return await diagnosis.with_reason(solver, history, advice) if has_reason else advice


def _of_a_mistake(mistake: Mistake) -> Advice:
    remark = Review.THREW() if mistake.is_loss else Review.THREW_CARDS(count=mistake.cost)
    return Advice((remark,), mistake=mistake, suggests=(Action.WHY, Action.RETRY))


async def _of_a_lost_table(solver: Memory, history: History) -> Advice:
    suggests = Action.SUMMARY, Action.WHY
    if not history.cursor:
        return Advice((diagnosis.never_winnable(history.position),), suggests=suggests)
    if history.steps[history.cursor].moves[0] == REDEAL:
        return Advice((Outlook.LAST_ROUND_LOST(),), suggests=suggests)
    cause = await diagnosis.way_back(solver, history)
    return Advice((Review.WAS_LOST(),), mistake=cause, suggests=suggests)


async def _of_a_safe_step(
    solver: Memory, history: History, findings: Findings | None, is_tried: bool
) -> Message:
    position = history.position
    if findings and history.cursor in (findings.needless or ()):
        return Review.NEEDLESS()
    if await solver.verdict(position) is Verdict.REDEAL:
        outlook = await diagnosis.round_outlook(solver, position)
        return together(Review.COSTS_NOTHING(), outlook) if is_tried else outlook
    if position.is_won:
        return Review.IS_WON()
    return Review.KEEPS_WIN() if is_tried else Outlook.WINNABLE()
