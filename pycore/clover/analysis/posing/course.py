"""The course: what each step asks of the generator, in order."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from clover.analysis.posing.quiz import Wish
from clover.analysis.principles import Principle
from clover.analysis.themes import Theme, ideas_of, themes_of
from clover.messages import Message, Sentence
from clover.rules import GAMES, Rules
from clover.words.learning import Brief, Chapter

_FEW_FANS = 5
"""The question of the empty fan is asked on a table of no more, to keep it short."""


class Step(NamedTuple):
    chapter: str
    number: int
    """Within its chapter. The two are what is stored."""
    wish: Wish
    seed: int

    @property
    def id(self) -> str:
        return f"{self.chapter}-{self.number}"

    @property
    def title(self) -> Message:
        return self._words(Chapter)

    @property
    def brief(self) -> Message:
        return self._words(Brief)

    def rules_for(self, own: Rules) -> Rules:
        """The player's own game, unless the step cannot arise in it."""
        rules = game_for(own, self.wish.theme, self.wish.idea)
        return replace(rules, fan_count=_FEW_FANS) if self.wish.theme is Theme.EMPTY else rules

    def _words(self, topic: type) -> Message:
        sentence: Sentence = getattr(topic, self.chapter.upper().replace("-", "_"))
        return sentence()


def _chapter(name: str, *wishes: tuple[Wish, int]) -> list[Step]:
    return [Step(name, number, *each) for number, each in enumerate(wishes, 1)]


def _rings(span: int, *grades: int) -> list[tuple[Wish, int]]:
    return [(Wish(Theme.RING, grade, span=span), 10 * span + grade) for grade in grades]


_FIRST, _PLACE, _TURN = Principle.PARENT_FIRST, Principle.KEEP_PLACE, Principle.OTHER_WAY

STEPS = (
    *_chapter("blocker", (Wish(Theme.BLOCKER, 1), 1), (Wish(Theme.BLOCKER, 4), 2)),
    *_chapter("landing", (Wish(Theme.LANDING, 1), 3), (Wish(Theme.LANDING, 4), 4)),
    *_chapter("one-fan", *_rings(1, 1, 2, 4)),
    *_chapter("two-fans", *_rings(2, 2, 3, 5)),
    *_chapter("three-fans", *_rings(3, 5, 6)),
    *_chapter("verdict", (Wish(Theme.VERDICT, 2), 5), (Wish(Theme.VERDICT, 2), 6)),
    *_chapter(
        _FIRST,
        (Wish(Theme.TRAP, 1, _FIRST, span=1), 7),
        (Wish(Theme.CHOOSE, 1, _FIRST, span=1), 8),
        (Wish(Theme.TRAP, 3, _FIRST, span=2), 9),
        (Wish(Theme.CHOOSE, 3, _FIRST, span=2), 10),
    ),
    *_chapter(_PLACE, (Wish(Theme.TRAP, 2, _PLACE), 11), (Wish(Theme.CHOOSE, 3, _PLACE), 12)),
    *_chapter(_TURN, (Wish(Theme.CHOOSE, 1, _TURN), 13), (Wish(Theme.CHOOSE, 3, _TURN), 14)),
    *_chapter(Principle.KEEP_EMPTY, (Wish(Theme.EMPTY, 1), 15), (Wish(Theme.EMPTY, 5), 16)),
    *_chapter(Principle.HOLD_BACK, (Wish(Theme.TAKE_BACK, 1), 17)),
    *_chapter(
        Principle.SAVE_DRAW,
        (Wish(Theme.DRAW, 1), 18),
        (Wish(Theme.DRAW, 3), 19),
        (Wish(Theme.CHOOSE, 2, Principle.SAVE_DRAW), 20),
    ),
    *_chapter(Principle.FINISH_ROUND, (Wish(Theme.ROUND, 1), 21), (Wish(Theme.ROUND, 3), 22)),
)


def game_for(own: Rules, theme: Theme, idea: Principle | None) -> Rules:
    """This game if it has the theme and the idea, and otherwise the nearest that has."""
    games = [own, *sorted(GAMES.values(), key=lambda rules: rules.building != own.building)]
    games = [rules for rules in games if theme in themes_of(rules)] or games
    return next(rules for rules in games if idea is None or idea in ideas_of(rules))


def taught_as(idea: Principle) -> Principle:
    """The nearest that has a chapter and puzzles."""
    return _FIRST if idea is Principle.IN_REACH else idea
