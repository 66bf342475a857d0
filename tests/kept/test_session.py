"""What counts, the clock, and two tabs at once."""

from dataclasses import replace

import pytest

from clover import GAMES, Move
from clover.game.links import Link
from clover.profile.changes import Change
from clover.profile.session import OtherTabError
from clover.words.saves import Storing
from harness.tabs import Tab, line_from
from positions import table


def test_undoing_a_win_and_winning_again_counts_once():
    tab = Tab()
    tab.follow()
    tab.do("undo")
    tab.follow()
    assert tab.totals() == (1, 1, 1)


@pytest.mark.parametrize("game", GAMES)
def test_every_game_is_won_stored_and_opened_again(game):
    tab = Tab()
    tab.own(1 if game == "box-fan" else 13, game)
    tab.follow()
    again = Tab(tab.device)
    assert again.game.history.steps == tab.game.history.steps
    assert again.totals() == (1, 1, 1)


def test_a_helped_win_keeps_the_streak_but_sets_no_best():
    tab = Tab()
    tab.do("hint")
    tab.follow()
    records = tab.records()
    assert (records.streak, records.unaided, records.fewest_moves) == (1, 0, None)


@pytest.mark.parametrize(("number", "streak"), [(1, 0), (36, 1)])
def test_leaving_a_deal_ends_the_streak_unless_it_was_never_winnable(number, streak):
    tab = Tab()
    tab.follow()
    tab.own(number)
    tab.stray()
    tab.do("new")
    assert tab.totals() == (2, 1, streak)


def test_an_unstarted_deal_is_left_for_free():
    tab = Tab()
    tab.do("new")
    assert (tab.totals(), tab.asked, len(tab.device.texts("game/"))) == ((0, 0, 0), [], 1)


def test_a_win_after_giving_up_is_not_a_win():
    tab = Tab()
    tab.follow(1)
    tab.do("resign")
    tab.do("leave")
    tab.follow()
    assert tab.totals() == (1, 0, 0)


def test_pasted_and_shared_games_count_for_nothing():
    tab = Tab()
    for link in (Link(table("clover-leaf", "QC KC"), None), "clover-leaf/617/2Ch"):
        tab.open(link)
        tab.follow()
        assert (tab.game.position.is_won, tab.totals()) == (True, (0, 0, 0))


def test_links_and_other_games_displace_nothing():
    own = Tab()
    own.follow(3)
    for link in ("clover-leaf/1", "clover-leaf/2"):
        Tab(own.device, link).follow(1)
    tab = Tab(own.device)
    assert (tab.game.number, [game.number for game in tab.others()]) == (2, [1])
    tab.own(5, "midnight-clover")
    tab.do("daily", "clover-leaf")
    tab.open("clover-leaf/617")
    assert tab.game.position == own.game.position
    tab.open("midnight-clover")
    assert (tab.game.number, tab.totals()) == (5, (0, 0, 0))


def test_giving_up_a_linked_deal_costs_no_streak_and_leaves_nothing_waiting():
    tab = Tab()
    tab.follow()
    tab.open("clover-leaf/3")
    tab.follow(1)
    tab.do("resign")
    tab.do("next")
    assert tab.totals() == (2, 1, 1)
    assert list(tab.device.texts("game/")) == [f"game/{tab.game.id}"]


def test_the_clock_runs_from_the_first_move_while_the_page_is_in_view():
    tab = Tab()
    tab.clock.seconds += 100
    tab.follow(1)
    tab.clock.seconds += 7
    tab.close()
    tab.clock.seconds += 100
    tab.session.set_visible(True)
    assert Tab(tab.device).session.seconds == 7
    tab.clock.seconds += 2
    tab.follow()
    tab.clock.seconds += 100
    assert tab.session.seconds == tab.records().best_seconds == 9


def test_a_tab_follows_another_and_says_so():
    one = Tab()
    two = Tab(one.device)
    one.follow(2)
    two.hear()
    assert (two.game.position, two.notices) == (one.game.position, [Storing.FOLLOWED()])


def test_a_move_on_a_table_that_is_known_to_be_stale_is_refused():
    one = Tab()
    two, move = Tab(one.device), line_from(one.game.position)[0]
    two.profile.on_change = lambda: None
    one.follow(2)
    two.hear()
    with pytest.raises(OtherTabError):
        two.session.play(move)
    assert two.game.position == one.game.position == Tab(one.device).game.position


@pytest.mark.parametrize("at_once", [False, True])
def test_a_tab_that_has_not_heard_overwrites_no_move(at_once):
    one = Tab()
    two = Tab(one.device)
    for tab, moves in ((one, "2C>home 2S>home"), (two, "QH>home")):
        for move in moves.split():
            (tab.session.play if at_once else tab.play)(Move.parse(move))
    two.idle()
    one.idle()
    one.hear()
    two.hear()
    history = Tab(one.device).game.history
    assert (len(history.steps), history.move_count) == (4, 2)
    assert one.game.position == two.game.position == history.position


def test_two_tabs_keep_both_wins():
    one = Tab()
    two = Tab(one.device, "clover-leaf/1")
    one.follow()
    two.follow()
    assert Tab(one.device).totals() == (2, 2, 2)


def test_one_game_won_in_two_tabs_counts_once():
    one = Tab()
    two = Tab(one.device)
    one.follow()
    two.follow()
    assert (two.totals(), len(one.device.texts("result/"))) == ((1, 1, 1), 1)


def test_a_deal_begun_in_two_tabs_unknown_to_each_other_is_one_game():
    one = Tab()
    two = Tab(one.device)
    for tab, which in ((one, 0), (two, -1)):
        tab.open("clover-leaf/3")
        tab.stray(which)
    two.hear()
    one.hear()
    assert one.game.id == two.game.id
    assert (len(one.game.history.ends()), one.others()) == (2, [])


def test_a_frozen_tab_undoes_no_setting_and_takes_up_those_that_it_missed():
    frozen, heard = Tab(), []
    other = Tab(frozen.device)
    other.session.change_settings(replace(other.profile.settings, sound=True))
    other.idle()
    frozen.session.change_settings(replace(frozen.profile.settings, large_print=True))
    frozen.session.listeners.append(lambda changed: heard.append(changed.kind))
    for _ in range(2):
        frozen.hear()
    assert (frozen.profile.settings.sound, frozen.profile.settings.large_print) == (True, True)
    assert sum(Change.SETTINGS in kind for kind in heard) == 1
