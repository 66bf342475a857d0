"""What is said unasked, and the lesson of each game."""

import asyncio
import random
from datetime import timedelta

import pytest

from clover import GAMES, IllegalMoveError, solve
from clover.activities import welcome
from clover.activities.actions import Action
from clover.activities.advice import SILENCE
from clover.activities.exercises import lesson_of
from clover.activities.house import House
from clover.words.games import Greeting
from harness.tabs import Tab

games = pytest.mark.parametrize("game", GAMES)


def is_offered(tab):
    return Action.LESSON in tab.desk.advice.suggests


def in_lesson(game):
    tab = Tab(link=f"{game}/5")
    tab.do("lesson")
    return tab


@pytest.mark.parametrize("link", ["", "trefoil", "trefoil/12", "fan/3?beat=70", "fan/85/TD8"])
@pytest.mark.parametrize("answer", ["lesson", "decline"])
def test_a_newcomer_is_offered_the_lesson_until_they_take_or_decline_it(link, answer):
    tab = Tab(link=link)
    assert is_offered(tab)
    tab = tab.reloaded()
    assert is_offered(tab)
    tab.stray()
    tab = tab.reloaded()
    assert is_offered(tab)
    tab.do(answer)
    tab.press("leave")
    assert not is_offered(tab)
    tab = tab.reloaded()
    assert not is_offered(tab)
    tab.do("switch", "box-fan")
    assert is_offered(tab)


def test_someone_who_has_finished_a_game_is_not_offered_its_lesson():
    tab = Tab()
    tab.follow()
    tab.do("next")
    assert not is_offered(tab)
    tab = tab.reloaded()
    assert tab.desk.advice == SILENCE
    tab.stray()
    assert tab.reloaded().desk.advice == SILENCE


def test_a_greeting_that_had_to_wait_for_the_results_does_not_interrupt(monkeypatch):
    tab = Tab()
    monkeypatch.setattr(House, "settle", lambda _: asyncio.sleep(0))
    tab = tab.reloaded()
    hint = tab.do("hint")
    tab.run(tab.profile.read_all())
    assert hint.hint and tab.desk.advice == hint


def test_the_day_after_a_daily_win_nobody_is_greeted_as_a_newcomer():
    tab = Tab()
    tab.do("daily", "clover-leaf")
    tab.follow()
    tab.close()
    tab.clock.seconds += 24 * 3600
    tab = Tab(tab.device)
    assert (tab.game.address, tab.desk.advice) == ("clover-leaf/617", SILENCE)


def test_a_replay_and_a_late_deal_say_so():
    tab = Tab()
    tab.follow()
    assert tab.do("replay", "clover-leaf/617").thoughts == (Greeting.REPLAY(),)
    yesterday = tab.session.now().date() - timedelta(days=1)
    assert tab.do("daily", f"fan/{yesterday}").thoughts == (Greeting.LATE(),)


def test_only_a_daily_player_is_reminded_and_not_once_they_have_played_today():
    tab = Tab()
    assert tab.run(welcome.daily_reminder(tab.session)) is None
    tab.do("daily", "fan")
    tab.follow()
    assert tab.run(welcome.daily_reminder(tab.session)) is None
    tab.clock.seconds += 24 * 3600
    assert tab.run(welcome.daily_reminder(tab.session)).suggests == (Action.DAILY,)


@games
def test_hints_lead_through_a_games_own_lesson_and_it_touches_no_record(game):
    tab, steps, moves = in_lesson(game), set(), []
    tab.desk.listeners.append(lambda changed: moves.extend(changed.moves[:1]))
    for _ in range(60):
        if not tab.desk.is_game:
            assert tab.desk.position.rules.id == game
            steps.add(tab.desk.top.heading.subtitle)
            tab.do("rewind" if Action.REWIND in tab.desk.offers() else "hint")
    assert tab.desk.is_game and len(steps) == len(lesson_of(GAMES[game]))
    assert (tab.totals(), tab.game.is_started) == ((0, 0, 0), False)
    assert ("redeal" in map(str, moves)) == bool(GAMES[game].redeals)
    assert tab.desk.advice.suggests == (Action.COURSE,)


@games
def test_a_lesson_tells_the_rules_of_its_game_and_no_others(game):
    rules = GAMES[game]
    told = " ".join(str(exercise.rule) for exercise in lesson_of(rules))
    assert [
        words in told
        for words in (
            "red falls",
            "or lower",
            "other colour",
            "redeal",
            "draw",
            "an Ace",
            "no card",
        )
    ] == [
        *(bool(rules.descending), rules.builds_both_ways, rules.builds_by_colour),
        *(bool(rules.redeals), rules.has_draw, 1 in rules.fan_starters, not rules.fan_starters),
    ]


def test_the_lessons_redeal_is_seen_to_deal_the_same_cards_into_new_fans():
    tab = in_lesson("trefoil")
    while Action.REDEAL not in tab.desk.offers():
        tab.do("hint")
    before = tab.desk.position
    assert [
        str(move) for move in before.legal_moves() if before.fan_of(move.card) is not None
    ] == []
    tab.do("redeal")
    after = tab.desk.position
    assert (after.home, after.redeals, tab.desk.is_game) == (before.home, 1, False)
    assert len(after.fans) > 3 and not {*after.fans} & {*before.fans}


def test_it_speaks_of_keys_only_to_someone_who_uses_them():
    tab = Tab()
    tab.do("lesson")
    assert "Tap" in tab.said[0] and "Enter" not in tab.said[0]
    tab.is_keyed = True
    tab.do("lesson")
    assert "Enter" in tab.said[0] and "Tap" not in tab.said[0]


@games
def test_no_play_strands_a_learner_and_what_is_called_lost_is_lost(game):
    tab, chance = in_lesson(game), random.Random(1)
    for _ in range(80):
        if tab.desk.is_game:
            tab.do("lesson")
        position, is_lost = tab.desk.position, tab.desk.advice.verdict == "lost"
        assert (solve(position).verdict == "lost") is is_lost
        moves = [move for move in position.legal_moves() if move.card]
        if is_lost or not moves or chance.random() < 0.3:
            tab.do("rewind" if is_lost else "hint")
            continue
        try:
            tab.play(chance.choice(moves))
        except IllegalMoveError as error:
            assert "marked move" in str(error)
