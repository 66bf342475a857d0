"""What a page opens on: what this tab had, or a link, or what was played last."""

from __future__ import annotations

import contextlib
from typing import Any

from clover.activities.house import House
from clover.errors import UndecidedError
from clover.game.game import Game, Origin
from clover.profile.saves.profile import Profile
from clover.slices import in_slices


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
    elif address and not saved.get("layers"):
        await house.doors.follow(address)
    if not session.is_shown and session.is_old_win(last) and not saved.get("layers"):
        with contextlib.suppress(UndecidedError):
            await house.dealer.move_on()
    if not session.is_shown:
        session.show(last)
    if layers := saved.get("layers"):
        from clover.activities.restoring import restore

        await restore(desk, house.dealer, layers)
