"""What play does to the rating, and how that is kept."""

from datetime import date

import pytest

from clover import GAMES, Move, deal
from clover.analysis.decisions import first_decisions
from clover.analysis.posing import weighing
from clover.analysis.posing.quiz import Quiz
from clover.analysis.themes import Theme
from clover.game.game import Game
from clover.profile.records import rating, reports
from clover.profile.saves.notes import TRIALS
from clover.profile.settings import DealChoice
from clover.tasks import finish
from harness.tabs import LEAF, Tab
from kept.samples import device_of
from solver.tables import table

FAN = GAMES["fan"]
# Fan 29 opens with eight builds. Four close a ring in one fan, one a longer ring, and three win.
OPENING = (38, 75, 100)
JAM, RING, SAFE = "7C>11", "6C>2", "8H>1"


def daily(tab=None, day=1):
    (tab := tab or Tab()).session.show(Game.dealt(FAN, 29, date(2026, 3, day)))
    tab.idle()
    return tab


def decisions(tab):
    return [each for t in tab.profile.notes.all(TRIALS) for each in rating.read(t.decisions)]


def given_up(tab, *script):
    for word in script:
        tab.play(word) if ">" in word else tab.do(word)
    tab.do("resign")
    tab.do("leave")
    return tab


@pytest.mark.parametrize(
    ("script", "found"),
    [
        ([SAFE], [(OPENING, True)]),
        ([JAM], [(OPENING, False)]),
        ([JAM, "undo", SAFE], [(OPENING, False)]),
        ([SAFE, "undo", RING], [(OPENING, True)]),
        ([JAM, SAFE], [(OPENING, False)]),
        (["hint", "hint"], []),
        (["hint", JAM], [(OPENING, False)]),
    ],
)
def test_the_first_choice_counts_though_undone_and_a_hinted_one_does_not(script, found):
    assert decisions(given_up(daily(), *script)) == found


def test_a_trap_that_has_been_tried_makes_no_later_choice_harder():
    (_, (known, _)), (_, (fresh, _)) = (
        decisions(given_up(daily(), *first, SAFE, "5C>4")) for first in ([JAM, "undo"], [])
    )
    assert known[0] > fresh[0]


def test_a_shown_win_and_any_other_deal_leave_no_rating():
    shown, casual = daily(), Tab()
    shown.do("show")
    casual.own(29, "fan")
    given_up(casual, JAM)
    for tab in (shown, casual):
        assert (tab.records().played, tab.rating().value) == (1, None)


def test_a_win_says_what_it_did_and_a_replay_does_nothing():
    (tab := daily()).follow()
    found, win = tab.rating(), tab.profile.ledger.get(tab.game.id)
    (said,) = reports.rated(win, found)
    assert str(said) == f"Rating {found.value}? (+{found.value - rating.START})"
    tab.do("replay", "fan/29")
    assert given_up(tab, JAM).rating() == found


def test_a_game_that_ended_with_no_solver_is_rated_at_the_next_visit():
    (tab := daily()).has_solver = False
    tab.play(JAM)
    tab.session.give_up()
    tab.idle()
    assert (decisions(tab), decisions(tab.reloaded())) == ([], [(OPENING, False)])


def test_two_devices_come_to_one_rating_and_a_deal_played_on_both_counts_as_first_played():
    one, other = given_up(daily(), JAM), Tab()
    other.clock.seconds += 60
    given_up(daily(other), SAFE)
    other.session.show(Game.dealt(FAN, 4, date(2026, 2, 28)))
    given_up(other, "2H>2")
    first, second = one.export(), other.export()
    one.take(second)
    other.take(first)
    assert sorted(decisions(other)) == [(OPENING, False), ((80, 100, 100), True)]
    assert one.rating() == other.rating() == other.reloaded().rating()


@pytest.mark.parametrize("version", [1, 2])
def test_old_results_carry_no_rating(version):
    tab = Tab(device_of(version))
    assert tab.profile.ledger.all()
    assert {tab.run(tab.profile.rating(game)).value for game in GAMES} == {None}


def test_each_game_keeps_its_own_level_and_an_old_choice_stands_for_the_rest():
    tab = Tab(device_of(2))
    tab.own(900)
    tab.do("level", "easy")
    settings = (tab := tab.reloaded()).profile.settings
    assert [settings.deals_of(r.id) for r in (LEAF, FAN)] == [DealChoice.EASY, DealChoice.HARD]
    tab.do("switch", "alexander-the-great")
    tab.do("new")
    assert tab.game.level == "hard"


@pytest.mark.parametrize("is_right", [True, False])
def test_a_made_puzzle_counts_once_and_one_from_a_link_not_at_all(is_right):
    tab = Tab()
    tab.do("puzzle", "choose")
    quiz, link = tab.desk.top.quiz, tab.desk.address
    answers = sorted(quiz.choices, key=lambda each: (each in quiz.answers) == is_right)
    (tab := tab.reloaded()).do("answer", answers[-1])
    tab.do("retry")
    tab.do("answer", answers[0])
    assert decisions(tab) == [(weighing.difficulty(quiz), is_right)]
    assert (friend := Tab(link=link)).do("answer", answers[-1]).thoughts
    assert decisions(friend) == []


@pytest.mark.parametrize(
    ("theme", "choices", "answer", "found"),
    [
        (Theme.CHOOSE, (JAM, RING, SAFE), SAFE, (33, 50, 100)),
        (Theme.TRAP, (JAM, SAFE, "5C>4"), JAM, (33, 100, 100)),
        (Theme.TRAP, (RING, SAFE, "5C>4"), RING, (33, 33, 100)),
    ],
)
def test_a_puzzle_is_as_hard_as_its_ring_is_to_see(theme, choices, answer, found):
    moves, right = tuple(map(Move.parse, choices)), Move.parse(answer)
    trap = right if theme is Theme.TRAP else moves[0]
    assert weighing.difficulty(Quiz(deal(FAN, 29), theme, moves, (right,), trap=trap)) == found


def test_waiting_is_a_right_decision_where_every_other_move_loses_and_counts_once():
    # The Queen and the King have three moves between them. The Jack can go to and fro.
    start = table(LEAF.id, "5C 6C QC / 9C TC JC / 7C 8C KC")
    moves = map(Move.parse, ["JC>1", "JC>2"] * 2)
    steps = [(count, (move,), False) for count, move in enumerate(moves)]
    assert finish(first_decisions(start, steps[:1])) == [((25, 25, 33), True)]
    assert finish(first_decisions(start, steps)) == finish(first_decisions(start, steps[:2]))
