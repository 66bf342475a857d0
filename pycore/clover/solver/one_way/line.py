"""From the terms of a win to a line of real moves."""

from __future__ import annotations

from clover.solver.layout import DECK, LASTS, each, wanted
from clover.solver.one_way.ghosts import Ghosts, Round, Terms
from clover.solver.table import Intent, Table
from clover.tasks import Task


def build_line(start: Table, ghosts: Ghosts, terms: Terms) -> Task[list[Intent]]:
    """The moves between fans, and the draw if any, of a win from `start`."""
    terms = yield from _trim(ghosts, terms)
    return _intents(start, terms, _one_at_a_time(ghosts, terms))


def _moves(rounds: list[Round] | None) -> list[int]:
    """The cards that moved, parents before children."""
    assert rounds is not None
    return [card for moves, _, _ in rounds for card in sorted(each(moves), reverse=True)]


def _allowing_only(terms: Terms, moves: list[int]) -> Terms:
    """Terms under which just these cards move, and no move can be a cheat."""
    movers = sum(moves)
    return terms._replace(
        stay=DECK & ~movers,
        wait=movers & (movers & ~terms.unpinned) >> 1,
        kings=tuple(card for card in moves if card & LASTS),
    )


def _trim(ghosts: Ghosts, terms: Terms) -> Task[Terms]:
    """Terms that allow no move that the win can do without."""
    moves = _moves(ghosts.play(terms))
    needed = 0
    while untried := [card for card in moves if not card & needed]:
        yield
        card = untried[-1]
        rounds = ghosts.play(_allowing_only(terms, [other for other in moves if other != card]))
        if rounds is None:
            needed |= card
        else:
            moves = _moves(rounds)
    return _allowing_only(terms, moves)


def _one_at_a_time(ghosts: Ghosts, terms: Terms) -> list[int]:
    """The moves in a player's order: go on with the fan or run in hand, and put off the draw."""
    special = terms.drawn | terms.unpinned
    last = 0

    def pick(moves: int) -> int:
        nonlocal last
        moves = moves & ~(special | terms.drawn >> 1) or moves
        moves = moves & ghosts.beneath.get(last, 0) or moves & last >> 1 or moves
        last = moves & -moves
        return last

    return _moves(ghosts.play(terms, pick))


def _intents(start: Table, terms: Terms, moves: list[int]) -> list[Intent]:
    """The moves, with the draw where it is first needed."""
    table, special = start.copy(), terms.drawn | terms.unpinned
    draw = special, special
    for card in moves:
        if special & (card | card << 1) or terms.drawn & wanted(table.home):
            table.attempt(draw)
        table.attempt((card, card << 1))
        if card == terms.unpinned and card >> 1 in moves[: moves.index(card)]:
            table.attempt((card >> 1, card))
    if terms.drawn & wanted(table.home):
        table.attempt(draw)
    return table.intents
