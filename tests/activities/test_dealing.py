"""What leaving, replaying and coming back mean for a game."""

import pytest

from clover import Level, deal
from clover.activities.actions import Action
from clover.game.game import Life
from clover.game.links import Link
from clover.profile.changes import Change
from clover.profile.records import reports
from clover.profile.records.results import Outcome
from clover.words.games import Greeting, Leaving
from harness.device import DAY
from harness.tabs import LEAF, Tab, line_from


def show_a_move(tab):
    tab.session.play_shown(line_from(tab.game.position)[0])
    tab.idle()


def give_up(tab):
    tab.follow(1)
    tab.do("resign")
    tab.do("leave")


def past_a_finished_deal():
    """Deal 617 is won, and deal 1 is two moves in."""
    tab = Tab()
    tab.follow()
    tab.do("next")
    tab.follow(2)
    return tab


def opened(tab, link, way):
    if way == "address bar":
        tab.open(link)
        return tab
    return Tab(tab.device, link)


either_way = pytest.mark.parametrize("way", ["address bar", "new tab"])


@pytest.mark.parametrize("settle", [show_a_move, give_up])
def test_the_clock_runs_on_after_a_result(settle):
    tab = Tab()
    settle(tab)
    tab.do("restart")
    tab.clock.seconds += 95
    tab.follow()
    victory = reports.victory(tab.game, tab.profile.ledger.get(tab.game.id), None, None)
    assert (str(victory.title[0]), str(victory.figures[0])[-7:]) == ("All home", "in 1:35")
    assert tab.totals() == (1, 0, 0)


def test_the_clock_stops_while_something_else_is_on_the_table():
    tab = Tab()
    tab.follow(1)
    for action in ("lesson", "leave"):
        tab.do(action)
        tab.clock.seconds += 10
    assert tab.session.seconds == 10


@pytest.mark.parametrize("finish", [show_a_move, give_up, Tab.follow])
@pytest.mark.parametrize("way", ["replay", "address bar", "new tab"])
def test_a_finished_deal_counts_for_nothing_however_it_is_opened_again(finish, way):
    tab = Tab()
    finish(tab)
    tab.do("new")
    before = tab.device.texts("result/")
    if way == "replay":
        tab.do("replay", "clover-leaf/617")
    else:
        tab = opened(tab, "clover-leaf/617", way)
    assert (str(tab.game.title), tab.said) == ("Replay of deal 617", [str(Greeting.REPLAY())])
    tab.follow()
    assert tab.device.texts("result/") == before


@pytest.mark.parametrize("given", [0, 1])
def test_help_outlives_the_game_in_which_it_was_given(given):
    tab = Tab(link=str(Link(deal(LEAF, 3), 3, line_from(deal(LEAF, 3))[:given])))
    tab.do("hint")
    tab.do("new")
    tab = tab.reloaded()
    tab.own(3)
    tab.follow()
    assert (tab.records().won, tab.records().unaided) == (1, 0)
    assert not tab.device.texts("helped/")


def test_a_deal_left_while_the_solver_was_down_is_settled_later_and_named():
    tab = Tab()
    tab.follow()
    tab.own(36)
    tab.stray()
    tab.has_solver = False
    tab.do("resign")
    assert tab.asked[0].text[-1] == Leaving.MAY_END_STREAK()
    assert (tab.totals(), tab.notices) == ((2, 1, 0), [])
    tab = tab.reloaded()
    assert str(*tab.notices).startswith("Clover Leaf 36 could never be won")
    assert (tab.totals(), tab.reloaded().notices) == ((2, 1, 1), [])


@pytest.mark.parametrize(("number", "outcome"), [(1, Outcome.LOST), (4, Outcome.UNWINNABLE)])
def test_with_redeals_a_left_deal_is_judged_by_best_play(number, outcome):
    tab = Tab()
    tab.own(number, "trefoil")
    tab.follow(1)
    tab.do("new")
    assert [result.outcome for result in tab.profile.ledger.all()] == [outcome]


