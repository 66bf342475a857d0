"""Runs: which single moves one gesture stands for."""

import pytest

from clover import GAMES, Card, Move, deal, solve
from clover.errors import IllegalMoveError
from clover.game.runs import leading_run, movable_runs, run_from, run_moves, run_targets
from clover.game.taps import is_look, why_covered
from positions import table, wander

REST = "KC QC JC"


def carried(position, move):
    return " ".join(map(str, run_moves(position, Move.parse(move))))


def clubs(*fans):
    return table("clover-leaf", *fans, REST)


def test_a_run_turns_over_onto_the_card_that_takes_its_top():
    assert carried(clubs("9C 8C 7C", "6C", "TC"), "9C>2") == "7C>2 8C>2 9C>2"
    assert carried(clubs("9C 8C 7C", "6C", "TC"), "8C>2") == "7C>2 8C>2"


def test_a_run_keeps_its_order_by_waiting_on_another_fan():
    assert carried(clubs("9C 8C 7C", "6C", "TC"), "9C>3") == "7C>2 8C>2 9C>3 8C>3 7C>3"
    boxed = table("box-fan", "QS JH", "KH", "QC", "KC KS QH KD")
    assert carried(boxed, "QS>2") == "JH>3 QS>2 JH>2"


def test_a_run_goes_home_or_to_an_empty_fan():
    assert carried(table("fan", "KC QC JC"), "KC>home") == "JC>home QC>home KC>home"
    assert carried(table("clover-leaf", "JC QC KC"), "JC>2") == "KC>2 QC>2 JC>2"


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (clubs("9C 8C 7C", "6C TC"), "9C>2", "those on 9♣ have nowhere to wait"),
        (clubs("9C 8C 7C", "6C TC"), "9C>3", "neither end of the run, 9♣ or 7♣, goes there"),
        (clubs("9C 8C 7C", "6C TC"), "9C>home", "from the top, and 6♣ goes home before 7♣"),
        (clubs("9C 8C 7C", "6C TC"), "9C>1", "already on that fan"),
        (clubs("9C 7C 8C", "6C TC"), "9C>2", "no run"),
        (clubs("9C 7C 8C", "6C TC"), "8C>2", "no run"),
        (clubs("9C 8C 7C", "6C TC"), "9C>99", "no fan 99"),
        (clubs("9C 8C 7C", "6C TC"), "9C>top", "no run"),
        (table("fan", "QC JC", "KC"), "QC>2", "those on Q♣ have nowhere to wait"),
        (table("midnight-clover", "QC JC", "KC"), "QC>2", "nowhere to wait"),
    ],
)
def test_where_single_moves_cannot_do_it_the_reason_is_given(position, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        carried(position, move)


@pytest.mark.parametrize("game", GAMES)
def test_a_run_moves_its_own_cards_only_and_never_spends_the_draw(game):
    start, count = deal(game, 3).as_last_round(), 0
    for _, position in wander(start, 1, 60):
        for card in (card for fan in position.fans for card in fan):
            for move in run_targets(position, card):
                after, run = position, run_from(position, card)
                for each in run_moves(position, move):
                    assert each.card in run and after.is_free(each.card)
                    after = after.play(each)
                assert {after.fan_of(each) for each in run} == {
                    None if move.to == "home" else move.to
                }
                assert after.can_draw == position.can_draw
                count += 1
    assert count or not start.rules.builds_both_ways


def test_the_key_offers_the_longest_run_first_and_a_tap_points_to_the_drag():
    position = clubs("9C 8C 7C", "6C", "TC")
    assert list(map(str, movable_runs(position, 0))) == ["9C", "8C"]
    assert "drag it" in str(why_covered(position, Card.parse("9C")))
    assert str(why_covered(clubs("9C 8C 7C", "6C TC"), Card.parse("9C"))) == "9♣ is covered"


def test_the_run_that_a_line_begins_with_is_the_one_that_the_gesture_makes():
    position, found = deal("alexander-the-great", 2), 0
    line = solve(position).line
    for count, move in enumerate(line):
        if run := leading_run(position, line[count:]):
            assert run == line[count : count + len(run)] == run_moves(position, run[-1])
            found += 1
        position = position.play(move)
    assert found


def test_a_slow_press_plays_and_a_long_one_looks_only_the_first_time():
    card = Card.parse("7C")
    assert not is_look(0.8, card, None)
    assert is_look(2, card, None) and is_look(2, card, Card.parse("8C"))
    assert not is_look(2, card, card)
