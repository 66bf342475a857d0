"""What a player can choose."""

from __future__ import annotations

from dataclasses import dataclass, replace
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


class Levels(str):
    """The choice of deals for each game that has one, as `fan:hard trefoil:any`."""

    __slots__ = ()

    def __new__(cls, text: object = "") -> Levels:
        if not isinstance(text, str):
            raise ValueError
        made = super().__new__(cls, text)
        made.by_game()
        return made

    def by_game(self) -> dict[str, DealChoice]:
        pairs = (word.partition(":") for word in self.split())
        return {game: DealChoice(choice) for game, _, choice in pairs}


_NO_LEVELS = Levels()


class Felt(StrEnum):
    AUTO = "auto"
    """Each game has its own."""
    GREEN = "green"
    TEAL = "teal"
    NIGHT = "night"
    WINE = "wine"
    SLATE = "slate"


@dataclass(frozen=True, slots=True)
class Settings:
    deals: DealChoice = DealChoice.WINNABLE
    """For the games that have no choice of their own. Releases before version 3 had only this."""
    language: str = ""
    """A language's tag. Without one, the page follows the browser."""
    own_letters: bool = True
    theme: Theme = Theme.AUTO
    four_colours: bool = False
    mark_wanted: bool = True
    send_home: bool = False
    watch: bool = False
    large_print: bool = False
    hide_figures: bool = False
    sound: bool = False
    vibration: bool = False
    felt: Felt = Felt.AUTO
    light_cards: bool = False
    """In the dark theme."""
    folded_menu: bool = False
    """Where there is room for it to stay open."""
    levels: Levels = _NO_LEVELS

    @property
    def language_choice(self) -> dict[str, object]:
        """What the page must know of its language before Python starts."""
        return {"language": self.language, "own_letters": self.own_letters}

    def deals_of(self, game: str) -> DealChoice:
        return self.levels.by_game().get(game, self.deals)

    def with_deals(self, game: str, choice: DealChoice) -> Settings:
        if choice is self.deals_of(game):
            return self
        pairs = sorted((self.levels.by_game() | {game: choice}).items())
        return replace(self, levels=Levels(" ".join(map(":".join, pairs))))
