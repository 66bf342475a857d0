"""Stores the table as it was last drawn, and what was on it, for the next page to show."""

from __future__ import annotations

import json
from typing import Any

from pyscript import window

from clover.activities.house import House

_LONGEST_ADDRESS = 5000


def keep(house: House, scene: dict[str, dict[str, str | None]]) -> None:
    """No picture is better than a stale one."""
    desk, snapshot = house.desk, ""
    table = house.saved() | {"address": desk.address[:_LONGEST_ADDRESS]}
    if house.session.profile.vault.is_saving:
        # A win is not shown again on a later day.
        day = window.Date.new().toDateString() if desk.is_game and desk.position.is_won else None
        facts = {"key": house.key, "day": day, "stamp": window.clover.stamp}
        snapshot = json.dumps(table | facts | {"scene": scene})
    window.clover.keep(snapshot, json.dumps(table))


def resumed() -> dict[str, Any] | None:
    """What was on the table when this address was last shown."""
    found: dict[str, Any] | None = json.loads(window.clover.resumed)
    return found
