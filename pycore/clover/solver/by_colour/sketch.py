"""The game with only some cards *real*, and the moves from state to state.

The other cards are *ghosts*. A ghost uncovers what lies beneath it as soon as it could have moved,
but takes up no parent, and stays on the table to be built on even when it is home. So whatever a
player can do can be done in a sketch too, and a lost sketch is a lost game. A sketch in which every
card is real is the game itself.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from clover.solver.by_colour.levels import (
    ABOVE,
    DECK,
    FROM_LANES,
    HALF,
    KINGS,
    TWINS,
    State,
    covered,
    hopping,
    level_of,
    needless,
    wanted,
    with_room,
)
from clover.solver.layout import Layout, each

Action = tuple[int, int]
"""A card, and one of the three things to do with it."""
BUILD, SEND_HOME, BARE = range(3)
"""To build is to lift an anchor or take a card back. To bare one is to settle its child's bit."""

_new = tuple.__new__
"""Makes a `State` in half the time that its own constructor takes."""


class Run(NamedTuple):
    """What comes into play when an anchor leaves."""

    cards: int = 0
    loose: int = 0
    known: int = 0
    crossed: int = 0
    empty_fans: int = 0


class Runs:
    """A layout, cut into runs."""

    def __init__(self, layout: Layout) -> None:
        self.goal = layout.goal
        self.home = sum(FROM_LANES[card] for card in each(layout.home))
        self.beneath: dict[int, Run] = {}
        self.blockers = 0
        """The cards that lie above a lower rank, and so are likely to need a parent."""
        self.tops = [self._cut((card,), 0) for card in each(layout.spread)]
        for fan in layout.fans:
            self.tops.append(self._cut(fan, int(layout.refills)))

    def _cut(self, fan: tuple[int, ...], vacancy: int) -> Run:
        run, below, lowest = Run(empty_fans=vacancy), 0, 13
        for card in map(FROM_LANES.__getitem__, fan):
            level = level_of(card)
            if level << 2 == level_of(below):
                crossed = run.crossed | (level if card << 2 != below else 0)
                run = Run(run.cards | card, run.loose | card, run.known | level, crossed)
            elif run.empty_fans and card & KINGS:
                run = Run(card, card)
            else:
                self.beneath[card], run = run, Run(card)
            below, ordinal = card, (level.bit_length() - 1) // 2
            self.blockers |= card if ordinal > lowest else 0
            lowest = min(lowest, ordinal)
        return run


class Sketch:
    def __init__(self, runs: Runs, real: int = DECK) -> None:
        self.real, self.goal = real, runs.goal
        self.anchors = sum(runs.beneath)
        self.blockers = runs.blockers & self.anchors
        self._ghost_anchors = self.anchors & ~real
        self.beneath = {card: self._thinned(run) for card, run in runs.beneath.items()}
        table = passed = runs.home & ~real
        loose = known = crossed = empty_fans = 0
        for run in map(self._thinned, runs.tops):
            table, loose, known = table | run.cards, loose | run.loose, known | run.known
            crossed, empty_fans = crossed | run.crossed, empty_fans + run.empty_fans
        self.start = State(table, loose, runs.home, known, crossed, empty_fans, 0, passed)

    def _thinned(self, run: Run) -> Run:
        """The run, with its ghosts lying on nothing."""
        if not (ghosts := run.loose & ~self.real):
            return run
        known = run.known & ~level_of(ghosts)
        empty_fans = run.empty_fans + bool(ghosts & KINGS)
        return Run(run.cards, run.loose ^ ghosts, known, run.crossed & known, empty_fans)

    def actions(self, state: State) -> Iterator[Action]:
        table, loose, home, known, crossed, empty_fans, _, _ = state
        free = table & self.real & ~covered(loose, known, crossed)
        room, away = with_room(table, loose, empty_fans), home & self.real
        for card in each(free & wanted(home)):
            yield card, SEND_HOME
        for card in each(free & ~loose & room):
            yield card, BUILD
        if away & room:
            for card in each(away & room & ~needless(home)):
                if not away & ABOVE[card]:
                    yield card, BUILD
        # These could hop, if the child that may be on them were on their twin.
        for card in each(free & loose & room & known * TWINS):
            yield card, BARE

    def allows(self, state: State, action: Action) -> bool:
        """Whether it is one of `actions`. The two usual kinds are told without listing them all."""
        table, loose, home, known, crossed, empty_fans, _, _ = state
        card, how = action
        if how == BARE or card & home:
            return action in self.actions(state)
        free = card & table & self.real & ~covered(loose, known, crossed)
        ready = wanted(home) if how == SEND_HOME else with_room(table, loose, empty_fans) & ~loose
        return bool(free & ready)

    def act(self, state: State, card: int, how: int) -> State:
        """The state just after the action. `settle` must follow."""
        table, loose, home, known, crossed, empty_fans, opened, passed = state
        level = (card | card >> HALF) & ~(-1 << HALF)
        if (child := loose & (level >> 2) * TWINS) and not known & level >> 2:
            # The child was left on this card's twin.
            known |= level >> 2
            crossed |= level >> 2 if child << 2 == card else 0
        is_anchor = card & table & ~loose
        if how == SEND_HOME:
            table, home = table ^ card, home | card
            if not is_anchor:
                loose ^= card
                empty_fans += bool(card & KINGS)
                known &= loose | loose >> HALF
        elif how == BUILD:
            if card & KINGS:
                empty_fans -= 1
            elif not loose & level * TWINS:
                known |= level
                crossed |= 0 if card << 2 & table else level
            if card & home:
                home &= ~(card | ABOVE[card])
            table, loose = table | card, loose | card
        if is_anchor:
            run = self.beneath[card]
            table, loose, known = table | run[0], loose | run[1], known | run[2]
            crossed, empty_fans, opened = crossed | run[3], empty_fans + run[4], opened | card
        return _new(State, (table, loose, home, known, crossed & known, empty_fans, opened, passed))

    def settle(self, state: State, log: list[tuple[State, Action]] | None = None) -> State:
        """Move the ghosts, send home the cards that are safe there, and forget what can hop."""
        ghosts = DECK ^ self.real
        table, loose, home, known, crossed, empty_fans, opened, passed = state
        while True:
            if known and (hops := known & hopping(table, loose, known, crossed)):
                known, crossed = known ^ hops, crossed & ~hops
            free = table & ~covered(loose, known, crossed)
            homeward = (free | passed) & wanted(home)
            if leaving := free & self._ghost_anchors & ~opened:
                leaving &= homeward | with_room(table, loose, empty_fans)
            if leaving or homeward & ghosts:
                for card in each(leaving):
                    run = self.beneath[card]
                    table, loose, known = table | run[0], loose | run[1], known | run[2]
                    crossed, empty_fans = crossed | run[3], empty_fans + run[4]
                home, passed = home | homeward & ghosts, passed | homeward & ghosts
                opened |= leaving
                continue
            state = _new(State, (table, loose, home, known, crossed, empty_fans, opened, passed))
            if not (homeward and (safe := homeward & needless(home))):
                return state
            if log is not None:
                log.append((state, (safe & -safe, SEND_HOME)))
            state = self.act(state, safe & -safe, SEND_HOME)
            table, loose, home, known, crossed, empty_fans, opened, passed = state

    def wins(self, state: State) -> bool:
        return state.home.bit_count() >= self.goal
