"""Makes a puzzle to order, by trying random tables."""

from __future__ import annotations

import contextlib
import random
from itertools import count

from clover.analysis.posing.asking import ask
from clover.analysis.posing.quiz import Quiz, Wish
from clover.analysis.posing.tables import table
from clover.analysis.themes import Theme, ideas_of, themes_for
from clover.cards import Card
from clover.errors import UndecidedError
from clover.rules import Rules
from clover.tasks import Task, within
from clover.verdict import Verdict

_SPANS = {1: (1, 2), 2: (1, 2), 3: (1, 3), 4: (2, 3), 5: (2, 9), 6: (2, 9), 7: (3, 9), 8: (3, 9)}
"""The least and the most, by grade."""
_LAID = {grade: (least, min(most, least + 1)) for grade, (least, most) in _SPANS.items()}
_WORK_PER_TABLE = 200
_PATIENCE = 40
"""After so many tables, the nearest to the grade's span will do."""
_TRIES_FOR_VARIETY = 6
_TRIES_FOR_IDEA = 120


def make(rules: Rules, wish: Wish, seed: int | None = None) -> Task[Quiz]:
    """The same seed gives the same. Its table is narrowed."""
    chance = random.Random(seed)
    verdict, nearest = chance.choice((Verdict.WINNABLE, Verdict.LOST)), None
    # Left to chance, nearly all would turn on the commonest idea.
    ideas = [idea for idea in ideas_of(rules) if Theme.WIN in themes_for(idea)]
    leaning = wish._replace(idea=wish.idea or chance.choice(ideas))
    for tries in count():
        aim = leaning if tries < _TRIES_FOR_VARIETY else wish
        span = wish.span or chance.randint(*_LAID[wish.grade if tries < _PATIENCE else 1])
        if tries == _TRIES_FOR_IDEA:
            wish = wish._replace(idea=None)
        position = table(rules, aim, span, chance)
        with contextlib.suppress(TimeoutError, UndecidedError):
            quiz = yield from within(ask(position, wish.theme), _WORK_PER_TABLE)
            if quiz and _is_as_wished(quiz, wish, verdict):
                nearest = min(nearest or quiz, quiz, key=lambda each: _distance(each, leaning))
        if nearest and (tries >= _PATIENCE or not any(_distance(nearest, aim))):
            break
    assert nearest
    return nearest


def _is_as_wished(quiz: Quiz, wish: Wish, verdict: Verdict) -> bool:
    if quiz.theme is Theme.VERDICT and verdict not in quiz.answers:
        return False
    if quiz.theme is Theme.RING and wish.span:
        # No card beyond the ring is stuck as well.
        fans = {quiz.position.fan_of(card) for card in quiz.answers if isinstance(card, Card)}
        return len(fans) == quiz.span == wish.span
    return wish.idea in (None, quiz.idea) and wish.span in (None, quiz.span)


def _distance(quiz: Quiz, wish: Wish) -> tuple[int, bool]:
    """From the grade's span, and from the idea."""
    if wish.span or not quiz.span or quiz.theme is Theme.EMPTY:
        return 0, False
    least, most = _SPANS[wish.grade]
    is_other = quiz.trap is not None and wish.idea not in (None, quiz.idea)
    return max(least - quiz.span, quiz.span - most, 0), is_other
