"""The solver for each way of building, behind one face."""

from __future__ import annotations

from abc import ABC, abstractmethod

from clover.moves import Target
from clover.rules import Building
from clover.solver import both_ways, by_colour, one_way
from clover.solver.layout import Layout
from clover.solver.table import Table
from clover.solver.tidy import tidy
from clover.tasks import Task

Line = list[tuple[int, Target]]


class Method(ABC):
    """One search of one layout. It may raise `OutOfRoomError`."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout

    @abstractmethod
    def find(self) -> Task[int | None]:
        """How many cards a way to the layout's goal gets home; None when there is no way."""

    def beside(self, layout: Layout) -> Method:
        """A search of a layout close to this one, which may start from what others have found."""
        return type(self)(layout)

    def refute(self) -> Task[bool]:
        """True only if there is no way. A method may save work by being kind to spread cards."""
        return (yield from self.find()) is None

    @abstractmethod
    def line(self, goal: int) -> Task[Line]:
        """The moves of the way that `find` found, to any goal up to what it gave."""

    @abstractmethod
    def may_empty_a_fan(self) -> bool:
        """False when not even ghosts can get an empty fan."""


class _BothWays(Method):
    def find(self) -> Task[int | None]:
        self._chains = chains = both_ways.Chains(self.layout)
        if (lifts := (yield from both_ways.find_lifts(chains))) is None:
            return None
        self._lifts = lifts
        return self.layout.goal

    def line(self, goal: int) -> Task[Line]:
        start = Table(self.layout)
        intents = yield from both_ways.build_line(start, self._chains, self._lifts)
        return (yield from tidy(start, intents, goal)).moves

    def may_empty_a_fan(self) -> bool:
        return both_ways.Chains(self.layout).may_empty_a_fan()


class _Down(Method):
    def find(self) -> Task[int | None]:
        ghosts = one_way.Ghosts(self.layout)
        if (terms := (yield from one_way.find_terms(ghosts))) is None:
            return None
        self._terms = terms
        return ghosts.home(terms).bit_count()

    def line(self, goal: int) -> Task[Line]:
        start, ghosts = Table(self.layout), one_way.Ghosts(self.layout._replace(goal=goal))
        intents = yield from one_way.build_line(start, ghosts, self._terms)
        return (yield from tidy(start, intents, goal)).moves

    def may_empty_a_fan(self) -> bool:
        return one_way.Ghosts(self.layout).may_empty_a_fan()


class _ByColour(Method):
    def __init__(self, layout: Layout) -> None:
        super().__init__(layout)
        self._wins: list[by_colour.Plan] = []

    def find(self) -> Task[int | None]:
        # The first win is that of the position itself, if it has been searched.
        nearby = self._wins[:1] + self._wins[:0:-1][:2]
        if (plan := (yield from by_colour.find_plan(by_colour.Runs(self.layout), nearby))) is None:
            return None
        self._plan = plan
        self._wins.append(plan)
        return plan.home.bit_count()

    def beside(self, layout: Layout) -> Method:
        other = _ByColour(layout)
        other._wins = self._wins
        return other

    def refute(self) -> Task[bool]:
        return by_colour.is_lost_with_ghosts(self.layout)

    def line(self, goal: int) -> Task[Line]:
        return by_colour.build_line(self.layout._replace(goal=goal), self._plan)

    def may_empty_a_fan(self) -> bool:
        game = by_colour.Sketch(by_colour.Runs(self.layout))
        return by_colour.reach(game, game.start).empties_a_fan


METHODS: dict[Building, type[Method]] = {
    Building.BOTH_WAYS: _BothWays,
    Building.DOWN: _Down,
    Building.BY_COLOUR: _ByColour,
}


def method_for(layout: Layout) -> Method:
    return METHODS[layout.building](layout)
