"""Finds why a move was a mistake: the argument, the better move, and what there is to learn."""

from __future__ import annotations

from dataclasses import replace

from clover.analysis.arguments.finder import argue, argue_round
from clover.analysis.arguments.tries import one_try
from clover.analysis.arguments.values import Argument, RoundLoss
from clover.analysis.explanation import Explanation
from clover.analysis.morals import moral_of
from clover.analysis.odds import keeps_odds
from clover.analysis.remedies import remedy_for
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.solver.judging import best_try, keeps, worth
from clover.solver.layout import EVERY_CARD
from clover.solver.verdicts import line_to
from clover.tasks import Task


def explain(before: Position, move: Move) -> Task[Explanation | None]:
    """None when the move is no mistake."""
    before.play(move)  # refuses an illegal move
    if (yield from keeps(before, move, (yield from _best(before)))):
        return None
    if (yield from keeps_odds(before, move)):
        return None
    found = yield from explain_mistake(before, move)
    return found and (yield from with_refutation(found))


def explain_mistake(before: Position, move: Move) -> Task[Explanation | None]:
    """For a move already proved not to keep the best. None when there was no win to lose."""
    best = yield from _best(before)
    line = tuple(each for each in (yield from line_to(before, best)) or () if each != REDEAL)
    if not line:
        return None
    is_loss = best == EVERY_CARD and not before.can_redeal
    argument: Argument | RoundLoss | None = None
    if is_loss:
        argument = yield from argue(before.play(move), move)
    elif move != REDEAL:
        argument = yield from argue_round(before, move, line)
        argument = argument or (yield from one_try(before.play(move)))
    plan, remedy = yield from remedy_for(before, move, argument, line, best)
    principle, lesson = moral_of(before, move, argument, plan[0])
    return Explanation(before, move, is_loss, argument, plan, remedy, principle, lesson)


def with_refutation(found: Explanation) -> Task[Explanation]:
    if found.move == REDEAL:
        return found
    attempt = yield from best_try(found.position.play(found.move))
    return replace(found, refutation=attempt.line)


def _best(position: Position) -> Task[int]:
    return (yield from worth(position)) if position.rules.redeals else EVERY_CARD
