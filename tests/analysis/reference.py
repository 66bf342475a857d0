"""Small tables, and a card-by-card search of them that shares no code with the solver."""

import itertools
import random
from dataclasses import replace
from functools import lru_cache

from clover import GAMES, Position, Suit
from clover.analysis.options import builds
from clover.rules import Building
from clover.safety import is_harmless
from clover.solver import judging
from clover.tasks import finish

SIZES = {
    Building.BOTH_WAYS: ((2, 3), (10, 14)),
    Building.DOWN: ((2, 3), (10, 16)),
    Building.BY_COLOUR: ((2, 4), (8, 11)),
}
"""The fewest and most suits, then cards."""


def small_table(game, seed):
    """The last few cards of a game, in so few fans that an empty one is scarce.

    It is a move or two into play, so that there are runs.
    """
    rules, chance = GAMES[game], random.Random(seed)
    suits, count = SIZES[rules.building]
    suits, count = chance.sample(list(Suit), chance.randint(*suits)), chance.randint(*count)
    chosen = chance.sample(suits * min(12, 1 + count // len(suits)), count)
    home = tuple(13 - chosen.count(suit) for suit in Suit)
    left = [rules.card_at(suit, step) for suit in suits for step in range(home[suit], 13)]
    chance.shuffle(left)
    width = chance.randint(count // 3, 1 + count // 2)
    fans = (*(tuple(left[i::width]) for i in range(width)), *[()] * (chance.random() < 0.3))
    redeals = chance.randint(0, rules.redeals)
    can_draw = rules.has_draw and chance.random() < 0.5
    if rules.fan_starters:
        rules = replace(rules, fan_count=len(fans))
    else:
        fans += ((),) * (rules.fan_count - len(fans))
    position = Position(rules, fans, home, can_draw, redeals, 1 if redeals else None)
    for _ in range(chance.randint(0, 2)):
        moves = [move for move, _ in builds(position)]
        position = position.play(chance.choice(moves)) if moves else position
    return position


def tricky_tables(game, count):
    """Most small tables offer no mistake but a draw or a redeal. The solver sifts those out."""
    tables = (small_table(game, seed) for seed in itertools.count())
    return itertools.islice(filter(_offers_a_mistake, tables), count)


def _offers_a_mistake(position):
    moves = [m for m in position.legal_moves() if m.card and not position.spends_draw(m)]
    doubtful = [move for move in moves if not is_harmless(position, move)]
    best = doubtful and finish(judging.worth(position))
    return best and finish(judging.fatal_moves(position, doubtful, best))


def most_home(position):
    return _most_home(position.rules, position.fans, position.home, position.may_draw)


def worth(position):
    most = most_home(position)
    return most if position.rules.redeals or most == 52 else 0


def worth_after(position, move):
    """A redeal settles for the cards that are home."""
    return sum(position.home) if move.card is None else worth(position.play(move))


@lru_cache(10_000)
def _most_home(rules, fans, home, can_draw):
    # A card comes back only to hold a lower one, so none below the lowest in play ever need.
    lowest = min((card.rank for fan in fans for card in fan), default=13)
    stack, seen, most = [(fans, home, can_draw)], set(), 0
    while stack and most < 52:
        fans, home, can_draw = stack.pop()
        if (look := (frozenset(fans), can_draw)) not in seen:
            seen.add(look)
            most = max(most, sum(home))
            stack += _children(rules, fans, home, can_draw, lowest)
    return most


def _children(rules, fans, home, can_draw, lowest):
    """Going home comes last, and so is tried first."""

    def changed(row, index, value):
        return (*row[:index], value, *row[index + 1 :])

    def placings(card, fans):
        for index, fan in enumerate(fans):
            if fan[-1] in rules.parents(card) if fan else card.rank in rules.fan_starters:
                yield changed(fans, index, (*fan, card))

    for suit in Suit if rules.builds_by_colour else ():
        if home[suit] > lowest:
            fewer = changed(home, suit, home[suit] - 1)
            for placed in placings(rules.card_at(suit, home[suit] - 1), fans):
                yield placed, fewer, can_draw
    homeward = []

    def plays(card, rest, can_draw):
        yield from ((placed, home, can_draw) for placed in placings(card, rest))
        if rules.ordinal(card) == home[card.suit]:
            homeward.append((rest, changed(home, card.suit, home[card.suit] + 1), can_draw))

    for index, fan in enumerate(fans):
        for depth, card in enumerate(fan[:-1] if can_draw else ()):
            rest = (*fan[:depth], *fan[depth + 1 :])
            if rules.draw_plays:
                yield from plays(card, changed(fans, index, rest), False)
            else:
                yield changed(fans, index, (*rest, card)), home, False
        if fan:
            yield from plays(fan[-1], changed(fans, index, fan[:-1]), can_draw)
    yield from homeward
