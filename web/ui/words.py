"""Puts messages into words: as plain text, with cards as chips, or to be read aloud."""

from __future__ import annotations

from collections.abc import Iterable

from pyscript import document

from clover.cards import Card
from clover.errors import CloverError
from clover.messages import Message, Part
from clover.words.page import Notice
from ui.language import PageLanguage

_SVG = "http://www.w3.org/2000/svg"

language = PageLanguage()


def text(*messages: Message, between: str = " ") -> str:
    return between.join("".join(map(_written, language.parts(each))) for each in messages)


def aloud(*messages: Message) -> str:
    return " ".join("".join(map(_aloud, language.parts(message))) for message in messages)


def nodes(message: Message) -> Iterable[object]:
    """Children for an element. Text stays text."""
    return [
        chip(part) if isinstance(part, Card) else _written(part)
        for part in language.parts(message)
        if part != ""
    ]


def fault(error: CloverError) -> Message:
    """An error's cause, as a sentence of its own."""
    return Notice.FAULT(cause=error.cause)


def _aloud(part: Part) -> str:
    if isinstance(part, Card):
        return language.text(part.aloud)
    return _written(part)


def _written(part: Part) -> str:
    if isinstance(part, Card):
        return _rank(part) + part.suit.symbol
    return part if isinstance(part, str) else part.label


def _rank(card: Card) -> str:
    """As it stands on the card."""
    return language.letters.get(rank := card.label[:-1], rank)


def chip(card: Card) -> object:
    whole, pip, symbol = (document.createElement("span") for _ in range(3))
    svg, use = (document.createElementNS(_SVG, tag) for tag in ("svg", "use"))
    use.setAttribute("href", f"#suit-{card.suit.letter}")
    svg.setAttribute("aria-hidden", "true")
    svg.append(use)
    whole.className, pip.className, symbol.className = "named", "pip", "unseen"
    whole.dataset.chip, whole.dataset.suit = str(card), card.suit.letter
    whole.translate = False
    symbol.append(card.suit.symbol)
    pip.append(svg, symbol)
    whole.append(_rank(card), pip)
    return whole
