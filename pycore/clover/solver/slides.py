"""Building both ways: the card-by-card moves that carry out a plan of lifts."""

from __future__ import annotations

from clover.solver.chains import Chains, State
from clover.solver.layout import DECK, LASTS, Layout, each, wanted
from clover.solver.table import Step, Table
from clover.tasks import Task

Shift = tuple[int, int]
"""A card and the neighbour to put it on. Past a suit's last card, that is an empty fan."""


def spell_out(layout: Layout, chains: Chains, plan: list[int]) -> Task[list[Step]]:
    """Each lift with the slides that prepare it, and each card home as soon as it can go."""
    table = Table(layout)
    state = chains.advance(chains.start, eager=False)
    _catch_up(table, state)
    for lift in plan:
        yield
        if state.liftable & lift:
            routes = [_route(table, lift, onto) for onto in (lift << 1, lift >> 1)]
            _follow(table, min((route for route in routes if route), key=len))
            state = chains.advance(state, lift, eager=False)
            _catch_up(table, state)
    return table.steps


def _catch_up(table: Table, state: State) -> None:
    """Send home what has gone home in `state`, sliding runs off the cards that are wanted."""
    table.send_home()
    while behind := wanted(table.home) & state.home:
        routes = [_baring(table, card, card << 1) for card in each(behind)]
        _follow(table, min((route for route in routes if route), key=len))


def _follow(table: Table, route: list[Shift]) -> None:
    for card, onto in route:
        if not card & table.home:
            target = table.fan_of[onto] if onto & DECK else table.empty_fan()
            assert target is not None
            table.move(card, target)
            table.send_home()


def _route(table: Table, anchor: int, onto: int) -> list[Shift] | None:
    """The slides that let an anchor be put on this neighbour, and then that lift itself."""
    cover = table.cover(anchor)
    if cover == onto:
        slides = _baring(table, anchor, cover)
    else:
        slides = _baring(table, anchor, cover)
        room = _room(table, anchor, onto)
        slides = None if slides is None or room is None else slides + room
    return None if slides is None else [*slides, (anchor, onto)]


def _baring(table: Table, card: int, cover: int, *, borrow: bool = True) -> list[Shift] | None:
    """The slides that clear `card`, if all that lies on it is a run that begins with `cover`."""
    slides: list[Shift] = []
    below = card
    while above := table.cover(below):
        if above != cover:
            return None
        cover = above << 1 if above > below else above >> 1
        slides.append((above, cover))
        below = above
    if not slides:
        return []
    room = _room(table, below, cover, borrow=borrow)
    return None if room is None else room + slides[::-1]


def _room(table: Table, card: int, onto: int, *, borrow: bool = True) -> list[Shift] | None:
    """The slides that make `onto` ready to take `card`."""
    if onto & DECK & ~table.home:
        return _baring(table, onto, onto << 1 if onto > card else onto >> 1)
    if not (card & LASTS and onto > card):
        return None
    if table.empty_fan() is not None:
        return []
    lenders = [fan[0] for fan in table.fans if fan[0] & LASTS & ~card]
    routes = [
        _route(table, last, last >> 1) for last in lenders if table.cover(last) in (0, last >> 1)
    ]
    return min((route for route in routes if route), key=len, default=None)
