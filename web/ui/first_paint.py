"""Stores the table as it was last drawn, and what lay over the game, for the next page to show."""

from __future__ import annotations

import json
from typing import Any

from pyscript import window

from clover.activities.house import House

_LONGEST_ADDRESS = 5000


def keep(house: House, scene: dict[str, dict[str, str | None]]) -> None:
    """No picture is better than a stale one."""
    desk, session = house.desk, house.session
    if not session.profile.vault.saving or len(desk.address) > _LONGEST_ADDRESS:
        window.clover.keep("", False)
        return
    # A win is not shown again on a later day.
    day = window.Date.new().toDateString() if desk.is_game and desk.position.is_won else None
    snapshot = {"address": desk.address, "key": house.key, "scene": scene, "day": day}
    over = {"stamp": window.clover.stamp, "over": house.saved()}
    window.clover.keep(json.dumps(snapshot | over), not desk.is_game)


def resumed() -> dict[str, Any] | None:
    """What lay over the game when this address was last shown."""
    found: dict[str, Any] | None = json.loads(window.clover.over)
    return found
