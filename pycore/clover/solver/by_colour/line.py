"""From a winning plan to a short line of real moves, hops included."""

from __future__ import annotations

from itertools import pairwise

from clover.moves import HOME, Target
from clover.solver.by_colour.best_first import Plan
from clover.solver.by_colour.levels import (
    FROM_LANES,
    KINGS,
    TO_LANES,
    TWINS,
    State,
    hopping,
    level_of,
)
from clover.solver.by_colour.sketch import BUILD, SEND_HOME, Action, Runs, Sketch
from clover.solver.by_colour.tidy import Line, tidy
from clover.solver.layout import Layout, each
from clover.tasks import Task


def build_line(layout: Layout, plan: Plan) -> Task[Line]:
    game = Sketch(Runs(layout))
    log: list[tuple[State, Action]] = []
    state = game.settle(game.start, log)
    for action in (yield from _trim(game, list(plan.actions))):
        log.append((state, action))
        state = game.settle(game.act(state, *action), log)
    fans, needs = _Fans(layout), _needs(log)
    for number, (_, (card, how)) in enumerate(log):
        # From the top down, since a hop may have to shift the cards that lie on it.
        for level, crossed in sorted(needs[number].items(), reverse=True):
            fans.set_bit(level, crossed)
        fans.bare(card)
        if how == SEND_HOME:
            fans.move(card, HOME)
        elif how == BUILD:
            later = (need[level_of(card)] for need in needs[number + 1 :] if level_of(card) in need)
            fans.build(card, crossed=next(later, False))
    tidied = _Fans(layout)
    for card, target in (yield from tidy(layout, fans.line)):
        tidied.move(card, target)
    return [(TO_LANES[card], target) for card, target in tidied.line]


def _trim(game: Sketch, actions: list[Action]) -> Task[list[Action]]:
    """The actions without those that the win can do without."""
    while True:
        count, state, kept, rest = len(actions), game.settle(game.start), [], actions
        while rest:
            yield
            if (shorter := _replay(game, state, rest[1:])) is not None:
                rest = shorter
            else:
                state = game.settle(game.act(state, *rest[0]))
                kept.append(rest[0])
                rest = rest[1:]
        actions = kept
        if len(actions) == count:
            return actions


def _replay(game: Sketch, state: State, actions: list[Action]) -> list[Action] | None:
    """Make the actions, passing over any for a card that is there already. Those made, if a win."""
    made = []
    for card, how in actions:
        if game.wins(state):
            break
        if card & (state.home if how == SEND_HOME else state.loose if how == BUILD else 0):
            continue
        if not game.allows(state, (card, how)):
            return None
        state = game.settle(game.act(state, card, how))
        made.append((card, how))
    return made if game.wins(state) else None


def _needs(log: list[tuple[State, Action]]) -> list[dict[int, bool]]:
    """Before each action, the bits to set because it is their last chance and a move needs them."""
    needs: list[dict[int, bool]] = [{} for _ in log]
    last_free: dict[int, int] = {}
    for number, (state, (card, _)) in enumerate(log):
        hops = hopping(state.table, state.loose, state.known, state.crossed)
        last_free |= dict.fromkeys(each(hops), number)
        level = level_of(card) >> 2
        if (child := state.loose & level * TWINS) and not level & (state.known | hops):
            needs[last_free[level]][level] = child << 2 == card
    return needs


class _Fans:
    """Real cards in real fans."""

    def __init__(self, layout: Layout) -> None:
        self._fans = [[FROM_LANES[card] for card in fan] for fan in layout.fans]
        self._fan_of = {card: index for index, fan in enumerate(self._fans) for card in fan}
        self.line: Line = []
        self._passed = {self._look(): 0}

    def move(self, card: int, target: Target) -> None:
        if card in self._fan_of:
            self._fans[self._fan_of.pop(card)].pop()
        if isinstance(target, int):
            self._fans[target].append(card)
            self._fan_of[card] = target
        self.line.append((card, target))
        # Hops for one card may undo those for another. A line never comes back to a position.
        length = self._passed.setdefault(self._look(), len(self.line))
        if length < len(self.line):
            del self.line[length:]
            self._passed = {look: n for look, n in self._passed.items() if n <= length}

    def build(self, card: int, crossed: bool) -> None:
        if card & KINGS:
            self.move(card, self._fans.index([]))
            return
        parents = [parent for parent in _parents(card) if self._is_top(parent)]
        self.move(card, self._fan_of[parents[-1 if crossed else 0]])

    def bare(self, card: int) -> None:
        if card in self._fan_of and not self._is_top(card):
            fan = self._fans[self._fan_of[card]]
            self._hop(fan[fan.index(card) + 1])

    def set_bit(self, level: int, crossed: bool) -> None:
        """The level has one loose card, which can hop."""
        for card in each(level * TWINS):
            fan = self._fans[self._fan_of[card]] if card in self._fan_of else []
            if (_parents(card)[not crossed], card) in pairwise(fan):
                self._hop(card)

    def _hop(self, card: int) -> None:
        self.bare(card)
        self.build(card, crossed=False)

    def _is_top(self, card: int) -> bool:
        return card in self._fan_of and self._fans[self._fan_of[card]][-1] == card

    def _look(self) -> tuple[tuple[int, ...], ...]:
        return tuple(map(tuple, self._fans))


def _parents(card: int) -> tuple[int, int]:
    """The parent in the card's own half of the deck, then the one across."""
    return card << 2, (level_of(card) * TWINS ^ card) << 2
