from datetime import UTC, date, datetime

import pytest

from clover.analysis.level import Level
from clover.analysis.principles import Principle
from clover.game.game import Game
from clover.game.pastes import read_paste
from clover.profile import practice
from clover.profile.records import reports
from clover.profile.records.results import DealResult, Outcome
from clover.profile.records.summary import summarising
from clover.tasks import finish
from harness.tabs import LEAF, Tab

NOW = datetime(2026, 3, 1, tzinfo=UTC)
OUTCOMES = {
    "w": Outcome.WON,
    "h": Outcome.WON,
    "l": Outcome.LOST,
    "u": Outcome.UNWINNABLE,
    "p": Outcome.PASSED,
}


def result(count, letter="w", **fields):
    """Deal `count`, on that day of 2026. `h` is a win with help."""
    ended = int(datetime(2025, 12, 31, 12, tzinfo=UTC).timestamp() + count * 86_400) * 1000
    outcome, helped = OUTCOMES[letter], letter == "h"
    usual = DealResult(str(count), LEAF.id, count, outcome, ended, 0, 100, 70, helped, None, 0)
    return usual._replace(**fields)


def records_of(results):
    if isinstance(results, str):
        results = [result(count, letter) for count, letter in enumerate(results, 1)]
    return finish(summarising(results[::-1]))


def said(messages):
    return [str(each) for each in messages]


@pytest.mark.parametrize(
    ("letters", "streaks"),
    [("wwhw", (4, 4, 1, 2)), ("wwwlw", (1, 3, 1, 3)), ("wupw", (2, 2, 2, 2)), ("", (0, 0, 0, 0))],
)
def test_streaks(letters, streaks):
    r = records_of(letters)
    assert (r.streak, r.best_streak, r.unaided_streak, r.best_unaided_streak) == streaks


def test_the_rows_by_level_add_up():
    levels = [("w", Level.EASY), ("l", Level.EASY), ("l", Level.HARD), ("w", None)]
    found = records_of([result(n, a, level=level) for n, (a, level) in enumerate(levels, 1)])
    assert list(map(said, reports.by_level(found))) == [
        ["Easy", "2", "1", "50%"],
        ["Medium", "0", "0", "–"],
        ["Hard", "1", "0", "0%"],
        ["No level", "1", "1", "100%"],
        ["All", "4", "2", "50%"],
    ]


def test_a_clean_win_is_known_to_have_had_no_undo_and_no_help():
    others = result(2, "h"), result(3, undos=1), result(4, undos=None), result(5, "l")
    assert records_of([result(1), *others]).clean == 1


def test_each_game_has_its_own_records():
    profile = (tab := Tab()).profile
    for each in (result(1), result(2, "l", game="fan"), result(3)):
        profile.ledger.save(each)
    assert [tab.run(profile.records(game)).streak for game in (LEAF.id, "fan")] == [2, 0]


def test_dates_are_the_players_own_and_a_helped_win_sets_none():
    results = [
        result(1, "l", zone=780),
        result(5, seconds=50),
        result(6, moves=60),
        result(7, "h", seconds=1, moves=1),
    ]
    assert said(reports.remarks(records_of(results))) == [
        "First played on 2 Jan 2026.",
        "Best time set on 5 Jan 2026.",
        "Fewest moves set on 6 Jan 2026.",
    ]


def test_a_trend_needs_forty_results():
    assert records_of("w" * 39).trend is None
    letters = ("w" * 10).ljust(20, "l") + ("w" * 15).ljust(20, "l")
    assert (
        said(reports.remarks(records_of(letters)))[0]
        == "Wins in your last 20 deals: 15. In the 20 before: 10."
    )


def test_puzzles_in_words():
    attempts = [practice.Attempt(str(n), LEAF.id, NOW.date(), n, n < 2) for n in range(5)]
    assert said(reports.puzzles(attempts)) == ["Puzzles solved at the first try: 2 of 5."]


def test_the_weakest_idea_is_of_the_latest_misses_in_games_and_made_puzzles():
    old, new, *_ = Principle

    def weakest(*slips, attempts=()):
        notes = [practice.Slip("a", LEAF.id, "", idea, date(2026, 3, day)) for idea, day in slips]
        return finish(reports.weakest(notes, attempts))

    assert weakest() is weakest((old, 1), (new, 1)) is None
    assert weakest(*[(new, 2)] * 20, *[(old, 1)] * 50) == (new, 20)
    miss = practice.Attempt("a", LEAF.id, NOW.date(), 0, False, practice.Source.MADE, idea=new)
    others = miss._replace(clean=True), miss._replace(source=practice.Source.OWN)
    assert weakest((new, 1), attempts=[miss, *others]) == (new, 2)


def test_a_rate_is_never_rounded_to_all_or_nothing():
    shares = [reports.share(*pair) for pair in ((1, 999), (998, 999), (0, 5), (5, 5), (0, 0))]
    assert said(map(reports.figure, shares)) == ["1%", "99%", "0%", "100%", "–"]


def test_version_1_results_count_as_they_did_and_claim_no_more():
    old = [result(n, number=617, undos=None) for n in (1, 2)]
    found = records_of(old)
    assert (found.won, found.unaided_streak, found.best_seconds, found.levels) == (
        2,
        2,
        100,
        {None: (2, 2)},
    )
    game = Game.dealt(LEAF, 617)
    assert said(reports.victory(game, old[0], None, None).manner) == ["Without help"]
    assert "no undo" not in str(reports.shared(old[0], game.history, ""))


@pytest.mark.parametrize(
    ("fields", "manner"),
    [
        ({}, "A clean win: no undo, no help"),
        ({"undos": 2}, "All your own work, with undo"),
        ({"helped": True}, "With help"),
    ],
)
def test_a_win_says_how_it_was_won(fields, manner):
    victory = reports.victory(Game.dealt(LEAF, 1), result(1, **fields), 63, None)
    assert said(sum(victory, ())) == [
        "You won",
        manner,
        "70 moves in 1:40",
        "The solver took 63 moves",
    ]


@pytest.mark.parametrize(
    ("fields", "best"),
    [
        ({"seconds": 99}, "Your fastest win yet\n"),
        ({"moves": 69}, "Your fewest moves yet\n"),
        ({"seconds": 99, "moves": 69}, "Your fastest and shortest win yet\n"),
        ({"seconds": 99, "helped": True}, ""),
        ({}, ""),
    ],
)
def test_a_personal_best_must_be_better_and_unaided(fields, best):
    win = result(2, **fields)
    victory = reports.victory(Game.dealt(LEAF, 2), win, None, records_of([result(1), win]))
    assert "\n".join(said(victory.honours)) == f"{best}2 wins in a row"


def test_the_first_unaided_win_is_not_called_the_fastest():
    victory = reports.victory(Game.dealt(LEAF, 1), result(1), None, records_of("w"))
    assert said(victory.honours) == ["Your first win at Clover Leaf without help"]


def test_the_line_to_share_brings_a_friend_to_the_deal_and_the_score():
    tab, friend = Tab(), Tab()
    tab.do("daily")
    tab.session.take_help(is_hint=True)
    tab.follow()
    moves = tab.game.history.move_count
    tab.do("share-win")
    (line,) = tab.sent
    assert line.startswith(
        f"🍀 Clover Leaf · Daily deal, 1 Mar 2026\n{'🟩' * 8}\nWon in {moves} moves. With help.\n"
    )
    friend.open(read_paste(line, LEAF))
    game = friend.game
    assert (game.title, game.beat, game.position) == (tab.game.title, moves, tab.game.history.start)
