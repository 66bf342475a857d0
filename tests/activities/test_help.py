"""The coach's buttons: what each gives away, and what it costs."""

from dataclasses import replace

import pytest

from analysis.words import cards_in, played
from clover import GAMES, Move, deal, explain, solve
from clover.activities.actions import Action
from clover.activities.screen import screen
from clover.analysis.deal_search import winnable
from clover.game.links import Link
from clover.tasks import finish
from harness.tabs import Tab, tab_after
from positions import first_mistake, table, wander

LOST_FOR_GOOD = [game for game, rules in GAMES.items() if not rules.redeals]


def after_a_mistake(game):
    number, moves = first_mistake(game)
    return tab_after(f"{game}/{number}", moves), deal(game, number), moves


def watching(link):
    tab = Tab(link=link)
    tab.session.change_settings(replace(tab.profile.settings, watch=True))
    tab.idle()
    return tab


def asked(tab, question):
    return [each for each in tab.questions if each[0] == question]


def test_a_hint_marks_a_move_and_a_second_press_plays_it_for_no_more():
    tab = Tab()
    hint = tab.do("hint").hint
    assert (tab.game.history.moves(), tab.game.hints, tab.game.helped) == ([], 1, True)
    tab.do("hint")
    assert (tab.game.history.moves(), tab.game.hints) == ([hint], 1)


def test_a_hint_asked_for_twice_before_it_comes_counts_once():
    tab = Tab()
    tab.desk.act(Action.HINT)
    assert not tab.game.helped
    tab.desk.act(Action.HINT)
    tab.idle()
    assert (tab.game.hints, tab.game.history.cursor) == (1, 0)


def test_a_hint_that_a_move_overtakes_is_neither_given_nor_counted():
    tab = Tab()
    tab.desk.act(Action.HINT)
    assert (tab.play("2C>home").thoughts, tab.game.helped) == ((), False)


@pytest.mark.parametrize("action", ["hint", "check", "show"])
def test_no_answer_is_never_called_a_loss_or_counted_and_is_asked_for_again(action):
    tab = Tab(link="clover-leaf/36")
    tab.has_solver = False
    assert (tab.do(action).verdict, tab.game.helped) == ("unknown", False)
    tab.has_solver = True
    assert tab.do(action).verdict == "lost"


def test_can_i_still_win_gives_the_verdict_alone_and_then_a_question():
    tab = Tab(link="midnight-clover/969622")
    advice = tab.do("check")
    assert (tab.said, advice.hint) == (["Yes, you can still win."], None)
    assert (advice.suggests, tab.game.helped, tab.game.hints) == ((Action.NUDGE,), True, 0)
    advice = tab.do("nudge")
    assert (tab.said[0][-1], advice.hint, tab.game.hints) == ("?", None, 0)
    assert len(cards_in(advice.thoughts)) == 1


def test_a_deal_is_not_called_doubtful_beside_the_coachs_verdict():
    tab = Tab(link="clover-leaf/5")
    assert str(tab.desk.top.heading.note) == "May be unwinnable"
    tab.do("check")
    assert tab.desk.top.heading.note is None


@pytest.mark.parametrize("game", LOST_FOR_GOOD)
def test_no_names_no_move_until_rewind_goes_back_and_hint_then_follows_its_plan(game):
    tab, start, moves = after_a_mistake(game)
    advice = tab.do("check")
    assert (advice.verdict, cards_in(advice.thoughts)) == ("lost", [])
    advice, found = tab.do("rewind"), explain(start, moves[0])
    assert (tab.game.position, advice.avoid, advice.verdict) == (start, moves[0], "winnable")
    assert advice.thoughts[1:] == (found.remedy, found.lesson)
    assert tab.game.history.upcoming.moves[0] == moves[0]
    for move in found.plan:
        assert tab.do("hint").hint == move
        tab.do("hint")
    assert solve(tab.game.position).verdict == "winnable"


def test_a_reason_is_said_only_while_the_cards_lie_as_it_says():
    moves = ["2S>home", "TH>10", "2C>home", "6H>12"]
    blame = "This deal can no longer be won. It was lost at move 4, 6♥ onto 7♥."
    tab = tab_after("alexander-the-great/536013", moves)
    assert set(map(str, tab.do("hint").blamed)) == {"6H", "7H", "5H"}
    assert tab.said == [blame, "6♥ needs 5♥, which it covers itself."]
    lost = played(deal("alexander-the-great", 536013), moves)
    for seed in range(3):
        later = [move for move, _ in wander(lost, seed, 11)]
        tab = tab_after("alexander-the-great/536013", moves + later)
        assert (tab.do("hint").blamed, tab.said) == ((), [blame])


