"""A position up to hops, as sets of cards.

The two cards of one rank and colour are *twins*, and make a *level*. Each level has two parents,
the level above it of the other colour. A card that lies on a parent is *loose*, and the card at the
foot of a fan's top run is an *anchor*. So the runs are told in full by which cards are loose, and
by one bit a level: whether its cards lie *crossed*, each on the parent in the deck's other half.

A loose card that can be uncovered may *hop* between its parents at will, so its bit is not kept.
When such a card is then covered, the player could have left it on either parent, so the bit stays
open until some move needs it one way.

Here a card is bit `2 * ordinal + family` of its half, where the families are the two chains of
levels that run down from the black Kings and the red. So `<< 2` leads to the parents, and a set of
levels is a set of cards in the lower half.
"""

from __future__ import annotations

from typing import NamedTuple

from clover.solver.layout import LANE

HALF = 30
LOW = (1 << 26) - 1
TWINS = 1 | 1 << HALF
"""A set of levels times this is their cards."""
DECK = LOW * TWINS
ACES = 0b11 * TWINS
KING_LEVELS = 0b11 << 24
KINGS = KING_LEVELS * TWINS
BELOW_KINGS = LOW ^ KING_LEVELS
EVEN = DECK // 3
ODD = DECK ^ EVEN


def _bit(suit: int, ordinal: int) -> int:
    return 1 << suit % 2 * HALF + 2 * ordinal + (ordinal + suit // 2) % 2


FROM_LANES = {
    1 << LANE * suit + ordinal: _bit(suit, ordinal) for suit in range(4) for ordinal in range(13)
}
TO_LANES = {ours: theirs for theirs, ours in FROM_LANES.items()}
ABOVE = {
    _bit(suit, ordinal): sum(_bit(suit, higher) for higher in range(ordinal + 1, 13))
    for suit in range(4)
    for ordinal in range(13)
}
"""The higher cards of each card's suit."""


class State(NamedTuple):
    table: int
    """The cards in play: anchors, loose cards and ghosts."""
    loose: int
    """A King at the bottom of a fan is loose."""
    home: int
    known: int
    """The levels whose bit is settled."""
    crossed: int
    empty_fans: int
    opened: int
    """The anchors that no longer cover anything."""
    passed: int
    """The ghosts that have been home."""


def level_of(cards: int) -> int:
    return (cards | cards >> HALF) & LOW


def wanted(home: int) -> int:
    return ((home & EVEN) << 3 | (home & ODD) << 1 | ACES) & DECK & ~home


def needless(home: int) -> int:
    """The cards that no win needs to build on.

    Whatever could be built down from one, even with cards taken back, is home or wanted there.
    """
    done = home | wanted(home)
    done &= done >> HALF
    return ((done << 2 | 0b11) & (done << 4 | 0b1111) & LOW) * TWINS


def covered(loose: int, known: int, crossed: int) -> int:
    """The cards that are sure to have a child on them."""
    low, high = loose & BELOW_KINGS, loose >> HALF & BELOW_KINGS
    swapped, sure = (low ^ high) & crossed, known | low & high
    return ((low ^ swapped) & sure | ((high ^ swapped) & sure) << HALF) << 2


def with_room(table: int, loose: int, empty_fans: int) -> int:
    """The cards for which a parent, or an empty fan, is to spare."""
    one, two = (table | table >> HALF) & LOW, table & table >> HALF
    levels = one >> 2 & ~(loose | loose >> HALF) | two >> 2 & ~(loose & loose >> HALF)
    return (levels | KING_LEVELS if empty_fans else levels) * TWINS


def hopping(table: int, loose: int, known: int, crossed: int) -> int:
    """The levels whose one loose card can hop: it is bare, or its child can hop off it."""
    single = (loose ^ loose >> HALF) & BELOW_KINGS
    spare = single & (table & table >> HALF) >> 2
    pinned = level_of(covered(loose, known, crossed) & loose) | (single & ~known) << 2
    hops = more = spare & ~pinned
    while more := more << 2 & spare:
        hops |= more
    return hops
