"""Positions for the solver's tests: written out, made from a seed, or reached by random play."""

import random
from dataclasses import replace

import pytest

from clover import GAMES, Card, Position, Suit, deal

each_game = pytest.mark.parametrize("game", GAMES)
WITH_REDEALS = [game for game, rules in GAMES.items() if rules.redeals]


def from_fans(rules, fans, can_draw=False, redeals=0):
    """These fans and no others. Every card that is not in them is home."""
    fans = tuple(tuple(fan) for fan in fans)
    home = tuple(13 - sum(card.suit == suit for fan in fans for card in fan) for suit in Suit)
    assert all(rules.ordinal(card) >= home[card.suit] for fan in fans for card in fan)
    # A redeal needs all of the game's fans to deal into.
    rules = rules if redeals else replace(rules, fan_count=len(fans))
    return Position(rules, fans, home, can_draw, redeals, 1 if redeals else None)


def table(game, text, can_draw=False, redeals=0):
    """From text such as `QC KC / - / JC`."""
    fans = [map(Card.parse, fan.replace("-", "").split()) for fan in text.split("/")]
    return from_fans(GAMES[game], fans, can_draw, redeals)


def small_position(game, seed, most_cards=14, most_fans=6):
    """An endgame with runs, buried or not, and with empty fans."""
    rules, rng = GAMES[game], random.Random(seed)
    if rules.builds_by_colour:
        # Each further fan multiplies the ways to take cards back, and so the reference's work.
        most_fans = min(most_fans, 4)
    suits = rng.sample(list(Suit), rng.randint(1 + rules.builds_by_colour, 4))
    chosen = [rng.choice(suits) for _ in range(rng.randint(most_cards // 2, most_cards))]
    left = [
        rules.card_at(s, ordinal) for s in suits for ordinal in range(13)[::-1][: chosen.count(s)]
    ]
    rng.shuffle(left)
    fans = [[] for _ in range(rng.randint(2, most_fans))]
    while left:
        (fan := rng.choice(fans)).append(left.pop())
        while rng.random() < 0.2 and (kin := [c for c in left if rules.builds_on(c, fan[-1])]):
            fan.append(rng.choice(kin))
            left.remove(fan[-1])
    can_draw = rules.has_draw and rng.random() < (0.8 if rules.draw_waits else 0.5)
    return from_fans(rules, fans, can_draw, rng.randint(0, rules.redeals))


def sample(game, count, **limits):
    return (small_position(game, seed, **limits) for seed in range(count))


def last_round(position):
    return replace(position, redeals=0, deal=None)


def random_play(game, number, length=60):
    """The positions of a seeded game that likes going home, and sometimes takes a card back."""
    rng, position = random.Random(number), deal(game, number)
    for _ in range(length):
        moves = position.legal_moves()
        if position.is_won or not moves:
            return
        weights = [{"home": 8, "top": 0.02, "redeal": 0.1}.get(move.to, 1) for move in moves]
        position = position.play(rng.choices(moves, weights)[0])
        yield position
