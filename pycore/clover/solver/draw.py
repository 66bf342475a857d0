"""Building down: the ways to use the draw."""

from __future__ import annotations

from collections.abc import Iterator

from clover.solver.downward import Downward, Gate, Terms
from clover.solver.layout import DECK, LASTS, Layout, wanted
from clover.solver.table import Step, Table
from clover.tasks import Task


def find_win(game: Downward) -> Task[Terms | None]:
    terms = yield from game.find_terms(Terms())
    if terms is not None or not game.layout.can_draw:
        return terms
    for fan in game.layout.fans:
        for depth, card in enumerate(fan):
            yield
            if (yield from game.find_terms(Terms(spared=card))) is None:
                continue
            for use in _uses(card, fan[depth + 1 :], game.layout.home):
                yield
                if (terms := (yield from game.find_terms(use))) is not None:
                    return terms
    return None


def _uses(card: int, above: tuple[int, ...], home: int) -> Iterator[Terms]:
    child = card >> 1 & DECK & ~home
    yield Terms(drawn=card, gates=(Gate(card, child),))
    if not child:
        return
    yield Terms(unpinned=card, gates=(Gate(card, child >> 1),))
    for depth, base in enumerate(above):
        key, top = sum(above[depth + 1 :]), base
        while top & DECK & ~home and top not in (card, child):
            gates = (Gate(key, child), Gate(card, base | top >> 1, top))
            yield Terms(drawn=card, stay=card, gates=gates)
            top >>= 1
            key |= top


def spell_out(layout: Layout, terms: Terms, moves: list[int]) -> list[Step]:
    table = Table(layout)
    can_draw = layout.can_draw
    special = terms.drawn | terms.unpinned

    def settle() -> None:
        nonlocal can_draw
        table.send_home()
        if can_draw and terms.drawn & wanted(table.home):
            table.draw(special)
            can_draw = False
            table.send_home()

    settle()
    for card in moves:
        if card & table.home:
            continue
        parent = card << 1
        if can_draw and special & (card | parent) & ~table.tops:
            table.draw(special)
            can_draw = False
        target = table.empty_fan() if card & LASTS else table.fan_of[parent]
        assert target is not None
        if target != table.fan_of[card]:
            table.move(card, target)
        if card == terms.unpinned and card >> 1 in moves[: moves.index(card)]:
            table.move(card >> 1, target)
        settle()
    return table.steps
