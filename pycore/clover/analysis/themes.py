"""The kinds of puzzle, and the games and ideas that each belongs to."""

from __future__ import annotations

from enum import StrEnum

from clover.analysis.principles import Principle, principles_of
from clover.rules import Rules

TOP_GRADE = 8


class Theme(StrEnum):
    """The value is what is stored, and what a link or the command line says."""

    WIN = "win"
    CHOOSE = "choose"
    TRAP = "trap"
    VERDICT = "verdict"
    RING = "ring"
    EMPTY = "empty"
    DRAW = "draw"
    TAKE_BACK = "take-back"
    ROUND = "round"
    # Only the course asks these.
    BLOCKER = "blocker"
    LANDING = "landing"


def themes_of(rules: Rules) -> list[Theme]:
    """Those of a game's puzzles."""
    special = {
        # By colour so much can move that one empty fan hardly ever decides.
        Theme.EMPTY: bool(rules.fan_starters) and not rules.builds_by_colour,
        Theme.DRAW: rules.has_draw,
        Theme.TAKE_BACK: rules.builds_by_colour,
        Theme.ROUND: bool(rules.redeals),
    }
    common = [Theme.WIN, Theme.CHOOSE, Theme.TRAP, Theme.VERDICT, Theme.RING]
    return common + [theme for theme, holds in special.items() if holds]


def ideas_of(rules: Rules) -> list[Principle]:
    """Those on which a game's puzzles can be made to turn."""
    # By colour a card has so many ways out that these hardly ever decide.
    rare = {Principle.KEEP_PLACE, Principle.KEEP_EMPTY, Principle.IN_REACH}
    return [idea for idea in principles_of(rules) if not (rules.builds_by_colour and idea in rare)]


def themes_for(idea: Principle) -> list[Theme]:
    """Those in which it can be practised."""
    special = {
        Principle.KEEP_EMPTY: [Theme.EMPTY],
        Principle.SAVE_DRAW: [Theme.DRAW, Theme.CHOOSE],
        Principle.HOLD_BACK: [Theme.TAKE_BACK],
        Principle.FINISH_ROUND: [Theme.ROUND],
    }
    return special.get(idea, [Theme.WIN, Theme.CHOOSE, Theme.TRAP])