def test_keep_playing_keeps_the_game():
    tab = Tab()
    tab.follow(1)
    tab.choice = 0
    tab.do("new")
    assert (tab.game.number, tab.game.life, tab.totals()) == (617, Life.IN_PLAY, (0, 0, 0))


def test_pasted_positions_wait_unplayed_and_each_has_its_own_name():
    tab, addresses = Tab(), {str(Link(deal(LEAF, number), None)) for number in range(1, 9)}
    for address in addresses:
        tab.open(address)
    tab.do("new")
    waiting = tab.reloaded().others()
    assert {game.address for game in waiting} == addresses
    assert len({str(game.title) for game in waiting}) == 8


def test_a_shared_game_restarts_where_it_was_taken_up_and_is_not_lost():
    tab = Tab(link="clover-leaf/617/2Ch-2Sh")
    given = tab.game.position
    tab.follow(2)
    tab.do("restart")
    tab.do("new")
    tab.do("resume", *(game.id for game in tab.others()))
    assert tab.game.position == given


def test_new_deal_pressed_twice_deals_once():
    tab = Tab()
    for _ in range(2):
        tab.desk.act(Action.NEW)
    tab.idle()
    assert tab.game.number == 1


def test_a_new_deal_is_never_one_that_is_finished_or_waiting():
    tab = Tab(link="clover-leaf/1")
    tab.follow()
    tab.open("clover-leaf/2")
    tab.stray()
    tab.do("new")
    assert tab.game.number == 3


def test_only_a_deal_offered_as_winnable_shows_its_level():
    tab = Tab(is_real=True)
    tab.do("level", "easy")
    assert tab.game.level is Level.EASY
    tab.do("level", "any")
    assert tab.game.level is None
    tab.open("clover-leaf/617")
    assert tab.game.level is None


@pytest.mark.parametrize("way", ["menu", "visit"])
def test_a_win_is_left_behind_on_the_next_day(way):
    tab = Tab()
    tab.follow()
    for days, is_won in ((0, True), (1, False)):
        tab.clock.seconds = days * DAY
        tab.do("switch", LEAF.id) if way == "menu" else (tab := Tab(tab.device))
        assert tab.game.position.is_won == is_won


def test_with_no_solver_a_visit_opens_on_the_old_win():
    class Alone(Tab):
        async def send(self, question):
            return ""

    tab = Tab()
    tab.follow()
    tab.clock.seconds = DAY
    assert Alone(tab.device).game.position.is_won
    assert Alone(tab.device, "fan").game.position.is_won


def test_listeners_are_told_what_changed():
    tab, heard = Tab(), []
    tab.session.listeners.append(heard.append)
    tab.stray(1)
    tab.session.undo()
    tab.session.take_help()
    tab.session.give_up()
    tab.do("new")
    assert [changed.kind for changed in heard] == [
        *(Change.MOVE, Change.TRAVEL, Change.FIGURES),
        *(Change.FIGURES | Change.RESULT, Change.GAME),
    ]
    assert str(heard[1].said) == "Undone: 2♣ home."


# Links, bookmarks and Back


@either_way
@pytest.mark.parametrize("first", ["", "clover-leaf/3"])
def test_a_link_to_a_deal_won_on_an_earlier_day_opens_that_deal(first, way):
    tab = Tab(link=first)
    tab.follow()
    address, tab.clock.seconds = tab.game.address, DAY
    tab = opened(tab, address, way)
    assert (tab.game.address, tab.game.is_replay) == (address, True)


@either_way
def test_a_bookmark_opens_the_game_in_play_and_offers_the_replay(way):
    tab = past_a_finished_deal()
    position, tab = tab.game.position, opened(tab, "clover-leaf/617", way)
    assert (tab.game.position, tab.desk.advice.suggests) == (position, (Action.REPLAY,))
    tab.do("replay", tab.desk.advice.subject)
    assert str(tab.reloaded().game.title) == "Replay of deal 617"
    tab.follow(1)
    assert opened(tab, "clover-leaf/617", way).game.id == tab.game.id


