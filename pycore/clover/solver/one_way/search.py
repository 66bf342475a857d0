"""The search for terms under which ghosts win without cheating.

If ghosts cannot clear the table, nothing can. If they do, either every move was a real one, or
one of them cheated, and the search splits on the honest ways round that cheat. It never chooses
an order of moves, so it meets no position twice and has nothing to remember.
"""

from __future__ import annotations

from collections.abc import Iterator

from clover.solver.layout import LASTS, each
from clover.solver.one_way.draw import ways_to_draw
from clover.solver.one_way.ghosts import Ghosts, Round, Terms
from clover.tasks import Task


def find_terms(ghosts: Ghosts) -> Task[Terms | None]:
    """The terms of a win, which keep the draw if any can; None when the position is lost."""
    layout = ghosts.layout
    terms = yield from _narrow(ghosts, Terms())
    if terms is not None or not layout.can_draw:
        return terms
    for fan in layout.fans:
        for depth, card in enumerate(fan):
            # If the game is lost with this card out of the way, no way of drawing it can win.
            if (yield from _narrow(ghosts, Terms(spared=card))) is None:
                continue
            for way in ways_to_draw(card, fan[depth + 1 :], layout):
                if (terms := (yield from _narrow(ghosts, way))) is not None:
                    return terms
    return None


def _narrow(ghosts: Ghosts, terms: Terms) -> Task[Terms | None]:
    """Add to the terms until ghosts win by real moves alone; None if they never can."""
    yield
    rounds = ghosts.play(terms)
    stack = [] if rounds is None else [(terms, rounds)]
    while stack:
        terms, rounds = stack.pop()
        # Split on a cheat that leaves no choice, if there is one: it costs no branch.
        fewest: list[tuple[Terms, list[Round]]] | None = None
        for ways in _ways_round_cheats(terms, rounds):
            yield
            alive = [(way, won) for way in ways if (won := ghosts.play(way)) is not None]
            if fewest is None or len(alive) < len(fewest):
                fewest = alive
            if len(fewest) < 2:
                break
        if fewest is None:
            return terms
        stack += fewest
    return None


def _ways_round_cheats(terms: Terms, rounds: list[Round]) -> Iterator[list[Terms]]:
    """For each cheat in the rounds, a list of terms such that any real win keeps to one."""
    moved, crowded = 0, False
    for moves, home, emptied in rounds:
        # A card moved from under its child. (Within a round, parents go first.) In a real win
        # either the child waits for it, or it stays where it is.
        for parent in each(moves & moved << 1 & ~terms.unpinned):
            yield [
                terms._replace(wait=terms.wait | parent >> 1),
                terms._replace(stay=terms.stay | parent),
            ]
        moved |= moves
        # More Kings hold fans than there are. In a real win some King is next in the queue.
        if not crowded and (moved & LASTS & ~home).bit_count() > emptied:
            crowded = True
            others = LASTS & ~sum(terms.kings)
            yield [terms._replace(kings=(*terms.kings, king)) for king in each(others)]
