"""Stores the table as it was last drawn, and what was on it, for the next page to show."""

from __future__ import annotations

import json
from typing import Any

from pyscript import window

from clover.activities.house import House

_LONGEST_ADDRESS = 5000


def keep(house: House) -> None:
    """No picture is better than a stale one, so with no key none is stored."""
    desk = house.desk
    table = house.saved() | {"address": desk.address[:_LONGEST_ADDRESS]}
    key = house.key if house.session.profile.vault.is_saving else ""
    window.clover.keep(json.dumps(table), key, desk.is_game and desk.position.is_won)


def resumed() -> dict[str, Any] | None:
    """What was on the table when this address was last shown."""
    found: dict[str, Any] | None = json.loads(window.clover.resumed)
    return found
