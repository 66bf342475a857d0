import itertools
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clover import GAMES, Card, Position, Suit, deal, solve
from clover.cards import DECK
from clover.game.geometry import (
    LARGE_SHAPES,
    READABLE,
    SHAPES,
    arrange,
    grid_for,
    grid_of,
    inside_run,
)
from clover.game.surface import Leaf, Surface, legal_places
from positions import with_long_fan

layouts = st.sampled_from(SHAPES + LARGE_SHAPES)
sizes = st.floats(200, 2600)


def striped(card):
    """Turns a run of spades into one of black and red."""
    swaps = {Suit.SPADES: Suit.HEARTS, Suit.HEARTS: Suit.SPADES}
    return card if card.rank % 2 else Card(swaps.get(card.suit, card.suit), card.rank)


@st.composite
def any_position(draw):
    """Any cards in any number of fans, heaped as unevenly as a paste can heap them."""
    count = draw(st.integers(8, 18))
    used = draw(st.lists(st.integers(0, count - 1), min_size=1, max_size=count))
    fans = [[] for _ in range(count)]
    for card in draw(st.just(DECK) | st.permutations(DECK)):
        fans[draw(st.sampled_from(used))].append(card)
    return Position(GAMES["clover-leaf"], tuple(map(tuple, fans)), (0, 0, 0, 0), False)


@given(layouts, any_position(), sizes, sizes, st.booleans())
def test_nothing_is_clipped_or_overlaps(layout, position, width, height, spread):
    places = Surface(layout, position, width, height, spread).places.values()
    for rect in places:
        assert rect.x >= 0 and rect.x + rect.width <= width
        assert rect.y >= 0 and rect.y + rect.height <= height
    assert all(one.overlap(other) < 1e-6 for one, other in itertools.combinations(places, 2))


@given(layouts, any_position(), sizes, sizes)
def test_every_card_can_be_touched(layout, position, width, height):
    surface = Surface(layout, position, width, height)
    for card in DECK:
        rect = surface.rect_of(card)
        assert surface.touch(rect.centre[0], rect.y + 1e-3) == (position.fan_of(card), card)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("layout", SHAPES, ids=lambda layout: layout.name)
def test_only_the_inside_of_a_run_is_ever_hidden_in_play(game, layout):
    assert not any(box.squeezed for box in arrange(layout, deal(game, 1)))
    position = with_long_fan(game)
    if position.rules.builds_by_colour:
        position = replace(position, fans=tuple(tuple(map(striped, fan)) for fan in position.fans))
    for fan, box in zip(position.fans, arrange(layout, position), strict=True):
        insides = inside_run(fan, position.rules)
        for inside, (top, below) in zip(insides, itertools.pairwise(box.tops), strict=True):
            assert inside or below - top >= READABLE - 1e-9


@pytest.mark.parametrize("layout", SHAPES, ids=lambda layout: layout.name)
def test_top_cards_are_trimmed_before_a_run_is_folded(layout):
    position = deal("alexander-the-great", 557980)
    for move in solve(position).line:
        position = position.play(move)
        assert not any(box.squeezed for box in arrange(layout, position))
    crowded = arrange(layout, with_long_fan("alexander-the-great", extra=12))[0]
    assert crowded.folds and crowded.squeezed


def test_an_upright_phone_has_four_columns():
    assert {len(grid_for(layout, n).columns) for layout in SHAPES[:2] for n in (12, 16)} == {4}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("layout", SHAPES, ids=lambda layout: layout.name)
def test_arrow_keys_reach_every_place(game, layout):
    grid = grid_of(layout, deal(game, 1))
    surface = Surface(layout, deal(game, 1), grid.width * 70, grid.height * 70)
    reached = {0}
    for _ in surface.places:
        ways = ((1, 0), (-1, 0), (0, 1), (0, -1))
        reached |= {surface.beside(place, *way) for place in reached for way in ways}
    assert reached == set(surface.places)


@pytest.mark.parametrize("layout", SHAPES, ids=lambda layout: layout.name)
def test_arrow_keys_do_not_skip_a_fan_that_a_long_neighbour_has_pushed_down(layout):
    start = deal("clover-leaf", 1)
    grid = grid_of(layout, start)
    even, uneven = (
        Surface(layout, position, grid.width * 70, grid.height * 70)
        for position in (start, with_long_fan("clover-leaf"))
    )
    for fan, right in itertools.product(range(16), (1, -1)):
        if isinstance(beside := even.beside(fan, right, 0), int):
            assert uneven.beside(fan, right, 0) == beside


def test_a_drop_counts_by_overlap_and_prefers_a_legal_place():
    position, card = deal("clover-leaf", 617), Card.parse("2C")
    surface = Surface(SHAPES[3], position, 1200, 800)
    rect, fan = surface.rect_of(card), surface.places[5]
    mostly_on_4 = rect._replace(x=fan.x - rect.width * 0.85, y=fan.y)
    assert surface.landing(card, mostly_on_4, [5]) == 5
    assert surface.landing(card, mostly_on_4, []) == 4
    assert surface.landing(card, rect._replace(x=rect.x + 20), range(16)) is None
    hearts = surface.places[Leaf(Suit.HEARTS)]
    on_wrong_leaf = rect._replace(x=hearts.x, y=hearts.y)
    assert surface.landing(card, on_wrong_leaf, legal_places(position, card)) == Leaf(Suit.CLUBS)
