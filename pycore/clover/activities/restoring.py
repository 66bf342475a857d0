"""Brings back what lay over the game, after a reload or an update."""

from __future__ import annotations

import contextlib
from typing import Any

from clover.activities.activity import Activity
from clover.activities.aside import Aside
from clover.activities.dealer import Dealer
from clover.activities.desk import Desk
from clover.activities.explaining import Explaining
from clover.activities.learning import Learning
from clover.activities.posed import Occasion, Posed
from clover.activities.reviewing import Reviewing
from clover.activities.school import linked
from clover.activities.showing import Showing
from clover.activities.studying import Studying
from clover.errors import UndecidedError
from clover.game.links import Link
from clover.moves import Move
from clover.position import Position
from clover.rules import GAMES


async def restore(desk: Desk, dealer: Dealer, layers: list[dict[str, Any]]) -> None:
    """As far as they can be read. Nothing in them is the player's only copy."""
    with contextlib.suppress(ValueError, LookupError, TypeError, UndecidedError):
        for saved in layers:
            desk.enter(await _revived(desk, dealer, saved), on_top=True)


async def _revived(desk: Desk, dealer: Dealer, saved: dict[str, Any]) -> Activity:
    if saved["name"] == Showing.name:
        top = desk.top
        show = Showing(desk, top.play if isinstance(top, Aside) else desk.session.play_shown)
        show.is_paused = True
        return show
    aside = await _aside(desk, dealer, saved)
    aside.take_up(saved)
    return aside


async def _aside(desk: Desk, dealer: Dealer, saved: dict[str, Any]) -> Aside | Explaining:
    match saved["name"]:
        case Posed.name:
            return await linked(desk, Link.parse(saved["link"]), Occasion(*saved["occasion"]))
        case Studying.name:
            return await Studying.of(desk, GAMES[saved["game"]], saved["number"])
        case Learning.name:
            return Learning(desk, GAMES[saved["game"]], saved["number"])
        case Explaining.name if isinstance(desk.top, Posed):
            return await desk.top.explanation()
        case Explaining.name:
            move = saved["move"] and Move.parse(saved["move"])
            return await Explaining.of(desk, Position.parse(saved["start"]), move, saved["mends"])
        case Reviewing.name:
            if game := await desk.session.shelf.find(saved["game"]):
                return await Reviewing.of(desk, dealer, game)
    raise LookupError(saved["name"])
