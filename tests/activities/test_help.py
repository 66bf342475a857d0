"""The coach's buttons: what each gives away, and what it costs."""

from dataclasses import replace

import pytest

from clover import GAMES, Move, deal, solve
from clover.activities.actions import Action
from clover.analysis.deal_search import Deals, choose
from clover.worker.questions import Oracle
from clover.game.links import Link
from clover.tasks import finish
from analysis.seats import ask, seat_after
from analysis.words import cards_in
from play.seat import in_a_loop
from positions import first_mistake, table

LOST_FOR_GOOD = [game for game, rules in GAMES.items() if not rules.redeals]


def after_a_mistake(game):
    number, moves = first_mistake(game)
    return seat_after(f"{game}/{number}", moves), deal(game, number), moves


@in_a_loop
async def test_a_hint_marks_a_move_and_a_second_press_plays_it_for_no_more():
    seat = seat_after("clover-leaf/617")
    hint = (await ask(seat, "hint")).hint
    assert (seat.game.history.moves(), seat.game.hints, seat.game.helped) == ([], 1, True)
    await ask(seat, "hint")
    assert (seat.game.history.moves(), seat.game.hints) == ([hint], 1)


@in_a_loop
async def test_a_hint_asked_for_twice_before_it_comes_counts_once():
    seat = seat_after("clover-leaf/617")
    seat.tutor.hint()
    assert not seat.game.helped
    await ask(seat, "hint")
    assert (seat.game.hints, seat.game.history.cursor) == (1, 0)


@in_a_loop
async def test_a_hint_that_a_move_overtakes_is_neither_given_nor_counted():
    seat = seat_after("clover-leaf/617")
    seat.tutor.hint()
    seat.session.play(Move.parse("2C>home"))
    assert ((await seat.idle()).text, seat.game.helped) == ("", False)


@pytest.mark.parametrize("request_", ["hint", "check", "nudge", "show_me"])
@in_a_loop
async def test_help_that_the_solver_could_not_give_is_not_counted(request_):
    async def out_of_time(question):
        return "null"

    seat = seat_after("clover-leaf/617")
    seat.tutor.coach.oracle = Oracle(out_of_time)
    assert ((await ask(seat, request_)).verdict, seat.game.helped) == ("unknown", False)


@in_a_loop
async def test_can_i_still_win_gives_the_verdict_alone_and_then_a_nudge():
    seat = seat_after("midnight-clover/969622")
    advice = await ask(seat, "check")
    assert (advice.text, advice.hint) == ("Yes, you can still win.", None)
    assert (advice.offers, seat.game.helped, seat.game.hints) == ((Action.NUDGE,), True, 0)
    advice = await ask(seat, "nudge")
    assert (advice.text, advice.hint, seat.game.hints) == ("Work on the spades.", None, 0)
    assert (await ask(seat, "hint")).hint.card.suit.name == "SPADES"


@pytest.mark.parametrize("game", LOST_FOR_GOOD)
@in_a_loop
async def test_no_names_no_move_until_rewind_goes_back_to_it(game):
    seat, start, moves = after_a_mistake(game)
    advice = await ask(seat, "check")
    assert (advice.verdict, advice.mistake, cards_in(advice.text)) == ("lost", None, [])
    advice = await ask(seat, "rewind")
    assert (seat.game.position, advice.avoid, advice.verdict) == (start, moves[0], "winnable")
    assert seat.game.history.upcoming.moves[0] == moves[0]
    assert solve(start.play((await ask(seat, "hint")).hint)).verdict == "winnable"


@pytest.mark.parametrize("game", LOST_FOR_GOOD)
@in_a_loop
async def test_hint_and_rewind_give_the_same_explanation(game):
    seat, *_ = after_a_mistake(game)
    hinted, rewound = await ask(seat, "hint"), await ask(seat, "rewind")
    assert len(explanation := hinted.text.splitlines()[2:]) == 3
    assert rewound.text.splitlines()[1:] == explanation


@in_a_loop
async def test_a_stuck_player_is_offered_rewind_which_is_help_only_once_taken():
    moves = "TS>1 QH>home QD>home 4D>5 5S>6 2C>home TC>16 TD>12 JH>home AD>10"
    seat = seat_after("clover-leaf/849851", moves)
    assert (seat.desk.advice.offers, seat.game.helped) == ((Action.REWIND, Action.REVIEW), False)
    advice = await ask(seat, "rewind")
    assert (str(advice.avoid), seat.game.history.move_count) == ("5S>6", 4)
    assert seat.game.helped


@in_a_loop
async def test_a_player_with_a_draw_is_not_told_that_nothing_is_left():
    seat = seat_after(str(Link(table("midnight-clover", "TC KC JC QC"), None)))
    seat.session.play(Move.parse("TC>top"))
    seat.session.undo()
    assert seat.desk.advice.text == "Only your draw can get you any further."


@in_a_loop
async def test_show_me_costs_nothing_if_the_player_thinks_better_of_it():
    seat = seat_after("clover-leaf/617", "2C>home")
    seat.choice = 0
    await ask(seat, "show_me")
    assert [question.title for question in seat.asked] == ["Show the way to win?"]
    assert (seat.game.helped, seat.game.closed, seat.game.history.cursor) == (False, False, 1)


@in_a_loop
async def test_watch_me_speaks_up_at_the_losing_move_and_counts_as_help():
    seat = seat_after("clover-leaf/3")
    seat.session.change_settings(replace(seat.profile.settings, watch=True))
    advice = await seat.idle()
    assert (advice.text, advice.hint, seat.game.helped) == ("Still winnable.", None, True)
    seat.session.play(Move.parse("5S>14"))
    assert ((await seat.idle()).mistake.number, seat.game.hints) == (1, 0)


@pytest.mark.parametrize("game", GAMES)
@in_a_loop
async def test_following_the_hints_wins_a_deal_offered_as_winnable(game):
    for seed in range(2):
        seat = seat_after(f"{game}/{finish(choose(GAMES[game], Deals.WINNABLE, seed))}")
        # Cards that go home by themselves take the player off the solver's line.
        seat.session.change_settings(replace(seat.profile.settings, send_home=bool(seed)))
        for _ in range(200):
            advice = await anext(seat.tutor.coach.advise(seat.game.history, with_hint=True))
            seat.session.play(advice.hint)
            if seat.game.position.is_won:
                break
        assert seat.game.position.is_won
