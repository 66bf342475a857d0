"""Building both ways: the search for an order of lifts that wins."""

from __future__ import annotations

from clover.solver.chains import Chains, State
from clover.solver.layout import DECK, each
from clover.tasks import Task

MAX_STATES = 100_000
"""The most states that one search remembers, which keeps it well under 64 MB."""

_FIRST_TRY = 40


class OutOfRoomError(Exception):
    """The search would have to remember more states than it may."""


def find_lifts(chains: Chains) -> Task[list[int] | None]:
    """The anchors to lift, in order; None when the position is lost."""
    try:
        return (yield from _depth_first(chains, 0, _FIRST_TRY))
    except OutOfRoomError:
        ghosts = DECK
    while (plan := (yield from _depth_first(chains, ghosts, MAX_STATES))) is not None:
        plan = yield from trim(chains, plan, ghosts)
        culprits, trial = 0, ghosts
        for lift in plan:
            yield
            if _replay(chains, plan, trial & ~lift) is None:
                culprits |= lift
            else:
                trial &= ~lift
        if not culprits:
            return plan
        ghosts &= ~culprits
    return None


def _depth_first(chains: Chains, ghosts: int, room: int) -> Task[list[int] | None]:
    root = chains.advance(chains.start, 0, ghosts)
    came_from: dict[State, tuple[State, int] | None] = {root: None}
    stack = [root]
    while stack:
        yield
        state = stack.pop()
        if state.home == DECK:
            choices = []
            while step := came_from[state]:
                state, lift = step
                choices.append(lift)
            log: list[int] = []
            state = chains.advance(chains.start, 0, ghosts, log)
            for lift in reversed(choices):
                log.append(lift)
                state = chains.advance(state, lift, ghosts, log)
            return [lift for lifts in log for lift in each(lifts)]
        if chains.is_hopeless(state):
            continue
        room -= 1
        if room < 0:
            raise OutOfRoomError
        children = []
        for lift in each(state.liftable):
            child = chains.advance(state, lift, ghosts)
            if child not in came_from:
                came_from[child] = state, lift
                children.append(child)
        stack += sorted(children, key=lambda c: (c.home.bit_count(), c.liftable.bit_count()))
    return None


def _replay(chains: Chains, plan: list[int], ghosts: int) -> list[int] | None:
    state, made = chains.advance(chains.start, eager=False), []
    for lift in plan:
        if state.liftable & lift:
            state = chains.advance(state, lift, ghosts & lift, eager=False)
            made.append(lift)
    return made if state.home == DECK else None


def trim(chains: Chains, plan: list[int], ghosts: int = 0) -> Task[list[int]]:
    """The plan without the lifts that it can do without."""
    for lift in reversed(plan):
        yield
        if lift in plan:
            shorter = _replay(chains, [other for other in plan if other != lift], ghosts)
            plan = plan if shorter is None else shorter
    return plan
