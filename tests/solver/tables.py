"""Positions for the solver's tests: written out, drawn by Hypothesis, or reached by random play."""

import random
from dataclasses import replace

from hypothesis import strategies as st

from clover import GAMES, Card, Position, Suit, deal


def from_fans(rules, fans, can_draw=False):
    """These fans and no others. Every card that is not in them is home."""
    fans = tuple(tuple(fan) for fan in fans)
    home = tuple(13 - sum(card.suit == suit for fan in fans for card in fan) for suit in Suit)
    assert all(rules.step(card) >= home[card.suit] for fan in fans for card in fan)
    return Position(replace(rules, fan_count=len(fans)), fans, home, can_draw)


def table(game, text, can_draw=False):
    """From text such as `QC KC / - / JC`."""
    fans = [map(Card.parse, fan.replace("-", "").split()) for fan in text.split("/")]
    return from_fans(GAMES[game], fans, can_draw)


@st.composite
def small_positions(draw, game, most_cards=14, most_fans=6):
    """Endgames with runs lying either way round, buried or not, and with empty fans."""
    rules = GAMES[game]
    rng = random.Random(draw(st.integers()))
    suits = rng.sample(list(Suit), draw(st.integers(1, 4)))
    chosen = [rng.choice(suits) for _ in range(draw(st.integers(most_cards // 2, most_cards)))]
    runs = []
    for suit in suits:
        for step in range(max(13 - chosen.count(suit), 0), 13):
            if not (runs and runs[-1][0].suit == suit and rng.random() < 0.2):
                runs.append([])
            runs[-1].append(rules.card_at(suit, step))
    rng.shuffle(runs)
    fans = [[] for _ in range(draw(st.integers(2, most_fans)))]
    for run in runs:
        rng.choice(fans).extend(run[:: rng.choice((1, -1))])
    return from_fans(rules, fans, rules.has_draw and draw(st.booleans()))


def random_play(game, number, length=60):
    """The positions of a seeded game that likes going home, and sometimes takes a card back."""
    rng, position = random.Random(number), deal(game, number)
    for _ in range(length):
        moves = position.legal_moves()
        if position.is_won or not moves:
            return
        weights = [{"home": 8, "top": 0.02}.get(move.to, 1) for move in moves]
        position = position.play(rng.choices(moves, weights)[0])
        yield position
