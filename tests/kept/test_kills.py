"""The page dies at each write in turn."""

import contextlib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from clover.profile.session import OtherTabError
from harness.device import Device
from harness.kills import killed_at_each_write
from harness.tabs import Tab
from kept.samples import BACKUPS, told


def before_the_last_move():
    """After a mistake, which was undone."""
    tab = Tab()
    tab.play("2C>home 6C>1")
    tab.do("undo")
    tab.follow()
    steps, cursor = tab.game.history.steps, tab.game.history.cursor
    again = Tab()
    again.play("2C>home 6C>1")
    again.do("undo")
    again.play(*(steps[step].moves[0] for step in tab.game.history.path(cursor)[2:-1]))
    return again.device


def test_a_move_that_was_drawn_is_never_lost():
    drawn = []

    def play(tab):
        drawn[:] = [tab.game.position]
        tab.desk.listeners.append(lambda _: drawn.append(tab.game.position))
        for _ in range(3):
            tab.follow(1)

    for device in killed_at_each_write(Tab().device, play):
        again = Tab(device)
        assert drawn[-1] in [step.position for step in again.game.history.steps[-2:]]
        assert (told(again), device.journalled()) == ([], [])


def test_a_win_counts_once_and_keeps_its_moves_and_mistakes():
    for device in killed_at_each_write(before_the_last_move(), Tab.follow):
        again = Tab(device)
        again.follow()
        assert again.totals() == (1, 1, 1)
        assert again.finished(again.game.id).position.is_won
        assert (len(device.texts("slips/")), device.texts("unstudied/")) == (1, {})


@pytest.mark.parametrize("action", ["new", "resign"])
def test_a_deal_is_given_up_wholly_or_not_at_all(action):
    first = Tab()
    first.follow(3)
    for device in killed_at_each_write(first.device, lambda tab: tab.do(action)):
        again = Tab(device)
        in_play = [spine.id for spine in again.session.shelf.spines() if spine.in_progress]
        if device.texts("result/"):
            assert (in_play, again.totals()) == ([], (1, 0, 0))
            assert again.finished(first.game.id).position == first.game.position
        else:
            assert (in_play, again.game.position) == ([first.game.id], first.game.position)


def test_help_that_was_shown_is_never_forgotten():
    shown = []

    def ask(tab):
        shown.clear()
        tab.desk.listeners.append(lambda _: shown.append(tab.desk.advice.hint))
        tab.do("hint")

    for device in killed_at_each_write(Tab().device, ask):
        assert Tab(device).game.helped or not any(shown)
    assert any(shown)


def test_an_import_is_whole_or_nothing():
    counts = {
        len(Tab(device).profile.ledger.all()) + len(device.texts("moves/"))
        for device in killed_at_each_write(Tab().device, lambda tab: tab.take(BACKUPS[2]))
    }
    assert counts == {0, 6}


def test_a_journal_left_behind_undoes_nothing_that_came_after_it():
    one = Tab(device := Device())
    one.follow(1)
    two = Tab(device)
    device.database.is_away = True
    one.follow(1)
    one.session.change_settings(replace(one.profile.settings, theme="dark"))
    one.kill()
    left, device.journal.data, device.database.is_away = device.journal.data, {}, False
    two.follow(5)
    two.session.change_settings(replace(two.profile.settings, theme="light"))
    two.idle()
    device.journal.data = left
    again = Tab(device)
    assert (again.game.position, again.profile.settings.theme) == (two.game.position, "light")


def test_mistakes_wait_for_a_visit_with_a_solver():
    tab = Tab(device := before_the_last_move())
    tab.has_solver = False
    tab.follow()
    asked = len(tab.questions)
    tab.run(tab.house.settle())
    assert (device.texts("slips/"), len(tab.questions)) == ({}, asked)
    tab.reloaded()
    assert (len(device.texts("slips/")), device.texts("unstudied/")) == (1, {})


EVENTS = ["move", "move", "move", "undo", "tick", "tick", "tick", "hear", "kill", "away"]


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from(EVENTS), st.integers(0, 5)), min_size=15, max_size=40))
def test_no_move_is_lost_however_two_tabs_and_the_database_interleave(events):
    device, played = Device(), set()
    tabs = [Tab(device), Tab(device)]
    for event, which in events:
        tab = tabs[which % 2]
        if event == "move" and (moves := tab.game.position.legal_moves()):
            with contextlib.suppress(OtherTabError):
                tab.session.play(moves[which % len(moves)])
                played.add(tuple(tab.game.history.moves()))
        elif event == "undo":
            with contextlib.suppress(OtherTabError):
                tab.session.undo()
        elif event == "hear":
            tab.spawn(tab.profile.store.read_all())
        elif event == "kill":
            tab.kill()
            tabs[which % 2] = Tab(device)
        elif event == "away":
            device.database.is_away = not device.database.is_away
        else:
            tab.tick()
    device.database.is_away = False
    for tab in tabs:
        tab.kill()
    history = Tab(device).game.history
    paths = (history.path(step) for step in range(len(history.steps)))
    assert played <= {sum((history.steps[step].moves for step in path), ()) for path in paths}
    assert (len(device.texts("game/")), device.journalled()) == (1, [])
