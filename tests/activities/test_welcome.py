from datetime import timedelta

from clover import GAMES
from clover.activities import welcome
from clover.activities.actions import Action
from clover.game.game import Game
from harness.tabs import DAY, Tab


def test_the_goal_is_said_until_the_first_move_and_never_for_a_link():
    tab = Tab()
    assert welcome.greeting(tab.session, by_link=True) is None
    assert welcome.greeting(tab.reloaded().session).offers == (Action.LESSON,)
    tab.follow(1)
    welcome.note_first_move(tab.session)
    tab.new()
    assert welcome.greeting(tab.session) is None


def test_each_other_game_is_introduced_once_and_offers_its_own_rule():
    tab, offered = Tab(), []
    for rules in list(GAMES.values())[1:]:
        tab.session.show(Game.dealt(rules, 1))
        advice = welcome.greeting(tab.session)
        assert advice.text == welcome.INTRODUCTIONS[rules.id].line
        offered += [rules.id] * len(advice.offers)
        assert welcome.greeting(tab.reloaded().session) is None
    assert offered == ["midnight-clover", "la-belle-lucie", "trefoil"]


def test_a_replay_and_a_late_deal_say_so():
    tab = Tab()
    tab.follow()
    tab.dealing.replay(tab.game.rules, 617)
    assert welcome.greeting(tab.session).text == welcome.REPLAY
    tab.daily(tab.session.now().date() - timedelta(days=1))
    assert welcome.greeting(tab.session).text == welcome.LATE


def test_only_a_daily_player_is_reminded_and_once_a_day():
    tab = Tab()
    assert welcome.daily_reminder(tab.session, None) is None
    tab.daily()
    tab.follow()
    assert welcome.daily_reminder(tab.session, None) is None
    tab.clock.seconds += DAY
    assert welcome.daily_reminder(tab.session, None).offers == (Action.DAILY,)
    assert welcome.daily_reminder(tab.session, str(tab.session.now().date())) is None
