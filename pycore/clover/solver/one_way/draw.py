"""The ways to use the draw, each written as terms for ghosts to keep to.

A drawn card blocks its fan until it leaves or is built on, so the draw can always wait until just
before that. And a card that has moved lies on its parent or at the bottom of a fan, where drawing
it does no good. That leaves three uses for the draw of a card. Where a drawn card must be played
at once, it has only the first two.
"""

from __future__ import annotations

from collections.abc import Iterator

from clover.solver.layout import DECK, Layout
from clover.solver.one_way.ghosts import Gate, Terms


def ways_to_draw(card: int, above: tuple[int, ...], layout: Layout) -> Iterator[Terms]:
    """`above` is the cards that lie on this one, lowest first."""
    home = layout.home
    child = card >> 1 & DECK & ~home

    # It is drawn and leaves at once, for home, its parent or an empty fan.
    yield Terms(drawn=card, gates=(Gate(card, child),))
    if not child:
        return

    # Its child is put on it first; then it is drawn from under the child and moves, and the child
    # follows. The child could not follow with a card of its own on top.
    yield Terms(unpinned=card, gates=(Gate(card, child >> 1),))
    if layout.draw_plays:
        return

    # It is drawn so that its child can be put on it, and freezes its fan until it goes home. What
    # it freezes is one of the cards above it, `base`, with whatever run has been built on that.
    for depth, base in enumerate(above):
        before_draw, top = sum(above[depth + 1 :]), base
        while top & DECK & ~home and top not in (card, child):
            frozen = Gate(card, from_moving=base | top >> 1, from_home=top)
            yield Terms(drawn=card, stay=card, gates=(Gate(before_draw, child), frozen))
            top >>= 1
            before_draw |= top
