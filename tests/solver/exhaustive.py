"""The reference for the solver: every legal move of every position, and no pruning at all.

It shares no code with the solver. For speed a card is a number, `13 * suit + step`, and a *look* is
a position with its fans sorted. `test_soundness.py` holds its moves against the engine's.
"""

import heapq
from functools import cache

from clover import Position
from clover.cards import DECK


def can_be_won(position: Position, *, take_back: bool | None = None) -> bool:
    return most_home(position, take_back=take_back) == len(DECK)


def most_home(position: Position, *, take_back: bool | None = None) -> int:
    """With no redeal."""
    most = 0
    for _, home, _ in _looks(position, take_back):
        if (most := max(most, sum(home))) == len(DECK):
            break
    return most


def best_homes(position: Position) -> set[tuple[int, ...]]:
    homes = {home for _, home, _ in _looks(position)}
    most = max(map(sum, homes))
    return {home for home in homes if sum(home) == most}


def reachable(position: Position, *, take_back: bool | None = None):
    """Every position of this round, each once whatever the order of its fans."""
    rules = position.rules
    for fans, home, can_draw in _looks(position, take_back):
        cards = tuple(tuple(_cards(rules)[card] for card in fan) for fan in fans)
        can_draw = can_draw or (position.can_draw and _must_wait(position))
        yield Position(rules, cards, home, can_draw, position.redeals, position.deal)


def look_of(position: Position):
    ordinal = position.rules.ordinal
    fans = [tuple(13 * card.suit + ordinal(card) for card in fan) for fan in position.fans]
    return tuple(sorted(fans)), position.home, position.can_draw and not _must_wait(position)


def next_looks(rules, look, take_back):
    fans, home, can_draw = look
    places = _places(rules)
    tops = [fan[-1] if fan else None for fan in fans]

    def after(changes, suit=0, step=0, can_draw=can_draw):
        changed = tuple(sorted(changes.get(index, fan) for index, fan in enumerate(fans)))
        return changed, (*home[:suit], home[suit] + step, *home[suit + 1 :]), can_draw

    for source, (fan, card) in enumerate(zip(fans, tops, strict=True)):
        if card is None:
            continue
        if card % 13 == home[card // 13]:
            yield after({source: fan[:-1]}, card // 13, +1)
        for target, top in enumerate(tops):
            if top in places[card]:
                yield after({source: fan[:-1], target: (*fans[target], card)})
        for depth, buried in enumerate(fan[:-1] if can_draw else ()):
            rest = (*fan[:depth], *fan[depth + 1 :])
            if not rules.draw_plays:
                yield after({source: (*rest, buried)}, can_draw=False)
                continue
            if buried % 13 == home[buried // 13]:
                yield after({source: rest}, buried // 13, +1, can_draw=False)
            for target, top in enumerate(tops):
                if top is not None and top in places[buried]:
                    onto = rest if target == source else fans[target]
                    yield after({source: rest, target: (*onto, buried)}, can_draw=False)
    for suit, count in enumerate(home if take_back else ()):
        card = 13 * suit + count - 1
        for target, top in enumerate(tops if count > rules.firsts_stay else ()):
            if top in places[card]:
                yield after({target: (*fans[target], card)}, suit, -1)


def _must_wait(position):
    return position.rules.draw_waits and position.redeals > 0


def _looks(position, take_back=None):
    """Taking back multiplies the positions, so by default it is tried only where it can help."""
    rules, start = position.rules, look_of(position)
    take_back = rules.builds_by_colour if take_back is None else take_back
    seen, queue = {start}, [(0, 0, start)]
    while queue:
        yield (look := heapq.heappop(queue)[-1])
        for child in next_looks(rules, look, take_back):
            if child not in seen:
                seen.add(child)
                # The most cards home go first, which only finds a win sooner.
                heapq.heappush(queue, (-sum(child[1]), -len(seen), child))


@cache
def _cards(rules):
    return sorted(DECK, key=lambda card: (card.suit, rules.ordinal(card)))


@cache
def _places(rules):
    """For each card, those that it may go on, and None if it may start a fan."""
    cards = _cards(rules)
    return [
        {*map(cards.index, rules.parents(card)), *[None] * (card.rank in rules.fan_starters)}
        for card in cards
    ]
