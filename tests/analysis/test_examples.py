"""Games in which the coach once taught nothing, or said what was not so."""

import asyncio

import pytest

from clover import Card, Move, deal, explain, review, solve
from clover.errors import IllegalMoveError
from clover.analysis.needless import needless_moves
from clover.activities.findings import go_over, look_closer
from clover.game.taps import tap_move
from clover.tasks import finish
from analysis.seats import ask, seat_after
from analysis.words import played
from play.seat import in_a_loop
from positions import table, wander


@in_a_loop
async def test_the_reason_is_the_losing_moves_own_however_long_play_went_on():
    moves = ["2S>home", "TH>10", "2C>home", "6H>12"]
    lost = played(deal("alexander-the-great", 536013), moves)
    said = (
        "This deal can no longer be won.\nIt was lost at move 4, 6♥ onto 7♥.\n"
        "6♥ can only go on 5♥ or 7♥, and it covers both.\n"
        "Instead, 7♥ onto 6♥ keeps the win.\nTurn the run the other way."
    )
    advice = await ask(seat_after("alexander-the-great/536013", moves), "hint")
    assert (advice.text, set(map(str, advice.blamed))) == (said, {"6H", "7H", "5H"})
    for seed in range(3):
        later = [move for move, _ in wander(lost, seed, 12)]
        advice = await ask(seat_after("alexander-the-great/536013", moves + later), "hint")
        assert (advice.text, advice.blamed) == (said, ())


def test_a_card_that_goes_home_first_is_not_said_to_be_buried():
    moves = ["QS>13", "2C>home", "8H>2", "2D>16", "7D>5", "KC>15"]
    (found,) = review(deal("clover-leaf", 28), moves)
    # 2♥ lies between 9♠ and 6♦, and is not what the win is short of.
    assert found.number == 5
    assert found.explanation.reason == "7♦ pins 6♦, which can no longer move in time to free 9♠."


@in_a_loop
async def test_rewind_says_to_play_the_same_pair_the_other_way():
    moves = "QD>home 2S>home 3S>home QC>14 5D>6 7C>3 3H>8 6S>10"
    advice = await ask(seat_after("clover-leaf/594503", moves), "hint", "rewind")
    assert advice.text.splitlines() == [
        "You can still win from here. Avoid 6♠ onto 7♠.",
        "6♠ pins 7♠, which can no longer move in time to free 10♥.",
        "Instead, 7♠ onto 6♠ keeps the win.",
        "Turn the run the other way.",
    ]


def test_a_run_that_can_no_longer_turn_is_blamed_before_the_cards_that_waited_for_it():
    moves = "JC>11 4D>10 2C>home 3C>home 9S>9 TC>11 QS>5 7D>12 6D>12 5D>12 4D>12"
    found = explain(played(deal("alexander-the-great", 318749), moves), "3D>12")
    assert found.reason == "3♦ adds to the run on 7♦, which can no longer move in time to free 8♦."
    assert (str(found.instead), found.principle) == ("4D>10", "other-way")


def test_the_right_draw_comes_with_its_use():
    found = explain(played(deal("midnight-clover", 969622), "5S>3 4S>3 3S>3"), "2S>top")
    assert found.remedy == "Instead, drawing K♦ keeps the win. K♦ is to hold Q♦."


def test_two_moves_more_than_the_solver_are_shown():
    start = deal("clover-leaf", 617)
    line = list(solve(start).line)
    assert finish(needless_moves(start, line)) == []
    detour = [*line[:3], Move.parse("QH>11"), Move.parse("QH>home"), *line[3:]]
    seat = seat_after("clover-leaf/617", detour)

    async def go():
        found = await go_over(seat.tutor.coach, seat.game.history)
        await look_closer(seat.tutor.coach, found)
        return found

    found = asyncio.run(go())
    assert found.needless in ({3, 4}, {4, 5})
    assert f"a win in {len(line)} moves; you took {len(line) + 2}." in found.findings[0]
    assert "Your win had 2 moves that it did not need." in found.findings


def test_a_second_draw_is_refused_because_the_draw_is_used():
    position, card = table("midnight-clover", "JC KC QC", draw="used"), Card.parse("JC")
    with pytest.raises(IllegalMoveError, match="the draw has been used"):
        tap_move(position, card)
    with pytest.raises(IllegalMoveError, match="Draw can bring it to the top"):
        tap_move(table("midnight-clover", "JC KC QC"), card)


@in_a_loop
async def test_a_deal_that_was_never_winnable_is_not_said_to_be_so_no_longer():
    move = deal("clover-leaf", 36).legal_moves()[0]
    advice = await ask(seat_after("clover-leaf/36", [move]), "hint")
    assert advice.text.startswith("This deal was never winnable.\n")
    assert "no longer" not in advice.text and advice.mistake is None


@in_a_loop
async def test_show_me_on_a_lost_position_warns_of_no_cost_and_counts_no_hint():
    seat = seat_after("clover-leaf/3", "5S>14")
    advice = await ask(seat, "show_me")
    assert (seat.asked, seat.game.hints, seat.game.closed) == ([], 0, False)
    assert "It was lost at move 1" in advice.text
