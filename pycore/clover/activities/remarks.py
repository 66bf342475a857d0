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
    position, cursor = history.position, history.cursor
    verdict, mistake = await solver.verdict(position), await last_mistake(solver, history)
    *earlier, latest = thoughts = where(history, findings, length)
    advice = Advice(thoughts, verdict, suggests=(Action.SUMMARY, Action.RETRY))
    if mistake:
        remark = Review.THREW() if mistake.is_loss else Review.THREW_CARDS(count=mistake.cost)
        advice = replace(advice, mistake=mistake, suggests=(Action.WHY, Action.RETRY))
    elif verdict is Verdict.LOST:
        cause = next(iter(await diagnosis.ways_back(solver, history)), None)
        is_dealt = bool(cursor) and history.steps[cursor].moves[0] == REDEAL
        remark = Outlook.LAST_ROUND_LOST() if is_dealt else Review.WAS_LOST()
        remark = remark if cursor else diagnosis.never_winnable(position)
        cause = None if is_dealt else cause
        advice = replace(advice, mistake=cause, suggests=(Action.SUMMARY, Action.WHY))
    elif findings and cursor in (findings.needless or ()):
        remark = Review.NEEDLESS()
    elif verdict is Verdict.REDEAL:
        remark = await diagnosis.round_outlook(solver, position)
        remark = together(Review.COSTS_NOTHING(), remark) if cursor >= length else remark
    else:
        safe = Review.KEEPS_WIN() if cursor >= length else Outlook.WINNABLE()
        remark = Review.IS_WON() if position.is_won else safe
    if cursor or not (findings and findings.summary):
        advice = replace(advice, thoughts=(*earlier, together(latest, remark)))
    if verdict is Verdict.REDEAL and not mistake:
        odds = await rounds.chances(solver, history, is_promised=False)
        advice = replace(advice, thoughts=(*advice.thoughts, *odds))
    if cursor < length and not mistake:
        score = await rounds.just_ended(solver, history)
        advice = replace(advice, thoughts=(*advice.thoughts, *score))
    has_reason = Action.WHY in advice.suggests
    return await diagnosis.with_reason(solver, history, advice) if has_reason else advice
