"""The rings that take no search."""

from dataclasses import replace

from arguments import checker, samples
from clover import Card
from clover.analysis.arguments.rings import frozen_cards, is_jammed, ring_through, stuck_cards
from solver import exhaustive
from solver.tables import each_game, sample, table


def cards(text):
    return set(map(Card.parse, text.split()))


def test_a_card_beneath_a_ring_is_frozen_though_it_has_a_way_out():
    position = table("fan", "KC 7D JD TD / 8D / 9D / QD / KD")
    assert stuck_cards(position) == cards("TD")
    assert frozen_cards(position) == cards("KC 7D JD TD")
    assert [is_jammed(position, fan) for fan in (0, 1)] == [True, False]
    assert ring_through(position, Card.parse("KC")).clauses[0].card == Card.parse("TD")
    assert ring_through(position, Card.parse("8D")) is None


def test_a_ring_across_two_fans_jams_neither():
    _, _, after = samples.played("clover-leaf", 617, "2C>home 6C>1")
    assert cards("6C 8D") <= stuck_cards(after)
    assert not any(is_jammed(after, fan) for fan in range(len(after.fans)))


@each_game
def test_no_play_moves_a_frozen_card(game):
    frozen = 0
    for position in sample(game, 60, most_cards=10, most_fans=4):
        position = replace(position, can_draw=False)
        if found := frozen_cards(position):
            frozen += 1
            for later in exhaustive.reachable(position):
                assert not any(later.moves_of(card) for card in found), position
    assert frozen


@each_game
def test_every_frozen_card_has_a_ring_and_no_other_has(game):
    rings = 0
    for (_, _, position), _ in samples.mistakes(game)[:3]:
        frozen, stuck = frozen_cards(position), stuck_cards(position)
        for fan in position.fans:
            for depth, card in enumerate(fan):
                ring = ring_through(position, card)
                assert (ring is not None) == (card in frozen)
                if ring:
                    rings += 1
                    checker.check(position, ring)
                    assert ring.clauses[0].card in fan[depth:]
                    assert ring.clauses[0].card == card or card not in stuck
    assert rings
