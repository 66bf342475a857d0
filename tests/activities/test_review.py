"""A review: where it opens, what it marks, and whom it credits."""

import asyncio

import pytest

from clover import GAMES, Move, deal, explain, solve
from clover.activities.actions import Action
from clover.analysis.needless import needless_moves
from clover.tasks import finish
from harness.tabs import Tab, line_from, tab_after
from positions import first_mistake

START = deal("clover-leaf", 617)


def reviewed(tab):
    tab.do("review" if tab.game.closed else "resign")
    return tab.desk.top


def lost(game):
    number, moves = first_mistake(game)
    return tab_after(f"{game}/{number}", moves), deal(game, number), moves


def summary(review):
    return list(map(str, review.findings.summary))


@pytest.mark.parametrize("game", GAMES)
def test_it_opens_before_the_mistake_and_marks_no_move_until_one_is_tried(game):
    tab, start, moves = lost(game)
    review, advice = reviewed(tab), tab.desk.advice
    assert (tab.desk.position, advice.avoid, review.judged) == (start, moves[0], {})
    assert "better move?" in tab.said[0]
    assert [(each.first, each.state) for each in review.stretches()] == [
        (0, "winnable"),
        (1, "lost"),
    ]
    tab.play(solve(start).line[0])
    assert tab.said[0].endswith("That keeps the win.")
    tab.do("undo")
    wins = {move: solve(start.play(move)).verdict == "winnable" for move in review.judged}
    assert review.judged == wins | dict.fromkeys({Move(None, "redeal")} & {*wins}, False)
    assert list(review.judged) == start.legal_moves()


def test_hint_there_shows_the_move_that_why_would():
    tab = tab_after("clover-leaf/617", "2C>home 6C>1")
    reviewed(tab)
    assert tab.do("hint").hint == explain(START.play("2C>home"), "6C>1").instead


def test_after_the_loss_no_move_is_ticked_and_none_is_said_to_lose():
    tab, *_ = lost("clover-leaf")
    review = reviewed(tab)
    tab.do("go-to", 1)
    assert tab.said[0].endswith("That loses the game.")
    tab.do("go-to", 3)
    assert tab.said[0].endswith("The game was already lost.") and review.judged == {}


def test_a_deal_that_was_never_winnable_is_given_its_reason():
    tab = tab_after("clover-leaf/36", [deal("clover-leaf", 36).legal_moves()[0]])
    reviewed(tab)
    assert tab.said == ["This deal was never winnable.", "6♣ needs 7♣, which it covers itself."]
    assert tab.do("why").frame.core


def test_no_move_is_advised_on_the_table_after_a_redeal():
    tab = tab_after("trefoil/37", "redeal")
    reviewed(tab)
    assert tab.desk.position == deal("trefoil", 37) and "Here you redealt" in tab.said[0]
    tab.do("go-to", 1)
    assert len(tab.said) == 1 and "Redeal. That costs" in tab.said[0]


def test_moves_tried_are_not_the_games_and_playing_on_changes_no_result():
    tab, start, _ = lost("clover-leaf")
    reviewed(tab)
    journal, totals = tab.game.history.journal, tab.totals()
    tab.play(tried := solve(start).line[0])
    assert tab.game.history.journal == journal
    tab.do("retry")
    assert tab.desk.is_game and tab.game.position == start.play(tried)
    tab.follow()
    assert tab.game.position.is_won and tab.totals() == totals


def test_a_mistake_that_was_undone_is_found_once():
    tab = tab_after("clover-leaf/617", "2C>home 6C>1")
    tab.do("undo")
    tab.follow()
    review = reviewed(tab)
    assert [(each.number, str(each.move)) for each in review.findings.mistakes.values()] == [
        (2, "6C>1")
    ]
    assert "You made 1 mistake." in summary(review)


def test_show_me_earns_the_player_no_credit_even_after_a_reload():
    tab = Tab()
    tab.do("show")
    said = summary(reviewed(tab.reloaded()))
    assert said[1:] == ["The coach chose all the moves."]


def test_traps_are_counted_only_where_the_player_chose_and_each_leads_to_its_ring():
    tab = Tab()
    tab.follow()
    review = reviewed(tab)
    traps = review.findings.traps
    assert f"You avoided {len(traps)} traps." in summary(review)
    assert "You made no mistake." in summary(review)
    for number, (step, move) in enumerate(traps):
        after = review.history.steps[step].position.play(move)
        assert solve(after).verdict == "lost"
        tab.do("trap", number)
        assert tab.desk.position == after
        tab.do("leave")
    helped = Tab()
    helped.follow(1)
    helped.do("show")
    review = reviewed(helped)
    assert {trap.step for trap in review.findings.traps} <= {0}
    assert "You made no mistake in the others." in summary(review)


@pytest.mark.parametrize("is_advised", [False, True])
def test_needless_moves_are_shown_unless_the_coach_chose_them(is_advised):
    line = line_from(START)
    assert finish(needless_moves(START, line)) == []
    tab = tab_after("clover-leaf/617", line[:3])
    for move in ("QH>11", "QH>home"):
        tab.session.play(Move.parse(move), is_coached=is_advised)
    tab.follow()
    review = reviewed(tab)
    assert f"a win in {len(line)} moves; this one took {len(line) + 2}." in summary(review)[0]
    assert review.findings.needless in ([{3}] if is_advised else [{3, 4}, {4, 5}])
    assert f"The win did not need {2 - is_advised} of your moves." in summary(review)
    assert tab.do("go-to", 4) and ("did not need it" in tab.said[0]) is not is_advised


def test_the_win_that_is_counted_is_the_one_reviewed_even_if_it_was_undone():
    tab = Tab()
    tab.follow()
    taken = tab.game.history.move_count
    tab.do("undo")
    assert reviewed(tab).findings.end.move_count == taken > tab.game.history.move_count


def test_it_outlasts_a_reload_with_the_moves_tried():
    tab, start, _ = lost("clover-leaf")
    reviewed(tab)
    advice = tab.play(solve(start).line[0])
    again = tab.reloaded()
    assert (again.desk.position, again.desk.advice) == (tab.desk.position, advice)


def test_findings_that_come_late_do_not_cut_short_what_is_asked_for():
    tab, *_ = lost("fan")
    tab.session.give_up()
    tab.idle()
    done = []

    async def ask_while_it_is_being_made():
        tab.desk.act(Action.REVIEW)
        while tab.desk.is_game:
            await asyncio.sleep(0)
        tab.desk.think(slower_than_the_review(tab.desk.top))

    async def slower_than_the_review(review):
        while review.findings is None:
            await asyncio.sleep(0)
        done.append(True)

    tab.run(ask_while_it_is_being_made())
    assert done and tab.desk.advice.mistake
