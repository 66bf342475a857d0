"""What the solver's answers mean for a game: a hint, the move that lost it, and why."""

from __future__ import annotations

import contextlib
from collections.abc import AsyncIterator
from dataclasses import replace

from clover.activities import rounds
from clover.activities.actions import Action
from clover.activities.advice import Advice
from clover.analysis.aims import hint_for, hint_for_run
from clover.analysis.choices import choices
from clover.analysis.mistakes import WIN, Mistake, still_to_come
from clover.analysis.telling.losses import in_short
from clover.deals import deal
from clover.errors import UndecidedError
from clover.game.history import History
from clover.game.runs import leading_run
from clover.messages import Message
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.verdict import Result, Verdict
from clover.words.coach import Care, Outlook
from clover.words.rounds import Chance
from clover.worker.memory import Memory


async def advise(
    solver: Memory, history: History, with_hint: bool, is_promised: bool = False
) -> AsyncIterator[Advice]:
    """Ever fuller advice on the position at the cursor. The verdict waits for nothing else."""
    position = history.position
    if with_hint:
        result = await rounds.course(solver, history, is_promised)
    else:
        result = Result(await solver.verdict(position))
    hint = (hint_for(position, result.line),) if result.line else ()
    if run := result.line and leading_run(position, result.line):
        hint = (hint_for_run(position, run),)
    advice = Advice(hint, result.verdict, next(iter(result.line), None), run=run)
    if result.verdict is Verdict.WINNABLE:
        yield advice
    elif result.verdict is Verdict.REDEAL:
        outlook = (await round_outlook(solver, position),) if hint else ()
        yield replace(advice, thoughts=(*hint, *outlook))
        if odds := await rounds.chances(solver, history, is_promised, is_asked=with_hint):
            yield replace(advice, thoughts=(*hint, *odds, *outlook))
    else:
        yield replace(advice, thoughts=(Outlook.CANNOT(),))
        with contextlib.suppress(UndecidedError):
            async for advice in _of_a_loss(solver, history):
                yield advice


async def round_outlook(solver: Memory, position: Position) -> Message:
    more = still_to_come(position, await solver.worth(position))
    return Outlook.ROUND(count=more) if more else Outlook.ROUND_DONE()


async def care(solver: Memory, position: Position) -> Message | None:
    """How many of the moves here are mistakes, if any is."""
    moves = list(choices(position).values())
    if not (count := len(await solver.fatal(position, moves))):
        return None
    if await solver.worth(position) < WIN or position.can_redeal:
        return Care.COST(count=count, total=len(moves))
    if count == len(moves):
        return Care.ONLY_DRAW()
    return (Care.LOSE_BUT_DRAW if position.can_draw else Care.LOSE)(count=count, total=len(moves))


async def ways_back(solver: Memory, history: History) -> list[Mistake]:
    """The mistakes that are worth going back to from the cursor, the most useful first."""
    position = history.position
    made = await solver.mistakes(history.steps, history.path(history.cursor))
    # In a last round that was lost as it was dealt, there is no win to go back to.
    made = [each for each in made if each.is_loss or each.position.can_redeal]
    here = [each for each in made if each.position.redeals == position.redeals]
    earlier = made[: len(made) - len(here)]
    if not position.can_redeal:
        return here + earlier
    is_last_redeal = earlier and earlier[-1].position.redeals == position.redeals + 1
    return here + (earlier[-1:] if is_last_redeal and earlier[-1].move == REDEAL else [])


async def way_back(solver: Memory, history: History) -> Mistake | None:
    return next(iter(await ways_back(solver, history)), None)


def cost_of(mistake: Mistake, at: Position) -> Message:
    """What a mistake cost, said where `at` is on the table."""
    before, number, move = mistake.position, mistake.number, mistake.label
    if mistake.is_loss:
        return Outlook.LOST_AT(number=number, move=move)
    if mistake.move == REDEAL:
        return Outlook.COST_REDEAL(number=number, count=mistake.cost)
    if before.redeals == at.redeals:
        return Outlook.COST(number=number, count=mistake.cost, move=move)
    which = 1 + before.rules.redeals - before.redeals
    return Outlook.COST_EARLIER(number=number, count=mistake.cost, round=which, move=move)


def never_winnable(start: Position) -> Message:
    """For a game that was lost before its first move."""
    is_fresh = is_as_dealt(start) and start.redeals == start.rules.redeals
    return Outlook.NEVER() if is_fresh else Outlook.NEVER_FROM_START()


def is_as_dealt(position: Position) -> bool:
    """Whether it has the look of a deal. A pasted position may have any."""
    fresh = deal(position.rules, 1)
    shapes = [(sorted(map(len, at.fans)), at.can_draw) for at in (position, fresh)]
    return shapes[0] == shapes[1]


def to_explain(history: History, mistake: Mistake | None) -> tuple[Position, Move | None]:
    """What Why? is about: the mistake or, with none to blame, the round as it was dealt."""
    if mistake:
        return mistake.position, mistake.move
    positions = (history.steps[step].position for step in history.path(history.cursor))
    return next(each for each in positions if each.redeals == history.position.redeals), None


async def with_reason(solver: Memory, history: History, advice: Advice) -> Advice:
    """A short reason is added only on the table that it is about. Elsewhere, Why? goes there."""
    start, move = to_explain(history, advice.mistake)
    if move == REDEAL or history.position != (start.play(move) if move else start):
        return advice
    if move:
        argument = (await solver.explain(start, move)).argument
    else:
        argument = await solver.ask.argue(start)
    if not (argument and (said := in_short(argument))):
        return advice
    return replace(advice, thoughts=(*advice.thoughts, *said), blamed=argument.core)


async def _of_a_loss(solver: Memory, history: History) -> AsyncIterator[Advice]:
    position, start = history.position, history.start
    if mistake := await way_back(solver, history):
        thoughts = *([] if mistake.is_loss else [Outlook.CANNOT()]), cost_of(mistake, position)
        advice = Advice(thoughts, Verdict.LOST, None, mistake, suggests=(Action.WHY, Action.REWIND))
    else:
        took_odds = any(score.took_odds for score in await rounds.scores(solver, history))
        earlier = Chance.TOOK_ODDS() if took_odds else Outlook.PERFECT_ROUNDS()
        flawless = Outlook.LAST_ROUND_LOST(), earlier
        never = flawless if start.redeals != position.redeals else (never_winnable(start),)
        advice = Advice(never, Verdict.LOST, suggests=(Action.WHY, Action.NEW))
    yield advice
    if (fuller := await with_reason(solver, history, advice)) is not advice:
        yield fuller