def test_back_to_a_deal_that_was_reviewed_stays_with_the_game_in_play():
    tab = Tab()
    tab.follow(1)
    tab.do("resign")
    tab.do("next")
    tab.follow(1)
    tab.open("clover-leaf/617")
    assert (tab.game.number, tab.game.history.move_count) == (1, 1)


def test_a_finished_deal_that_is_typed_in_or_sent_by_a_friend_is_no_bookmark():
    tab = past_a_finished_deal()
    assert Tab(tab.device.copy(), "clover-leaf/617?beat=70").game.number == 617
    tab.run(tab.house.doors.open("clover-leaf/617"))
    assert tab.game.number == 617


def test_after_a_replay_the_next_deal_is_the_players_own_game():
    tab = past_a_finished_deal()
    own = tab.game.id
    tab.do("replay", "clover-leaf/617")
    tab.follow()
    tab.do("next")
    assert (tab.game.id, tab.asked, tab.totals()) == (own, [], (1, 1, 1))


def test_new_deal_in_another_game_never_gives_up_the_players_own():
    tab = past_a_finished_deal()
    own = tab.game.id
    tab.open("clover-leaf/3")
    tab.do("new")
    assert (tab.game.id, tab.game.life) == (own, Life.IN_PLAY)


@pytest.mark.parametrize("is_later", [False, True])
def test_trying_again_keeps_the_deals_name_and_its_result(is_later):
    tab = Tab()
    tab.follow(2)
    tab.do("resign")
    given_up = tab.game.id
    if is_later:
        tab.do("next")
        tab.follow(1)
        tab.do("review-old", given_up)
        tab.do("go-to", 1)
    tab.do("retry")
    tab.follow()
    assert (tab.game.id, str(tab.game.title), tab.totals()) == (given_up, "Deal 617", (1, 0, 0))
    tab.do("next")
    assert (tab.game.number, tab.game.history.move_count) == (1, is_later)


# Two tabs


@pytest.mark.parametrize("then", ["", "new", "daily"])
@pytest.mark.parametrize("link", ["", "clover-leaf/3"])
def test_loading_a_tab_deletes_no_other_tabs_game(link, then):
    first = Tab()
    first.do("new")
    b = Tab(first.device, "clover-leaf/617")
    b.follow(2)
    b.do("resign")
    b.do("retry")
    b.follow(3)
    a = Tab(b.device, link)
    if then:
        a.do(then)
    again = b.reloaded()
    assert (again.game.position, str(again.game.title)) == (b.game.position, "Deal 617")


def test_a_tab_removes_no_game_that_it_never_held():
    a = Tab()
    b = Tab(a.device, "clover-leaf/3?beat=70")
    a.hear()
    a.open("clover-leaf/4")
    a.do("new")
    Tab(a.device, "fan/2").do("new")
    assert (b.reloaded().game.id, b.reloaded().game.beat) == (b.game.id, 70)


def test_the_menu_shows_what_another_tab_has_changed():
    one = Tab()
    two, heard = Tab(one.device, "clover-leaf/1"), []
    one.session.listeners.append(heard.append)
    two.follow(1)
    one.hear()
    assert heard[0].kind & Change.SHELF
    assert [game.number for game in one.others()] == [1]
    two.follow()
    one.hear()
    assert (one.others(), one.totals()) == ([], (1, 1, 1))


@pytest.mark.parametrize("action", [("open", "clover-leaf/617"), ("new",)])
def test_a_stale_tab_does_not_give_up_the_deal_that_another_has_begun(action):
    one = Tab()
    two = Tab(one.device)
    two.do("new")
    two.follow(1)
    one.do(*action)
    two.hear()
    assert (one.device.texts("result/"), two.game.history.move_count) == ({}, 1)
    assert two.session.shelf.own(LEAF).id == two.game.id


def test_a_stale_tab_does_not_overwrite_the_moves_of_a_win():
    one = Tab(link="clover-leaf/3")
    one.follow(1)
    two, name = Tab(one.device), one.game.id
    two.follow()
    two.do("next")
    one.do("resign")
    one.do("next")
    again = Tab(one.device)
    assert (again.finished(name).position.is_won, again.totals()) == (True, (1, 1, 1))