def test_the_losing_move_of_a_long_game_is_found_by_halves():
    tab, *_ = after_a_mistake("clover-leaf")
    for _ in range(200):
        tab.play(min(tab.desk.position.legal_moves(), key=lambda move: move.to == "home"))
    tab.questions.clear()
    assert tab.do("hint").mistake.number == 1
    assert len(asked(tab, "worth")) <= 10


def test_a_stuck_player_is_offered_rewind_which_is_help_only_once_taken():
    moves = "TS>1 QH>home QD>home 4D>5 5S>6 2C>home TC>16 TD>12 JH>home AD>10"
    tab = tab_after("clover-leaf/849851", moves)
    assert (tab.desk.advice.suggests, tab.game.helped) == ((Action.RESIGN, Action.REWIND), False)
    assert (str(tab.do("rewind").avoid), tab.game.history.move_count) == ("5S>6", 4)
    assert tab.game.helped


@pytest.mark.parametrize(
    ("draw", "said"),
    [
        ("unused", "Only your draw can get you any further."),
        ("used", "Nothing is left but shuffling cards back and forth."),
    ],
)
def test_a_stuck_player_is_reminded_of_the_draw_and_offered_no_rewind_to_nowhere(draw, said):
    tab = tab_after(
        str(Link(table("midnight-clover", "KC JC QC", "TC", draw=draw), None)), "TC>home"
    )
    assert tab.said == [said] and Action.REWIND not in tab.desk.offers()


def test_show_me_plays_to_the_end_and_the_deal_is_not_a_win():
    tab = Tab()
    tab.do("show")
    assert tab.game.position.is_won and tab.desk.is_game
    assert (len(tab.asked), tab.totals()) == (1, (1, 0, 0))


def test_show_me_costs_nothing_if_the_player_thinks_better_of_it():
    tab = tab_after("clover-leaf/617", "2C>home")
    tab.choice = 0
    tab.do("show")
    assert [str(prompt.title) for prompt in tab.asked] == ["Show the way to win?"]
    assert (tab.game.helped, tab.game.closed, tab.game.history.cursor) == (False, False, 1)


def test_show_me_on_a_lost_position_warns_of_no_cost_and_counts_no_hint():
    tab = tab_after("clover-leaf/3", "5S>14")
    tab.do("show")
    assert (tab.asked, tab.game.hints, tab.game.closed) == ([], 0, False)
    assert "It was lost at move 1" in tab.said[0]


def test_watch_me_shows_its_verdict_on_the_button_and_speaks_only_at_a_loss():
    def button():
        shown = screen(tab.desk)["corner-check"]
        return str(shown["text"]), shown["hidden"]

    tab = watching("clover-leaf/3")
    assert (button(), tab.said, tab.desk.advice.hint) == (("Still winnable", None), [], None)
    assert tab.game.helped
    assert (tab.play("5S>14").mistake.number, tab.game.hints) == (1, 0)
    tab.desk.hush()
    assert button() == ("Lost", None)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("sends_home", [False, pytest.param(True, marks=pytest.mark.thorough)])
def test_following_the_hints_wins_a_deal_offered_as_winnable(game, sends_home):
    tab = Tab(link=f"{game}/{finish(winnable(GAMES[game], None, 1)).number}")
    # Cards that go home by themselves take the player off the solver's line.
    tab.session.change_settings(replace(tab.profile.settings, send_home=sends_home))
    tab.desk.solver.fatal = no_mistakes
    for _ in range(400):
        if tab.game.position.is_won:
            break
        tab.do("hint")
    assert tab.game.position.is_won
    assert sends_home or len(asked(tab, "search")) <= 1 + GAMES[game].redeals


async def no_mistakes(*_):
    """Counting the losing moves beside each hint would take most of the time."""
    return []


def test_a_hint_during_the_draw_ends_the_draw_so_that_its_card_can_be_played():
    tab = Tab(link="midnight-clover/969622")
    tab.do("draw")
    hint = tab.do("hint").hint
    assert not tab.desk.top.is_drawing
    tab.do("tap", hint.card)
    assert tab.game.history.moves() == [hint]


def test_a_tap_on_a_hinted_card_on_a_leaf_plays_it():
    tab = Tab(link=str(Link(table("clover-leaf", "QS KS JC KC QC", "JS"), None)))
    move = Move.parse("TS>2")
    tab.desk.advise(replace(tab.desk.advice, hint=move))
    tab.do("tap", "TS")
    assert tab.game.history.moves()[0] == move


def test_a_card_taken_back_stays_out_after_undo_and_redo():
    tab = tab_after("clover-leaf/617", "2C>home 2S>home QH>home")
    tab.session.change_settings(replace(tab.profile.settings, send_home=True))
    tab.play("QH>11")
    tab.do("undo")
    tab.do("redo")
    tab.play("7C>10")
    assert tab.desk.position.fan_of(Move.parse("QH>11").card) == 10
