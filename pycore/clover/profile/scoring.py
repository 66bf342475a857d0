"""Gives a game its result, once, and remembers help for as long as it could matter."""

from __future__ import annotations

from collections.abc import Awaitable, Callable
from datetime import datetime, timedelta

from clover.deals import deal
from clover.errors import UndecidedError
from clover.game.game import Game
from clover.position import Position
from clover.profile.records.results import DealResult, Outcome, zone_of
from clover.profile.saves.notes import HELPED, UNSTUDIED, Helped
from clover.profile.saves.profile import Profile
from clover.slices import in_slices

_GRACE = timedelta(hours=1)
"""A daily deal begun on its day may run so far past midnight."""
_AT_HAND = timedelta(days=2)


def is_late(game: Game, now: datetime) -> bool:
    return game.day is not None and (game.late or (now - _GRACE).date() > game.day)


def recognise(profile: Profile, game: Game) -> None:
    """Mark a game whose deal has been helped with, or has a result already.

    A long ledger may not be read yet. The game is looked at again once it is, and the records
    count a deal once in any case.
    """
    game.closed = game.closed or profile.ledger.get(game.id) is not None
    if game.number is None or game.closed:
        return
    earlier = profile.ledger.of_deal(game.rules.id, game.number)
    if profile.ledger.of_deal(game.rules.id, game.day or game.number):
        game.is_replay = True
    elif earlier:
        game.helped = True  # a daily deal whose number has come up before
    game.helped |= profile.notes.has(HELPED, Helped(game.rules.id, game.number))


def claim_day(profile: Profile, daily: Game) -> DealResult | None:
    """The result of a day's deal. One that was got by its number alone becomes that day's."""
    ledger, day = profile.ledger, daily.day
    if day is None or daily.number is None:
        return None
    found = ledger.of_deal(daily.rules.id, day) or ledger.of_deal(daily.rules.id, daily.number)
    if found and found.day is None and found.could_be_of(day):
        ledger.save(found._replace(day=day, late=found.ended_on > day))
    return ledger.of_deal(daily.rules.id, day)


def note_help(profile: Profile, game: Game, now: datetime) -> None:
    game.helped = True
    if game.number and not profile.ledger.of_deal(game.rules.id, game.number):
        profile.notes.add(HELPED, Helped(game.rules.id, game.number, milliseconds(now)))


def close(profile: Profile, game: Game, outcome: Outcome, now: datetime) -> bool:
    """Settle a game. True if that gave it a result."""
    recognise(profile, game)
    counts, game.closed = game.counts and not game.closed, True
    if not (counts and game.number) or profile.ledger.get(game.id):
        return False
    result = DealResult(
        id=game.id,
        game=game.rules.id,
        number=game.number,
        outcome=outcome,
        ended=milliseconds(now),
        zone=zone_of(now),
        seconds=int(game.seconds),
        moves=game.history.move_count,
        helped=game.helped,
        day=game.day,
        undos=game.undos,
        level=game.level,
        late=is_late(game, now),
    )
    # In this order, so that a page killed between them leaves no result unstudied.
    profile.notes.add(UNSTUDIED, game.id)
    profile.ledger.save(result)
    profile.notes.remove(HELPED, Helped(game.rules.id, game.number))
    return True


def keep_moves(profile: Profile, game: Game) -> None:
    """Store a finished game for review. It may have been played on since its result."""
    if game.closed and game.counts:
        profile.shelf.keep_moves(game)


async def file_finished(profile: Profile, in_hand: str, now: datetime) -> None:
    """Every start reads the games in use, so those long finished go to lie with the other moves."""
    shelf, before = profile.shelf, milliseconds(now - _AT_HAND)
    for spine in shelf.spines():
        is_done = spine.closed and not spine.is_kept and profile.ledger.get(spine.id)
        if is_done and spine.touched < before and spine.id != in_hand:
            game = await in_slices(shelf.reading(spine.id))
            if game and not game.is_kept and spine != shelf.own(game.rules):
                shelf.keep_moves(game)
                shelf.remove(game.id)


async def settle_left(
    profile: Profile, comes_out: Callable[[Position], Awaitable[bool]]
) -> list[DealResult]:
    """Ask of each deal that was left whether it could have been won. Gives those that could not."""
    await profile.read_all()
    spared, left = [], [each for each in profile.ledger.all() if each.outcome is Outcome.LEFT]
    for result in left:
        try:
            could = await comes_out(deal(result.game, result.number))
        except UndecidedError:
            continue
        # Another tab, or an import, may have settled it meanwhile.
        if (stored := profile.ledger.get(result.id)) and stored.outcome is Outcome.LEFT:
            stored = stored._replace(outcome=Outcome.LOST if could else Outcome.UNWINNABLE)
            profile.ledger.save(stored)
            spared += [] if could else [stored]
    return spared


def milliseconds(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)
