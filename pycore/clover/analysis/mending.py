"""The better move as frames: what it is, why the ring stays open after it, and the lesson."""

from __future__ import annotations

from clover.analysis.arguments.lessons import Way, WayOut, way_out
from clover.analysis.explanation import Explanation
from clover.analysis.telling.frames import Arrow, Frame, Pull
from clover.analysis.telling.lines import line_frames
from clover.cards import Card
from clover.position import Position
from clover.words.arguments import Caption, Opening, Upshot


def better_frames(found: Explanation) -> list[Frame]:
    before, plan, caption = found.position, found.plan, Caption.BETTER()
    first = Frame(before, Caption.BEFORE(), found.remedy, hint=plan[0])
    middle = line_frames(before.play(plan[0]), plan[1:], caption)
    last = _outcome(found, before.after(plan))
    return [first, *middle, last, last._replace(words=found.lesson)]


def _outcome(found: Explanation, end: Position) -> Frame:
    caption, argument = Caption.BETTER(), found.argument
    if argument is None:
        return Frame(end, caption, Upshot.ROUND_DONE())
    if way := way_out(argument, end):
        return _opening(end, way, argument.core)
    if gone := next((card for card in argument.core if end.fan_of(card) is None), None):
        return Frame(end, caption, Opening.GONE(card=gone))
    if end.can_draw and found.position.spends_draw(found.move):
        return Frame(end, caption, Opening.DRAW())
    return Frame(end, caption, Opening.SAFE() if found.is_loss else Opening.SAFE_ROUND())


def _opening(position: Position, way: WayOut, core: tuple[Card, ...]) -> Frame:
    card, via = way.card, way.via
    if isinstance(via, int):
        words = Opening.EMPTY(card=card)
        words = words if way.is_clear else Opening.TO_EMPTY(card=card, number=via + 1)
    elif way.way is Way.HOME:
        words = Opening.HOME(card=card)
    else:
        words = (Opening.FREE if way.is_clear else Opening.UNCOVERED)(card=card, via=via)
    arrows = () if way.way is Way.HOME else (Arrow(card, via, Pull.GOES),)
    lit = dict.fromkeys((*core, card, *([] if isinstance(via, int) else [via])))
    shown = tuple(each for each in lit if position.fan_of(each) is not None)
    return Frame(position, Caption.BETTER(), words, shown, others=arrows)
