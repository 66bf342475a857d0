"""What a page opens on: what this tab had, or a link, or what was played last."""

from __future__ import annotations

import contextlib
from typing import Any

from clover.activities.actions import Action
from clover.activities.advice import Advice
from clover.activities.house import House
from clover.game.game import Game, Origin
from clover.profile.saves.profile import Profile
from clover.slices import in_slices
from clover.words.games import Greeting


async def last_played(profile: Profile, first: Game) -> Game:
    """`first` is for a newcomer."""
    shelf = profile.shelf
    for game_id in (profile.last_game, *(spine.id for spine in shelf.spines())):
        if game := await in_slices(shelf.reading(game_id)):
            return game
    return first


async def arrive(house: House, address: str, saved: dict[str, Any] | None) -> None:
    """`saved` is what `House.saved` gave when this address was last on the table."""
    session, desk, saved = house.session, house.desk, saved or {}
    last = session.game
    game = await session.shelf.find(str(saved["game"])) if address and "game" in saved else None
    if game and game.id == last.id:
        session.show(game)
    elif game:
        await house.dealer.take_up(game)
    elif address == last.address and (last.origin is Origin.OWN and not last.closed):
        session.show(last)
    elif address and not saved.get("layers") and not await _is_bookmark(house, address):
        await house.doors.follow(address)
    if not session.is_shown:
        if session.is_old_win(last) and not saved.get("layers"):
            await house.dealer.move_on()
        else:
            session.show(last)
    if layers := saved.get("layers"):
        from clover.activities.restoring import restore

        await restore(desk, house.dealer, layers)


async def _is_bookmark(house: House, address: str) -> bool:
    """The address bar names the player's own deal, so a bookmark outlives the deal that it names.

    It leads to the own deal that is now in play, with the replay a tap away.
    """
    profile, (game, _, number) = house.session.profile, address.partition("/")
    own = next(
        (s for s in profile.shelf.spines() if s.game == game and s.origin is Origin.OWN), None
    )
    found = profile.shelf.at(address)
    if not (own and own.in_progress) or (found and found.is_kept):
        return False
    await profile.read_all()
    result = None
    with contextlib.suppress(ValueError):
        result = profile.ledger.of_deal(game, int(number))
    finished = result and await profile.shelf.find(result.id)
    if not finished or finished.origin is not Origin.OWN:
        return False
    await house.dealer.resume(own.id)
    thought = Greeting.BOOKMARK(number=str(finished.number))
    house.desk.advise(Advice((thought,), suggests=(Action.REPLAY,), subject=address))
    return True
