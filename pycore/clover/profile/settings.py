"""What a player can choose."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum


class DealChoice(StrEnum):
    """Which deals New deal may give."""

    WINNABLE = "winnable"
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    ANY = "any"


class Theme(StrEnum):
    AUTO = "auto"
    LIGHT = "light"
    DARK = "dark"


@dataclass(frozen=True, slots=True)
class Settings:
    deals: DealChoice = DealChoice.WINNABLE
    theme: Theme = Theme.AUTO
    four_colours: bool = False
    mark_wanted: bool = True
    send_home: bool = False
    watch: bool = False
    large_print: bool = False
    hide_figures: bool = False
    sound: bool = False
    vibration: bool = False
