"""The lesson of a game, made from its rules, for someone who knows no other."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from typing import NamedTuple

from clover.analysis.narrowing import narrowed, widened, with_fans
from clover.cards import ACE, Card
from clover.census import implied_home
from clover.messages import Message, Sentence
from clover.moves import HOME, REDEAL, Move
from clover.position import Position
from clover.rules import Rules
from clover.words.learning import Lesson, Rule

_SHUFFLE = 1
"""The deal whose redeal the lesson shows."""


class Prompting(NamedTuple):
    words: Message
    move: Move | None = None
    """It is marked."""
    by_keys: Message | None = None


class Exercise(NamedTuple):
    start: Position
    rule: Message
    script: tuple[Prompting, ...]
    """What is said at the start, and after each marked move."""
    is_only: bool = False
    """No other move is taken, and the marked one ends the exercise. Any other ends with a win."""
    is_lost: bool = False
    """The exercise is to press Rewind."""


@cache
def lesson_of(rules: Rules) -> tuple[Exercise, ...]:
    found = [_goal(rules), _building(rules)]
    found += [_lower(rules)] if rules.builds_both_ways else []
    found += [_empty_fan(rules)] if rules.fan_starters else []
    found += [_take_back(rules)] if rules.builds_by_colour else []
    found += _redeal(rules) if rules.redeals else []
    found += [_draw(rules)] if rules.has_draw else []
    # Elsewhere so small a slip could still be mended.
    is_final = not (rules.builds_by_colour or rules.redeals or rules.has_draw)
    return (*found, *(_trap(rules) if is_final else ()))


def building_rule(rules: Rules) -> Message:
    sentence: Sentence = getattr(Rule, rules.building.name)
    return sentence()


def _card(rules: Rules, name: str) -> Card:
    """Each is written as if its suit climbed to the King."""
    card = Card.parse(name)
    return rules.card_at(card.suit, card.rank - ACE)


def _table(rules: Rules, text: str) -> Position:
    """These fans and no others, bottom card first. Every other card is home."""
    fans = tuple(tuple(_card(rules, name) for name in fan.split()) for fan in text.split("/"))
    home = implied_home(rules, [card for fan in fans for card in fan])
    deal = _SHUFFLE if rules.redeals else None
    return with_fans(Position(rules, fans, home, rules.has_draw, rules.redeals, deal), fans)


def _goal(rules: Rules) -> Exercise:
    card = _card(rules, "JC")
    prompting = Prompting(Lesson.TAP(card=card), Move(card, HOME), Lesson.TAP_BY_KEYS(card=card))
    goal = Lesson.GOAL_FALLING if rules.descending else Lesson.GOAL
    return Exercise(_table(rules, "KC JC / KH QC / QH"), goal(), (prompting,))


def _building(rules: Rules) -> Exercise:
    start = _table(rules, "QH JS QS / KH / KS" if rules.builds_by_colour else "JS QS / KS")
    wanted, card = start.fans[0][-2:]
    cards = {"card": card, "wanted": wanted, "parent": start.fans[1][-1]}
    prompting = Prompting(Lesson.DRAG(**cards), Move(card, 1), Lesson.DRAG_BY_KEYS(**cards))
    return Exercise(start, building_rule(rules), (prompting,))


def _lower(rules: Rules) -> Exercise:
    start = _table(rules, "JH QH / KH")
    (wanted, card), (parent,) = start.fans
    words = Lesson.LOWER(card=card, wanted=wanted, parent=parent)
    return Exercise(start, building_rule(rules), (Prompting(words, Move(card, 1)),))


def _empty_fan(rules: Rules) -> Exercise:
    start = _table(rules, "QC KC / ")
    wanted, king = start.fans[0]
    rule = Lesson.EMPTY_KING_OR_ACE if ACE in rules.fan_starters else Lesson.EMPTY_KING
    prompting = Prompting(Lesson.TO_EMPTY(card=king, wanted=wanted), Move(king, 1))
    return Exercise(start, rule(), (prompting,))


def _take_back(rules: Rules) -> Exercise:
    start = _table(rules, "KH QS TS JS / KS")
    jack, queen, king = (_card(rules, name) for name in ("JS", "QH", "KS"))
    script = (
        Prompting(Lesson.BACK(blocker=jack, card=queen, parent=king), Move(queen, 1)),
        Prompting(Lesson.ONTO(card=jack, parent=queen), Move(jack, 1)),
    )
    return Exercise(start, Lesson.TAKE_BACK(), script)


def _redeal(rules: Rules) -> list[Exercise]:
    start = _table(rules, "TC JS KC / TS QD KS / JD QC KD / QS JC / KH")
    last = Move(start.fans[-1][0], HOME)
    stuck = start.play(last)
    dealt = narrowed(widened(stuck).play(REDEAL))
    first = Prompting(Lesson.LAST_CARD(card=start.fans[-1][0]), last)
    rule = Lesson.REDEALS(count=rules.redeals)
    return [
        Exercise(start, Lesson.STAYS_EMPTY(), (first,), is_only=True),
        Exercise(stuck, rule, (Prompting(Lesson.REDEAL(), REDEAL),), is_only=True),
        Exercise(dealt, Lesson.REDEALT(), (Prompting(Lesson.FINISH()),)),
    ]


def _draw(rules: Rules) -> Exercise:
    start = replace(_table(rules, "JC KC QC"), redeals=0, deal=None)
    card = start.fans[0][0]
    prompting = Prompting(Lesson.DRAW_IT(card=card), start.moves_of(card)[0])
    return Exercise(
        start, (Lesson.PLAYED_DRAW if rules.draw_plays else Lesson.DRAW)(), (prompting,)
    )


def _trap(rules: Rules) -> list[Exercise]:
    start, rule = _table(rules, "TS QS / JS / KS"), Lesson.TRAPS()
    (ten, queen), (jack,), (king,) = start.fans
    slip = Prompting(Lesson.TRAP(card=jack, parent=queen), Move(jack, 0))
    lost = Prompting(Lesson.LOST(card=jack, wanted=ten))
    better = Prompting(Lesson.REWOUND(card=queen, parent=king), Move(queen, 2))
    return [
        Exercise(start, rule, (slip,), is_only=True),
        Exercise(start.play(Move(jack, 0)), rule, (lost,), is_lost=True),
        Exercise(start, rule, (better,)),
    ]
