"""Gives a game its result, once, and remembers help for as long as it could matter."""

from __future__ import annotations

import contextlib
from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from clover.deals import deal
from clover.errors import UndecidedError
from clover.game.game import Game
from clover.position import Position
from clover.profile.records.results import DealResult, Outcome, zone_of
from clover.profile.saves.notes import HELPED, Helped
from clover.profile.saves.profile import Profile
from clover.slices import in_slices
from clover.tasks import finish, within

_GRACE = timedelta(hours=1)
"""A daily deal begun on its day may run so far past midnight."""
_FEW_RESULTS = 100


def is_late(game: Game, now: datetime) -> bool:
    return game.day is not None and (game.late or (now - _GRACE).date() > game.day)


def recognise(profile: Profile, game: Game) -> None:
    """Mark a game whose deal has been helped with, or has a result already.

    A long ledger may not be read yet. The game is looked at again once it is, and the records
    count a deal once in any case.
    """
    if game.number is None or game.closed:
        return
    with contextlib.suppress(TimeoutError):
        finish(within(profile.ledger.reading(), _FEW_RESULTS))
    earlier = profile.ledger.of_deal(game.rules.id, game.number)
    first = profile.ledger.of_deal(game.rules.id, game.day) if game.day else earlier
    if first and first.id != game.id:
        game.is_replay = True
    elif earlier and earlier.id != game.id:
        game.helped = True  # a daily deal, met before by its number
    game.helped |= profile.notes.has(HELPED, Helped(game.rules.id, game.number))


def note_help(profile: Profile, game: Game, now: datetime) -> None:
    game.helped = True
    if game.number and not profile.ledger.of_deal(game.rules.id, game.number):
        profile.notes.add(HELPED, Helped(game.rules.id, game.number, _milliseconds(now)))


def close(profile: Profile, game: Game, outcome: Outcome, now: datetime) -> bool:
    """Settle a game. True if that gave it a result."""
    recognise(profile, game)
    counts, game.closed = game.counts and not game.closed, True
    if not (counts and game.number) or profile.result(game.id):
        return False
    result = DealResult(
        id=game.id,
        game=game.rules.id,
        number=game.number,
        outcome=outcome,
        ended=_milliseconds(now),
        zone=zone_of(now),
        seconds=int(game.seconds),
        moves=game.history.move_count,
        helped=game.helped,
        day=game.day,
        undos=game.undos,
        level=game.level,
        late=is_late(game, now),
    )
    profile.save_result(result)
    profile.notes.remove(HELPED, Helped(game.rules.id, game.number))
    return True


def keep_moves(profile: Profile, game: Game) -> None:
    """Store a finished game for review. It may have been played on since its result."""
    if game.closed and (result := profile.result(game.id)):
        profile.archive.keep(game, result.ended)


async def settle_left(
    profile: Profile, comes_out: Callable[[Position], Awaitable[bool]]
) -> list[DealResult]:
    """Ask of each deal that was left whether it could have been won. Gives those that could not."""
    spared = []
    left = [f for f in await in_slices(profile.read_results()) if f.outcome is Outcome.LEFT]
    for result in left:
        try:
            could = await comes_out(deal(result.game, result.number))
        except UndecidedError:
            continue
        # Another tab, or an import, may have settled it meanwhile.
        if (stored := profile.result(result.id)) and stored.outcome is Outcome.LEFT:
            stored = stored._replace(outcome=Outcome.LOST if could else Outcome.UNWINNABLE)
            profile.save_result(stored)
            spared += [] if could else [stored]
    return spared


def _milliseconds(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)
