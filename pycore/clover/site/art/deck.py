"""The 52 cards. Each carries a bold face and a full one; CSS shows the one it has room for."""

from __future__ import annotations

from pathlib import Path

from clover.cards import ACE, DECK, JACK, Card
from clover.game.scene import CARD_IDS
from clover.site.art import glyphs, leaf

_LEFT, _MIDDLE, _RIGHT = 27, 50, 73
_TOP, _BOTTOM = 51, 121

# For each rank, how far down the pips stand (0 to 1) in the side columns and in the middle.
_PIPS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (0.08, 0.92)),
    3: ((), (0, 1 / 2, 1)),
    4: ((0.08, 0.92), ()),
    5: ((0, 1), (1 / 2,)),
    6: ((0, 1 / 2, 1), ()),
    7: ((0, 1 / 2, 1), (1 / 4,)),
    8: ((0, 1 / 2, 1), (1 / 4, 3 / 4)),
    9: ((0, 1 / 3, 2 / 3, 1), (1 / 2,)),
    10: ((0, 1 / 3, 2 / 3, 1), (1 / 6, 5 / 6)),
}


def symbols() -> str:
    """The shapes that the cards and leaves refer to."""
    suits = "".join(
        f'<symbol id="suit-{suit.letter}" viewBox="0 0 100 100">'
        f'<path id="pip-{suit.letter}" d="{path}"/></symbol>'
        for suit, path in glyphs.SUITS.items()
    )
    courts = Path(__file__).with_name("courts.svg").read_text(encoding="utf-8")
    return suits + leaf.symbol() + courts


def cards() -> str:
    return "\n".join(map(_card, DECK))


def _card(card: Card) -> str:
    # Not a `use`, whose three elements would be styled again whenever the card is.
    suit = f'viewBox="0 0 100 100"><path d="{glyphs.SUITS[card.suit]}"/>'
    return (
        f'<div class="card" id="{CARD_IDS[card]}" data-card="{card}" '
        f'data-suit="{card.suit.letter}" translate="no" role="img" aria-label="{card.aloud}"'
        f"{' data-court' * (card.rank >= JACK)}>"
        f'<svg class="rank" viewBox="0 0 100 100"><path d="{glyphs.RANKS[card.rank - 1]}"/></svg>'
        f'<svg class="suit" {suit}</svg><svg class="bold suit-face" {suit}</svg>{_emblem(card)}'
        f'<svg class="full" viewBox="0 36 100 100">{_full_face(card)}</svg></div>'
    )


def _emblem(card: Card) -> str:
    """Where a portrait would be too small to read, a court card shows its headgear."""
    if card.rank < JACK:
        return ""
    own, gold = glyphs.EMBLEMS[card.rank]
    pip = f'<path d="{glyphs.SUITS[card.suit]}" transform="translate(36.5 47) scale(.27)"'
    return (
        '<svg class="bold emblem" viewBox="0 0 100 100">'
        f'<path d="{own}"/><path d="{gold}" fill="#e9b02f"/>{pip} fill="var(--card)"/></svg>'
    )


def _full_face(card: Card) -> str:
    if card.rank == ACE:
        ring = '<circle cx="50" cy="85" r="37" fill="none" stroke="#e9b949" stroke-width="1.2"/>'
        return ring + _pip(card, _MIDDLE, 85, 48)
    if card.rank >= JACK:
        return f'<use href="#court-{card.rank}"/><g fill="#fff">{_pip(card, 50, 123, 13)}</g>'
    sides, middle = _PIPS[card.rank]
    spots = [(x, down) for down in sides for x in (_LEFT, _RIGHT)]
    spots += [(_MIDDLE, down) for down in middle]
    size = 19 if card.rank > 6 else 22 if card.rank > 4 else 25
    return "".join(
        _pip(card, x, _TOP + down * (_BOTTOM - _TOP), size, upside_down=down > 0.5)
        for x, down in spots
    )


def _pip(card: Card, x: float, y: float, size: float, upside_down: bool = False) -> str:
    # The path and not its symbol, which would add a further element to each of some 230 pips.
    scale, corner = (-size, size / 2) if upside_down else (size, -size / 2)
    place = f"translate({x + corner:g} {y + corner:.1f}) scale({scale / 100:g})"
    return f'<use href="#pip-{card.suit.letter}" transform="{place}"/>'
