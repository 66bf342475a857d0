"""What a player can choose."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from clover.play.dealer import Deals


class Theme(StrEnum):
    AUTO = "auto"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True, slots=True)
class Settings:
    deals: Deals = Deals.WINNABLE
    theme: Theme = Theme.AUTO
    four_colours: bool = False
    mark_wanted: bool = True
    send_home: bool = False
    watch: bool = False
