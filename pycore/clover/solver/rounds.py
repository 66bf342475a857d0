"""The most cards that can go home: the measure of a round, and of the best try at a lost game."""

from __future__ import annotations

from dataclasses import replace

from clover.cards import Suit
from clover.errors import UndecidedError
from clover.moves import REDEAL
from clover.position import Position
from clover.solver import one_way
from clover.solver.layout import EVERY_CARD, LANE, Layout
from clover.solver.methods import method_for
from clover.tasks import Task
from clover.words.reading import Unsaid


def most_home(position: Position) -> Task[int]:
    """The most cards that can be home at once, with no redeal. 52 means a win."""
    return most_of(Layout.of(position.checked()))


def most_of(layout: Layout) -> Task[int]:
    """Ask for one card more than the best so far, until that is proved impossible."""
    most = layout.home.bit_count()
    while most < EVERY_CARD:
        if (more := (yield from method_for(layout._replace(goal=most + 1)).find())) is None:
            break
        most = more
    return most


def best_homes(position: Position) -> Task[list[tuple[int, ...]]]:
    """Every state of the foundations that ties for the most cards, in a game with redeals."""
    layout = Layout.of(position)
    found: list[int] = []
    ghosts = one_way.Ghosts(layout._replace(goal=(yield from most_of(layout))), shunned=found)
    while (terms := (yield from one_way.find_terms(ghosts))) is not None:
        found.append(ghosts.home(terms))
    lane = (1 << LANE) - 1
    return [tuple((home >> LANE * suit & lane).bit_count() for suit in Suit) for home in found]


def comes_out(position: Position) -> Task[bool]:
    """Whether getting the most cards home in each round wins, whichever way a tie is broken.

    With no redeal left, that is whether the position can be won. Raises `UndecidedError` if it
    turns on the shuffles of an unknown deal.
    """
    position = position.checked()
    if (yield from method_for(Layout.of(position)).find()) is not None:
        return True
    if not position.can_redeal:
        return False
    if not position.is_foreseeable:
        raise UndecidedError(Unsaid.DEAL())
    for home in (yield from best_homes(position)):
        # A redeal depends on which cards are home, and not on where the others lie.
        if not (yield from comes_out(replace(position, home=home).play(REDEAL))):
            return False
    return True
