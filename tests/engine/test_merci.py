"""Three Shuffles and a Draw: La Belle Lucie, with one buried card played in the last round."""

from dataclasses import replace

import pytest

from clover import Card, IllegalMoveError, Move, Position, deal
from clover.analysis.aims import hint_for, nudge_for
from clover.analysis.choices import choices
from clover.analysis.intents import intents_of
from clover.game.links import Link
from clover.game.surface import lit_for_draw
from clover.game.taps import draw_move, tap_move
from positions import table

GAME = "three-shuffles-and-a-draw"
LAST = table(GAME, "JC KC QC", "JS QS", "KS QH KH")
EARLIER = replace(LAST, redeals=1, deal=7)


def refusal(act, *arguments):
    with pytest.raises(IllegalMoveError) as caught:
        act(*arguments)
    return str(caught.value)


@pytest.mark.parametrize("number", [1, 617, 40_000])
def test_the_deals_and_redeals_are_la_belle_lucies(number):
    ours, hers = deal(GAME, number), deal("la-belle-lucie", number)
    for _ in range(2):
        assert (ours.fans, ours.legal_moves()) == (hers.fans, hers.legal_moves())
        ours, hers = ours.play("redeal"), hers.play("redeal")
    assert ours.fans == hers.fans
    assert set(ours.legal_moves()) == {*hers.legal_moves(), *ours.draws()} > {*hers.legal_moves()}


def test_a_drawn_card_goes_home_or_onto_a_top_card_and_spends_the_draw():
    assert set(map(str, LAST.draws())) == {"JC>home", "JC>1", "JS>home", "JS>2", "QH>home", "QH>3"}
    after = LAST.play("JC>home")
    assert after == table(GAME, "KC QC", "JS QS", "KS QH KH", draw="used")
    assert LAST.play("JC>1") == table(GAME, "KC QC JC", "JS QS", "KS QH KH", draw="used")
    assert refusal(after.play, "JS>home") == "the draw has been used, so J♠ stays covered"


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (EARLIER, "JC>home", "J♣ is covered, and the draw comes only after the last redeal"),
        (EARLIER, "JC>top", "the draw comes only after the last redeal"),
        (LAST, "JC>top", "in Three Shuffles and a Draw a drawn card goes home or onto a card"),
        (LAST, "KS>4", "in Three Shuffles and a Draw a drawn card goes home or onto a card"),
        (LAST, "KC>home", "J♣ goes home before K♣"),
        (LAST, "JC>2", "J♣ goes only on Q♣"),
    ],
)
def test_a_draw_is_refused_with_the_reason(position, move, reason):
    assert refusal(position.play, move) == reason


def test_the_notation_and_links_keep_the_draw():
    assert "draw: unused\nredeals: 2" in str(deal(GAME, 1))
    for position in (EARLIER, LAST, LAST.play("JC>1")):
        assert Position.parse(str(position)) == position
        assert Link.parse(str(Link(position, None))).start == position
    link = Link(LAST, None, (Move.parse("JS>2"),))
    assert Link.parse(str(link)) == link


def test_a_board_is_la_belle_lucies_unless_it_speaks_of_a_draw():
    board = str(deal("la-belle-lucie", 5)).split("\n", 2)[2]
    assert Position.parse(board) == deal("la-belle-lucie", 5)
    assert Position.parse(f"draw: unused\n{board}") == deal(GAME, 5)


def test_choosing_a_card_sends_it_home_if_it_can_go_and_a_plain_tap_never_draws():
    jack, king = Card.parse("JC"), Card.parse("KC")
    assert set(map(str, lit_for_draw(LAST))) == {"JC", "JS", "QH"}
    assert draw_move(LAST, jack) == Move.parse("JC>home")
    assert refusal(draw_move, LAST, king) == "K♣ can be drawn only when it can go home"
    assert refusal(draw_move, EARLIER, jack) == "the draw comes only after the last redeal"
    assert refusal(tap_move, LAST, jack) == "J♣ is covered; Draw can play it"
    assert refusal(tap_move, LAST, king) == "K♣ is covered"


def test_the_coach_knows_a_draw_though_it_is_written_as_any_move():
    line = [Move.parse("JC>home")]
    assert str(hint_for(LAST, line)) == "Draw J♣, so that it can go home."
    assert str(nudge_for(LAST, line)) == "Is a card under Q♣ worth the draw?"
    assert not choices(LAST)


def test_a_move_replayed_out_of_turn_does_not_become_a_draw():
    position = table(GAME, "JS QS", "KS")
    _, homeward = intents_of(position, [Move.parse("QS>2"), Move.parse("JS>home")])
    assert homeward.attempt(position) is None


def test_a_round_taken_on_its_own_gains_no_draw():
    assert not EARLIER.as_last_round().can_draw
    assert LAST.as_last_round() == LAST
