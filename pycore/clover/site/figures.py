"""The pictures in How to play. Each is a real position, and its words are the coach's own."""

from __future__ import annotations

import html
from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from clover.analysis.explanation import Explanation
from clover.analysis.labels import label
from clover.analysis.narrowing import with_fans
from clover.analysis.options import builds
from clover.analysis.principles import Principle, principles_of
from clover.analysis.telling.losses import in_writing
from clover.cards import ACE, JACK, Card
from clover.census import implied_home
from clover.deals import deal
from clover.game.taps import draw_move
from clover.library import explain
from clover.messages import Language, Message
from clover.moves import Move
from clover.position import Fan, Position
from clover.rules import GAMES, Building, Rules
from clover.words.games import Spoken
from clover.words.page import Panel

_BOTH, _DOWN, _COLOUR = Building.BOTH_WAYS, Building.DOWN, Building.BY_COLOUR

# The fans, and a mistake in them that comes down to the principle.
_EXAMPLES = {
    (_BOTH, Principle.OTHER_WAY): ("9S JS / TS / QS KS", "TS>1"),
    (_BOTH, Principle.PARENT_FIRST): ("TS QS / JS / KS", "JS>1"),
    (_BOTH, Principle.KEEP_PLACE): ("AH 5H 4H / 7H 3H / 6H 2H", "2H>2"),
    (_BOTH, Principle.KEEP_EMPTY): ("2H QS KS / TS JS AH / -", "AH>3"),
    (_DOWN, Principle.PARENT_FIRST): ("TS QS / JS / KS", "JS>1"),
    (_DOWN, Principle.KEEP_EMPTY): ("JC JH KC / QC QH KH / -", "KH>3"),
    (_DOWN, Principle.SAVE_DRAW): ("JC KC QC / JS QS / KS", "JS>top"),
    (_DOWN, Principle.FINISH_ROUND): ("JS QS / KS / QC KC", "redeal"),
    (_COLOUR, Principle.PARENT_FIRST): ("JH KC KS / KH QH", "QH>1"),
    (_COLOUR, Principle.IN_REACH): ("9D KS / JH KC JC JS TD / KH QH / KD QD JD QS QC / -", "QH>1"),
    (_COLOUR, Principle.KEEP_PLACE): ("JH KS / JD KC QD / KD KH QH", "QH>1"),
    (_COLOUR, Principle.KEEP_EMPTY): ("QC QS KS / QH KH KC / -", "KC>3"),
    (_COLOUR, Principle.HOLD_BACK): ("KS KC KD / JC QC", "KD>home"),
}


class Example(NamedTuple):
    position: Position
    move: Move
    explanation: Explanation


@cache
def example(rules: Rules, principle: Principle) -> Example:
    fans, text = _EXAMPLES[rules.building, principle]
    is_of_draw = principle is Principle.SAVE_DRAW
    position, move = _small_table(rules, fans, is_of_draw), Move.parse(text)
    if is_of_draw and move.card:
        move = draw_move(position, move.card)
    else:
        position = replace(position, can_draw=False)
    if (found := explain(position, move)) is None:
        raise AssertionError(f"{text} is no mistake in {fans}")
    return Example(position, move, found)


def by_id(language: Language) -> dict[str, str]:
    """The HTML for each of the help's two places."""
    moves = "\n".join(_move(rules, language) for rules in GAMES.values())
    return {"figures-of-moves": moves, "figures-of-principles": _principles(language)}


def _principles(language: Language) -> str:
    """One figure for each principle, shown for every game in which it reads the same."""
    games: dict[str, list[str]] = {}
    for rules in GAMES.values():
        for principle in principles_of(rules):
            games.setdefault(_principle(rules, principle, language), []).append(rules.id)
    return "\n".join(
        f'<figure data-for="{" ".join(ids)}">{inside}</figure>' for inside, ids in games.items()
    )


def _move(rules: Rules, language: Language) -> str:
    """Two fans of an early deal, and the build between them."""
    position, move = next(_builds(rules))
    assert move.card and isinstance(move.to, int)
    fans = [fan for fan in position.fans if move.card in fan] + [position.fans[move.to]]
    words = Panel.FIGURE_MOVE(card=move.card, parent=fans[1][-1], under=fans[0][-2])
    picture = _picture(fans, {move.card, fans[1][-1]}, language)
    caption = f"<figcaption>{_with_chips(language, words)}</figcaption>"
    return f'<figure data-for="{rules.id}">{picture}{caption}</figure>'


def _builds(rules: Rules) -> Iterator[tuple[Position, Move]]:
    for number in range(1, 100):
        position = deal(rules, number)
        for move, is_idle in builds(position):
            if move.card and position.beneath(move.card) and not is_idle:
                yield position, move


def _principle(rules: Rules, principle: Principle, language: Language) -> str:
    position, move, found = example(rules, principle)
    wrong = label(position, move)
    # The picture is of the table before the move, and the reason of the one after it.
    opening = Panel.FIGURE_MISTAKE(move=wrong) if move.card else Panel.FIGURE_REDEAL()
    reason = found.in_short or tuple(in_writing(found.frames))
    said = (opening, *reason) if found.core or not move.card else (Panel.FIGURE_WRONG(move=wrong),)
    fans = [fan for fan in position.fans if fan or rules.fan_starters]
    paragraphs = (principle.teaching,), said, (found.remedy,)
    return (
        f"{_picture(fans, {move.card}, language)}<figcaption>"
        f"<h4>{_with_chips(language, principle.idea)}</h4>"
        f"{''.join(f'<p>{_with_chips(language, *each)}</p>' for each in paragraphs)}</figcaption>"
    )


def _picture(fans: list[Fan], marked: Collection[Card | None], language: Language) -> str:
    names = (
        Spoken.FAN(number=number, cards=tuple(card.aloud for card in reversed(fan)))
        if fan
        else Spoken.EMPTY_FAN(number=number)
        for number, fan in enumerate(fans, 1)
    )
    spoken = html.escape("; ".join(map(language.text, names)))
    columns = ("".join(_chip(card, card in marked) for card in fan) for fan in fans)
    inside = "".join(f"<span>{column}</span>" for column in columns)
    return f'<div class="picture" role="img" aria-label="{spoken}">{inside}</div>'


def _chip(card: Card, is_marked: bool = False) -> str:
    suit, rank = card.suit, card.label[:-1]
    if not ACE < card.rank < JACK:
        rank = f'<span data-letter="{rank}">{rank}</span>'
    return (
        f'<b class="named" translate="no" data-suit="{suit.letter}"{" data-marked" * is_marked}>'
        f'{rank}<span class="pip"><svg aria-hidden="true"><use href="#suit-{suit.letter}"/></svg>'
        f'<span class="unseen">{suit.symbol}</span></span></b>'
    )


def _with_chips(language: Language, *messages: Message) -> str:
    return " ".join(
        "".join(
            _chip(part) if isinstance(part, Card) else html.escape(str(part), quote=False)
            for part in language.parts(each)
        )
        for each in messages
    )


def _small_table(rules: Rules, text: str, is_last_round: bool) -> Position:
    """These fans and no others, unless a redeal needs the rest. Every other card is home."""
    fans = tuple(tuple(map(Card.parse, fan.replace("-", "").split())) for fan in text.split("/"))
    home = implied_home(rules, [card for fan in fans for card in fan])
    if rules.redeals and not is_last_round:
        fans += ((),) * (rules.fan_count - len(fans))
        return Position(rules, fans, home, rules.has_draw, rules.redeals, deal=1)
    return with_fans(Position(rules, fans, home, rules.has_draw), fans)
