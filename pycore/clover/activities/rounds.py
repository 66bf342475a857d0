"""What the coach has to say of redeals: each round's score, and the odds of the last shuffle."""

from __future__ import annotations

from clover.analysis.aims import nudge_for
from clover.analysis.odds import Odds
from clover.analysis.scores import Round, Score, rounds_of, tally
from clover.analysis.stuck import is_stuck
from clover.errors import UndecidedError
from clover.game.game import Game
from clover.game.history import History
from clover.messages import Message
from clover.moves import REDEAL
from clover.profile.practice import Tally
from clover.profile.records.results import DealResult
from clover.profile.saves.notes import TALLIES
from clover.profile.saves.profile import Profile
from clover.verdict import Result, Verdict
from clover.words.rounds import Chance, Scored
from clover.worker.memory import Memory


async def scores(solver: Memory, history: History, step: int | None = None) -> list[Score]:
    """Of the rounds that were played on the way to a step, or to the cursor."""
    found = _rounds(history, history.cursor if step is None else step)
    return [await solver.ask.score(each) for each in found if each.is_redealt or _was_tried(each)]


async def just_ended(solver: Memory, history: History) -> tuple[Message, ...]:
    """The score of a round that is over as of the last step: redealt, or the last and stuck."""
    if not (found := _rounds(history, history.cursor)):
        return ()
    ended = found[-2:-1] if history.is_just_redealt else []
    ended += found[-1:] if _is_over(found[-1]) else []
    return tuple([said_of(await solver.ask.score(each)) for each in ended])


def said_of(score: Score) -> Message:
    if not score.possible:
        return Scored.NOTHING(round=score.round)
    perfect = Scored.FOR_ODDS if score.took_odds else Scored.PERFECT
    sentence = perfect if score.is_perfect else Scored.ROUND
    return sentence(round=score.round, got=score.got, possible=score.possible)


async def honours(solver: Memory, history: History) -> tuple[Message, ...]:
    """For a win."""
    perfect, total = tally(await scores(solver, history))
    return (Scored.TALLY(count=perfect, total=total),) if total else ()


async def note_tally(solver: Memory, profile: Profile, game: Game, result: DealResult) -> None:
    """Keep a finished game's perfect rounds for the records. With help they would mean nothing."""
    if not result.helped:
        perfect, total = tally(await scores(solver, game.history))
        if total:
            profile.notes.add(TALLIES, Tally(result.game, result.number, perfect, total))


async def course(solver: Memory, history: History, is_promised: bool) -> Result:
    """The line that hints follow: to the best odds, unless the most cards is promised to win."""
    result = await solver.solve(history.position)
    if result.verdict is not Verdict.REDEAL or await _keeps_promise(solver, history, is_promised):
        return result
    odds = await _odds(solver, history)
    return Result(Verdict.REDEAL, odds.line) if odds and odds.kept else result


async def nudge(solver: Memory, history: History, is_promised: bool) -> Message:
    line = (await course(solver, history, is_promised)).line
    if line == (REDEAL,) and (odds := await _odds(solver, history)) and odds.kept:
        return Chance.NUDGE(cards=odds.kept)
    return nudge_for(history.position, line)


async def chances(
    solver: Memory, history: History, is_promised: bool, is_asked: bool = True
) -> tuple[Message, ...]:
    """The odds of the last redeal, where they are known. Unasked, only if there is a choice."""
    odds = await _odds(solver, history)
    if odds is None or not (is_asked or odds.kept):
        return ()
    has_promise = odds.kept and await _keeps_promise(solver, history, is_promised)
    return (_of_odds(odds), Chance.PROMISED()) if has_promise else (_of_odds(odds),)


def _of_odds(odds: Odds) -> Message:
    # Rounding must not make a win look certain.
    most, best = (0.99 if 0.99 < each < 1 else each for each in (odds.most, odds.best))
    return (
        Chance.BETTER(cards=odds.kept, best=best, most=most)
        if odds.kept
        else Chance.MOST(most=most)
    )


async def _odds(solver: Memory, history: History) -> Odds | None:
    """What else there is to say stands without them."""
    try:
        return await solver.odds(history.position)
    except UndecidedError:
        return None


async def _keeps_promise(solver: Memory, history: History, is_promised: bool) -> bool:
    """A deal offered as winnable stays so while no round has lost a card."""
    if not is_promised:
        return False
    for start, end, is_redealt in _rounds(history, history.cursor):
        if await solver.worth(start) > (sum(end.home) if is_redealt else await solver.worth(end)):
            return False
    return True


def _rounds(history: History, step: int) -> list[Round]:
    if not history.start.rules.redeals:
        return []
    moves = [move for number in history.path(step) for move in history.steps[number].moves]
    return rounds_of(history.start, moves)


def _was_tried(last: Round) -> bool:
    return last.end != last.start or _is_over(last)


def _is_over(last: Round) -> bool:
    return not (last.end.redeals or last.end.draws()) and is_stuck(last.end)
