"""How hard a deal is. It stands apart so that a page can name a level without the solver."""

from enum import StrEnum


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
