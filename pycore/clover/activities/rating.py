"""Notes what a finished daily deal says of the player's skill."""

from __future__ import annotations

from clover.game.game import Game
from clover.profile.records import rating
from clover.profile.records.rating import Trial
from clover.profile.records.results import DealResult
from clover.profile.saves.notes import TRIALS
from clover.profile.saves.profile import Profile
from clover.worker.memory import Memory

_MOST_STEPS = 1000
"""A game's later steps are left out. The longest wins take a few hundred."""


async def rate_daily(solver: Memory, profile: Profile, game: Game, result: DealResult) -> None:
    """Any other deal is casual: trying and undoing is how people explore."""
    if result.day is None:
        return
    trial = Trial(rating.daily_id(result.day), result.game, result.ended_on, result.ended, "")
    if not profile.notes.has(TRIALS, trial):
        steps = [(s.parent, s.moves, s.is_coached) for s in game.history.steps[1 : _MOST_STEPS + 1]]
        found = await solver.ask.decisions(game.history.start, steps)
        profile.notes.add(TRIALS, trial._replace(decisions=rating.written(found)))
