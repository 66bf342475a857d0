"""A best-first search of one sketch, which can be left and taken up again."""

from __future__ import annotations

import heapq
import math
import random
from typing import NamedTuple

from clover.solver.by_colour.ghosts import reach
from clover.solver.by_colour.levels import State, covered, with_room
from clover.solver.by_colour.sketch import BARE, Action, Sketch
from clover.solver.layout import OutOfRoomError
from clover.tasks import Task

MAX_STATES = 60_000
"""The cap on a search's memory."""

# These and the weights in `_promise` were tuned on random deals. They order the search, and so
# bear on its speed alone.
_NOISE = 16
_PER_STAGE = 7
_OFF_GUIDE = 20
_CROWDING = 1.4
_PER_ROUND = 7
_TAKING_BACK = 10


class Plan(NamedTuple):
    """A win of a sketch."""

    real: int = 0
    actions: tuple[Action, ...] = ()
    stages: tuple[tuple[int, int], ...] = ()
    """The real cards that are loose, and those that are home, before each action and at the end."""
    home: int = 0

    def lent_to(self, start: State) -> Plan:
        """As a guide from a start close to its own. It says nothing of the cards that differ."""
        loose, home = self.stages[0]
        real = self.real & ~(loose ^ start.loose | home ^ start.home)
        stages = tuple((loose & real, home & real) for loose, home in self.stages)
        return self._replace(real=real, stages=stages)


_Route = tuple[State, Action] | None
_EXPAND, _ASK_GHOSTS, _TAKE_BACK = range(3)
"""What is to be done with a state in the queue."""


class BestFirst:
    """It keeps to the `guide`, a win that speaks of fewer cards, wherever it can."""

    def __init__(self, sketch: Sketch, guide: Plan, chance: random.Random) -> None:
        self.win: Plan | None = None
        self._sketch, self._guide, self._chance = sketch, guide, chance
        self._stages = {stage: number for number, stage in enumerate(guide.stages)}
        self._routes: dict[State, _Route] = {}
        self._bits: dict[tuple[int, ...], list[tuple[int, int]]] = {}
        self._crowds: dict[int, int] = {}
        self._queue: list[tuple[float, int, State, int, int]] = []
        """Cost, stage, state, the ghosts' rounds from its parent, and what is to be done."""
        self._meet(sketch.settle(sketch.start), None, 0, 0)

    def run(self, allowance: int) -> Task[bool]:
        """Expand so many states. True once the sketch is settled: won, or lost with no `win`."""
        sketch, routes = self._sketch, self._routes
        for _ in range(allowance):
            if self.win or not self._queue:
                break
            yield
            if len(routes) > MAX_STATES:
                raise OutOfRoomError
            cost, stage, state, rounds, job = heapq.heappop(self._queue)
            if job == _ASK_GHOSTS:
                home, _, rounds = reach(sketch, state)
                if home.bit_count() < sketch.goal:
                    continue
            actions = list(sketch.actions(state))
            # Taking back makes half of all states, and a guide has most of it that a win needs.
            if self._guide.actions and (back := [a for a in actions if a[0] & state.home]):
                if job == _TAKE_BACK:
                    actions = back
                else:
                    actions = [action for action in actions if action not in back]
                    later = cost + _TAKING_BACK, stage, state, rounds, _TAKE_BACK
                    heapq.heappush(self._queue, later)
            for action in actions:
                if (child := sketch.act(state, *action)) not in routes and not self.win:
                    self._meet(sketch.settle(child), (state, action), stage, rounds)
        return bool(self.win) or not self._queue

    def _meet(self, state: State, route: _Route, stage: int, rounds: int) -> None:
        """Queue a state, and those that follow it along the guide."""
        sketch, guide = self._sketch, self._guide
        while self._is_new(state):
            self._routes[state] = route
            if sketch.wins(state):
                self.win = self._plan(state)
                return
            on_guide = self._stages.get((state.loose & guide.real, state.home & guide.real))
            # A state is worth less for each one met before that had uncovered the same cards.
            seen = state.table | state.home
            crowd = self._crowds[seen] = self._crowds.get(seen, 0) + 1
            score = _promise(state, sketch.blockers) + _NOISE * self._chance.random()
            score -= _CROWDING * math.sqrt(crowd) + _PER_ROUND * rounds
            if on_guide is None:
                score -= _OFF_GUIDE
            else:
                stage = on_guide
            # A move that can be taken back leaves the ghosts where they were.
            may_be_lost = not route or route[0].opened != state.opened or route[1][1] == BARE
            cost = -score - _PER_STAGE * stage
            job = _ASK_GHOSTS if may_be_lost else _EXPAND
            heapq.heappush(self._queue, (cost, stage, state, rounds, job))
            if on_guide is None or stage == len(guide.actions):
                return
            if not sketch.allows(state, action := guide.actions[stage]):
                return
            state, route = sketch.settle(sketch.act(state, *action)), (state, action)

    def _is_new(self, state: State) -> bool:
        """False if a state already met is the same, or differs only in leaving more bits open."""
        table, loose, home, known, crossed, _, opened, passed = state
        met = self._bits.setdefault((table, loose, home, opened, passed), [])
        for old_known, old_crossed in met:
            if not old_known & ~known and crossed & old_known == old_crossed:
                return False
        met.append((known, crossed))
        return True

    def _plan(self, end: State) -> Plan:
        real, states, actions = self._sketch.real, [end], []
        while route := self._routes[states[-1]]:
            states.append(route[0])
            actions.append(route[1])
        stages = tuple((state.loose & real, state.home & real) for state in reversed(states))
        return Plan(real, tuple(reversed(actions)), stages, end.home)


def _promise(state: State, blockers: int) -> float:
    """Uncovered cards count for a state. Pinned ones count against, and most if they must move."""
    table, loose, home, known, crossed, empty_fans, opened, _ = state
    pinned = covered(loose, known, crossed)
    blockers &= ~opened
    return (
        7.5 * (table | home).bit_count()
        + 2 * home.bit_count()
        - (pinned & ~loose).bit_count()
        - 4.5 * (pinned & loose).bit_count()
        - 3 * blockers.bit_count()
        - 17 * (pinned & blockers).bit_count()
        - 4 * (blockers & ~with_room(table, loose, empty_fans)).bit_count()
        - 7 * (empty_fans > 0)
    )
