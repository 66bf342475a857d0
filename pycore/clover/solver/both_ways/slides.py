"""The card-by-card moves that a lift stands for, worked out on a real table."""

from __future__ import annotations

from clover.solver.layout import DECK, LASTS, each, wanted
from clover.solver.table import Intent, Table

Route = list[Intent]


def routes_to_lift(table: Table, card: int) -> list[Route]:
    """The fewest slides that allow the lift, and the lift itself: one route for each neighbour."""
    return [route for onto in (card << 1, card >> 1) if (route := _shift(table, card, onto))]


def follow(table: Table, route: Route) -> None:
    for intent in route:
        table.attempt(intent)


def catch_up(table: Table, home: int) -> None:
    """Send these cards home, sliding off any run that lies the wrong way round on one."""
    while behind := wanted(table.home) & home:
        routes = [_bare(table, card, card << 1) for card in each(behind)]
        follow(table, min((route for route in routes if route), key=len))


def _shift(table: Table, card: int, onto: int) -> Route | None:
    cover = table.cover(card)
    slides = _bare(table, card, cover) if cover in (0, card << 1, card >> 1) else None
    # A neighbour that lay on the card is the last to slide off it, and so is bare already.
    room = [] if cover == onto else _make_room(table, card, onto)
    return None if slides is None or room is None else [*slides, *room, (card, onto)]


def _bare(table: Table, card: int, cover: int) -> Route | None:
    """The slides that clear a card, if all that lies on it is a run that begins with `cover`."""
    slides = []
    while above := table.cover(card):
        if above != cover:
            return None
        cover = above << 1 if above > card else above >> 1
        slides.append((above, cover))
        card = above
    if not slides:
        return []
    room = _make_room(table, card, cover)
    return None if room is None else room + slides[::-1]


def _make_room(table: Table, card: int, onto: int) -> Route | None:
    """The slides that make `onto` ready to take `card`."""
    if onto & DECK & ~table.home:
        return _bare(table, onto, onto << 1 if onto > card else onto >> 1)
    if not (card & LASTS and onto > card):
        return None
    if () in table.fans:
        return []
    # Another suit must give up the fan that it has borrowed.
    borrowers = [fan[0] for fan in table.fans if fan[0] & LASTS & ~card]
    routes = [_shift(table, last, last >> 1) for last in borrowers]
    return min((route for route in routes if route), key=len, default=None)
