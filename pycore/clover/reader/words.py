"""The cards in a piece of text, and whether it might have been meant to hold some."""

from __future__ import annotations

import re

from clover.cards import Card
from clover.errors import NotationError, quote
from clover.words.reading import BadBoard, BadText

_RANK, _SYMBOL = "(?:1[0-3]|[1-9ATJQK])", "[♣♠♥♦♧♤♡♢]"
_SUIT = f"(?:[CSHD]|{_SYMBOL})"
CARD = re.compile(f"{_RANK} ?{_SUIT}", re.IGNORECASE)
_CARDS = re.compile(f"(?:{CARD.pattern})+", re.IGNORECASE)
_WORD = re.compile(rf"""(?:{_RANK}\ {_SUIT}(?!\w)|[^\s,;/|\\"'()\[\]{{}}.-])+""", re.IGNORECASE)
_EMPTY = ("empty", "none")

_LIKE_A_CARD = re.compile(
    rf"""{_RANK}\W?{_SYMBOL} | {_SYMBOL}\W?{_RANK}(?![a-z]) | [\U0001f0a0-\U0001f0df]
    | (?<![a-z0-9]) (?: (?:{_RANK}{_SUIT})+ | [CSHD](?:1[0-3]|[1-9]) ) (?![a-z0-9])
    | (?<![a-z0-9]) (?=[a-z]{{0,9}}\d) (?:{_RANK}{_SUIT}){{2}}
    | \b (?:\d\d?|[AJQK]|of|ace|jack|queen|king) \W? (?:club|spade|heart|diamond)s? \b""",
    re.IGNORECASE | re.VERBOSE,
)
_SLIP = re.compile(
    rf"{_RANK}\w?|\w{_SUIT}|\w?(?:{_RANK}{_SUIT})+\w{{0,2}}|ace|jack|queen|king", re.IGNORECASE
)
_ENGLISH = re.compile(r"\b[Aa][shd]\b")


def cards_in(text: str) -> tuple[Card, ...]:
    """Raises `NotationError` for any word that is not made of cards."""
    if _WORD.findall(text.lower()) in ([word] for word in _EMPTY):
        return ()
    for word in _WORD.findall(text):
        if not _CARDS.fullmatch(word):
            is_prose = len(word) > 3 and word.rstrip(":").isalpha() and not CARD.match(word)
            raise NotationError(
                BadBoard.STRAY(text=quote(text)) if is_prose else BadText.CARD(text=quote(word))
            )
    return tuple(Card.parse(card.replace(" ", "")) for card in CARD.findall(text))


def is_cards(text: str) -> bool:
    try:
        cards_in(text)
    except NotationError:
        return False
    return True


def may_hold_cards(text: str) -> bool:
    """A fan with a slip in it must not pass for a title."""
    if is_cards(text) or all(map(_SLIP.fullmatch, _WORD.findall(text))):
        return True
    # Beside a longer word, `as` is English.
    is_prose = re.search(r"[^\W\d]{4}", text)
    return bool(_LIKE_A_CARD.search(_ENGLISH.sub("", text) if is_prose else text))
