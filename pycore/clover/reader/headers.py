"""The lines of a board that are not fans: headers as people word them, and titles."""

from __future__ import annotations

import re

from clover.cards import Card, Suit
from clover.errors import NotationError, quote
from clover.reader.lines import Line
from clover.reader.words import cards_in, is_cards
from clover.rules import GAMES, Rules
from clover.words.moves import Refusal
from clover.words.reading import BadHeader

_DRAW, _REDEALS, _LEFT = "(?:the )?(?:draws?|merci)", "re-?deals?", "(?:left|remaining|remains?)"
_COUNTS = {"no": "0", "none": "0", "zero": "0", "one": "1", "two": "2", "three": "3"}
_COUNT = rf"\d+|{'|'.join(_COUNTS)}"
_USED = (
    f"(?:already )?(?:used|spent|taken|gone)|used(?: ?[:=] ?| )(?:yes|true)|{_LEFT}[ :=]+(?:0|no)"
)
_UNUSED = (
    f"(?:still )?(?:unused|unspent|available|{_LEFT})|not (?:yet |been )?(?:used|spent)(?: yet)?"
    f"|used[ :=]+(?:no|false)|(?:available|{_LEFT})[ :=]+(?:1|yes)"
)
_IS = "(?: is| was| has| has been)?[ :=-]+"
_SAYS = " ?[:=] ?(.*)"

# The first that fits. Its group is the value, unless one is given.
_FORMS = [
    (re.compile(pattern, re.IGNORECASE), key, value)
    for pattern, key, value in (
        (f"game{_SAYS}", "game", None),
        (f"home{_SAYS}", "home", None),
        (f"(?:foundations?|founds){_SAYS}", "foundations", None),
        (f"(?:free ?cells|fc){_SAYS}", "freecells", None),
        (f"{_DRAW}{_IS}(?:{_USED})|no {_DRAW} {_LEFT}", "draw", "used"),
        (f"{_DRAW}{_IS}(?:{_UNUSED})|(?:1|one) {_DRAW} {_LEFT}", "draw", "unused"),
        (f"{_DRAW}{_SAYS}", "draw", None),
        (f"{_REDEALS}(?: {_LEFT})?[ :=-]+({_COUNT})(?: {_LEFT})?", "redeals", None),
        (f"({_COUNT}) {_REDEALS} {_LEFT}", "redeals", None),
        (f"no {_REDEALS}", "redeals", "0"),
        (f"{_REDEALS}{_SAYS}", "redeals", None),
        (f"deal(?: number| no)?{_SAYS}", "deal", None),
        (r"deal(?: number| no)? (\d[\d .'-]*)", "deal", None),
    )
]
_TOPICS = {
    "draw": r"draws?|drawn|drew|merci",
    "redeals": r"re-?deal[st]?|(?:re-?)?shuffle[sd]?|rounds?",
    "home": r"home|foundations?",
    "layout": r"columns?|reversed?|upside|top(?: card)? (?:first|to|down|(?:on|at) the left)",
}
_FOUNDATION = re.compile(r"([CSHD])-(\w\w?)", re.IGNORECASE)


def header_in(text: str) -> tuple[str, str] | None:
    """The key and the value."""
    # Spreadsheets add quotes and commas, so both count as space.
    plain = " ".join(re.sub(r'[,;"|]', " ", text).split()).strip("-.() ")
    for pattern, key, value in _FORMS:
        if match := pattern.fullmatch(plain):
            return key, value or match[1]
    word, _, rest = plain.partition(" ")
    if word.lower() == "home" and rest and is_cards(rest):
        return "home", rest
    return None


def topics_of(remark: str) -> set[str]:
    """What it may be trying to say of the board."""
    for rules in GAMES.values():
        remark = name_of(rules).sub("", remark)
    return {key for key, words in _TOPICS.items() if re.search(rf"(?i)\b(?:{words})\b", remark)}


def name_of(rules: Rules) -> re.Pattern[str]:
    return re.compile(r"\b" + r"[\s_-]*".join(rules.name.split()) + r"\b", re.IGNORECASE)


def games_in(title: str) -> list[Rules]:
    """Those that a title names. Fan is also a word, so it counts only where it stands alone."""
    found = []
    for rules in sorted(GAMES.values(), key=lambda rules: -len(rules.name)):
        rest, count = name_of(rules).subn("", title)
        is_alone = not re.sub(r"(?i)game|deal|solitaire|patience|[\W\d]", "", rest)
        if count and (is_alone or rules.name.lower() != "fan"):
            found.append(rules)
            title = rest
    return found


def read_home(rules: Rules, header: Line, is_list: bool) -> tuple[int, ...]:
    """From the top cards; or from another program's list, which may hold every card."""
    tops: dict[Suit, Card] = {}
    with header.blamed():
        for card in sorted(_home_cards(header.text, is_list), key=rules.ordinal):
            if card.suit in tops and not is_list:
                raise NotationError(BadHeader.TWO_TOPS(card=str(tops[card.suit]), other=str(card)))
            tops[card.suit] = card
    return tuple(rules.ordinal(tops[suit]) + 1 if suit in tops else 0 for suit in Suit)


def read_draw(rules: Rules, header: Line) -> bool:
    if not rules.has_draw:
        raise header.fault(Refusal.NO_DRAW(game=rules))
    if header.text not in ("unused", "used"):
        raise header.fault(BadHeader.DRAW(text=quote(header.text)))
    return header.text == "unused"


def read_redeals(rules: Rules, header: Line) -> int:
    count = _COUNTS.get(header.text.lower(), header.text)
    if count in map(str, range(rules.redeals + 1)):
        return int(count)
    if not rules.redeals:
        raise header.fault(Refusal.NO_REDEAL(game=rules))
    raise header.fault(BadHeader.REDEALS(most=rules.redeals, text=quote(header.text)))


def _home_cards(text: str, is_list: bool) -> list[Card]:
    """Also from Freecell Solver's `H-0 C-5 S-A`, where 0 stands for none."""
    if is_cards(text) or not (is_list or _FOUNDATION.match(text)):
        return list(cards_in(text))
    cards = []
    for word in text.split():
        if not (match := _FOUNDATION.fullmatch(word)):
            raise NotationError(BadHeader.FOUNDATION(text=quote(word)))
        if match[2] != "0":
            cards.append(Card.parse(match[2] + match[1]))
    return cards
