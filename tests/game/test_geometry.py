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


@given(layouts, any_position(), sizes, sizes, st.booleans(), st.booleans())
def test_nothing_is_clipped_or_overlaps(layout, position, width, height, spread, fanned):
    places = Surface(layout, position, width, height, spread, fanned).places.values()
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


@pytest.mark.parametrize("layout", SHAPES + LARGE_SHAPES, ids=lambda layout: layout.name)
def test_fanned_cards_show_their_whole_index_and_it_can_be_touched(layout):
    for position in (deal("alexander-the-great", 1), with_long_fan("clover-leaf")):
        grid = grid_of(layout, position)
        surface = Surface(layout, position, grid.width * 110, grid.height * 98, fanned=True)
        for number, fan in enumerate(position.fans):
            for card in () if surface.boxes[number].squeezed else fan:
                rect, size = surface.rect_of(card), surface.unit * layout.print
                for x, y in itertools.product((0.07, 0.55), (0.04, 0.275)):
                    spot = surface.turned(card, rect.x + x * size, rect.y + y * size)
                    assert surface.touch(*spot) == (number, card)


@given(layouts, any_position())
def test_a_clear_gap_is_always_left_between_two_fans(layout, position):
    boxes = arrange(layout, position)
    for column in grid_of(layout, position).columns:
        for upper, lower in itertools.pairwise(boxes[fan] for fan in column):
            assert lower.tops[0] - upper.tops[-1] - upper.card_height >= 0.14 - 1e-9


@pytest.mark.parametrize("layout", SHAPES, ids=lambda layout: layout.name)
def test_a_fan_tightens_before_it_pushes_another(layout):
    start = deal("clover-leaf", 1)
    seats = [box.tops[0] for box in arrange(layout, start)]
    for fan in range(16):
        fans = list(start.fans)
        fans[fan], fans[fan - 1] = fans[fan] + fans[fan - 1][1:], fans[fan - 1][:1]
        boxes = arrange(layout, replace(start, fans=tuple(fans)))
        assert [box.tops[0] for box in boxes] == pytest.approx(seats)
        assert not boxes[fan].squeezed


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


def test_a_drop_counts_by_overlap_and_never_lands_next_door_to_a_fan_that_refuses_it():
    position, card = deal("clover-leaf", 617), Card.parse("2C")
    surface = Surface(SHAPES[3], position, 1200, 800)
    rect, fan = surface.rect_of(card), surface.places[5]
    mostly_on_4 = rect._replace(x=fan.x - rect.width * 0.85, y=fan.y)
    between = rect._replace(x=fan.x - rect.width * 0.6, y=fan.y)
    assert surface.landing(card, mostly_on_4, [5]) == 4
    assert surface.landing(card, between, []) == 4
    assert surface.landing(card, between, [5]) == 5
    assert surface.landing(card, mostly_on_4, []) == 4
    assert surface.landing(card, rect._replace(x=rect.x + 20), range(16)) is None
    hearts = surface.places[Leaf(Suit.HEARTS)]
    on_wrong_leaf = rect._replace(x=hearts.x, y=hearts.y)
    assert surface.landing(card, on_wrong_leaf, legal_places(position, card)) == Leaf(Suit.CLUBS)
