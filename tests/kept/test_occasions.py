"""What a win is an occasion for."""

from clover.activities.actions import Action
from clover.profile.occasions import Installing, flourishes, invite
from harness.tabs import Tab


def win(tab, seconds=100):
    tab.follow(1)
    tab.clock.seconds += seconds
    tab.follow()
    return flourishes(tab.profile.ledger.get(tab.game.id), tab.records())


def test_a_clean_win_a_daily_and_a_new_best_each_have_their_flourish():
    tab = Tab()
    assert win(tab) == ["clean"]
    tab.own(1)
    tab.follow(1)
    tab.do(Action.UNDO)
    assert win(tab, seconds=10) == ["best"]
    tab.do(Action.DAILY)
    tab.do(Action.HINT)
    assert win(tab) == ["daily"]
    assert flourishes(None, tab.records()) == []


def test_the_invitation_comes_once_after_three_wins_and_only_where_it_can_be_taken_up():
    tab = Tab()
    for number in (1, 2, 617):
        assert invite(tab.profile, Installing.BY_BUTTON) is None
        tab.own(number)
        tab.follow()
    assert invite(tab.profile, None) is None
    words = str(invite(tab.profile, Installing.BY_HAND))
    assert words.index("Export") < words.index("Home Screen") < words.index("Import")
    assert invite(tab.reloaded().profile, Installing.BY_HAND) is None
