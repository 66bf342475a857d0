"""Puzzles, the player's own mistakes and the course, as a player meets them."""

from collections import Counter
from datetime import date, timedelta
from itertools import pairwise

import pytest

from clover import GAMES, IllegalMoveError, deal, solve
from clover.activities.actions import Action
from clover.analysis.narrowing import widened
from clover.analysis.posing.asking import ask
from clover.analysis.posing.course import STEPS, taught_as
from clover.analysis.principles import Principle
from clover.analysis.themes import Theme, themes_of
from clover.game.links import Link
from clover.profile.practice import Attempt, Slip, Source, due, grade
from clover.profile.saves.notes import ATTEMPTS, SLIPS
from clover.tasks import finish
from harness.tabs import Tab, tab_after
from positions import first_mistake, table

DAY = date(2026, 3, 1)


def seated(game="fan", plan=None):
    tab = Tab(link=f"{game}/5")
    tab.house.doors.school.chance.seed(1)
    if plan is not None:
        tab.do("puzzle", plan)
    return tab


def attempts(tab):
    return tab.profile.notes.all(ATTEMPTS)


def trap_of(tab):
    return finish(ask(tab.desk.position, Theme.WIN)).trap


def answer(tab, rightly=True):
    top = tab.desk.top
    if top.theme is Theme.WIN:
        while rightly and not tab.desk.position.is_won:
            tab.play(solve(tab.desk.position).line[0])
        return tab.idle() if rightly else tab.play(trap_of(tab))
    quiz, position = top.quiz, top.position
    cards = [move.card for move in position.draws()] or [c for fan in position.fans for c in fan]
    given = next(each for each in quiz.choices or cards if (each in quiz.answers) == rightly)
    return tab.do("answer" if quiz.choices else "tap", given)


def overview(tab):
    return tab.run(tab.house.doors.school.overview())


def after_a_loss(game="fan"):
    number, moves = first_mistake(game)
    tab = tab_after(f"{game}/{number}", moves[:1])
    tab.do("resign")
    return tab, deal(game, number), moves[0]


@pytest.mark.parametrize("game", ["clover-leaf", "trefoil"])
def test_puzzles_differ_stay_in_the_game_and_a_strong_player_soon_has_hard_ones(game):
    tab, met = seated(game, ""), []
    for count in range(22):
        met.append(tab.desk.top)
        assert "lose" not in tab.said[0] or met[-1].theme is Theme.TRAP
        # Those that are passed over count too.
        if count < 5:
            assert answer(tab).verdict == "winnable"
        tab.do("puzzle", "" if count < 5 else "/easy")
    assert {each.position.rules.id for each in met} == {game}
    assert len({each.id for each in met}) == len(met)
    assert max(Counter(each.theme for each in met).values()) <= 6
    assert all(first.theme != second.theme for first, second in pairwise(met))
    assert [each.grade for each in attempts(tab)] == [1, 3, 5, 7, 8]
    assert {(each.source, each.clean) for each in attempts(tab)} == {(Source.MADE, True)}


@pytest.mark.parametrize(
    ("game", "theme"),
    [
        *(("midnight-clover", theme) for theme in themes_of(GAMES["midnight-clover"])),
        *(("box-fan", "take-back"), ("trefoil", "round")),
    ],
)
@pytest.mark.parametrize("rightly", [True, False])
def test_a_theme_is_marked_explained_shared_and_kept_through_a_reload(game, theme, rightly):
    tab = seated(game, f"{theme}/easy")
    start, question = tab.desk.position, tab.said
    tab.do("share-puzzle")
    friend = Tab(link=tab.sent[-1].partition("#")[2])
    assert (friend.desk.position, friend.said) == (start, question)
    assert friend.desk.top.placard == tab.desk.top.placard
    advice = answer(tab := tab.reloaded(), rightly)
    assert advice.verdict == ("winnable" if rightly else "lost")
    assert tab.said[0][0] == "✗✓"[rightly] and set(tab.said[0]) & set("♣♠♥♦")
    assert [(each.theme, each.grade, each.clean) for each in attempts(tab)] == [(theme, 1, rightly)]
    again = tab.reloaded()
    assert again.said == tab.said and again.do("why").frame
    again = again.reloaded()
    assert again.desk.top.name == "why"
    again.do("leave")
    assert again.said == tab.said
    answer(friend)
    assert (attempts(friend)[0].source, overview(friend).grade) == (Source.LINK, 1)


def test_next_puzzle_keeps_the_theme_and_the_difficulty_that_were_chosen():
    tab = seated("fan", "ring/hard")
    tab.do("puzzle", answer(tab).subject)
    assert (tab.desk.top.theme, tab.desk.top.occasion.grade) == ("ring", 7)


def test_an_idea_is_practised_in_a_game_that_has_it():
    tab = seated()
    tab.do("practise", "/other-way")
    tab.do("puzzle", answer(tab).subject)
    answer(tab, rightly=False)
    assert [(each.game, each.idea) for each in attempts(tab)] == [("clover-leaf", "other-way")] * 2


def test_every_idea_leads_to_a_puzzle_and_to_a_chapter():
    tab = seated()
    for idea in Principle:
        tab.do("practise", f"box-fan/{idea}")
        assert tab.desk.top.occasion.idea == taught_as(idea)
        tab.do("course", idea)
        assert tab.desk.top.quiz.idea == taught_as(idea)


def test_any_card_that_can_never_move_is_right_and_a_card_at_home_is_no_answer():
    tab = seated("fan", "ring/medium")
    with pytest.raises(IllegalMoveError):
        tab.desk.act(Action.TAP, str(tab.desk.position.home_tops()[0]))
    assert attempts(tab) == [] and len(tab.desk.top.quiz.answers) > 3
    for card in tab.desk.top.quiz.answers:
        assert tab.do("tap", card).verdict == "winnable" and card in tab.desk.advice.frame.core
        tab.do("undo")


@pytest.mark.parametrize("theme", ["win", "choose"])
def test_a_miss_undone_at_once_is_still_a_miss_and_so_is_a_hint(theme):
    tab = seated("fan", theme)
    tab.desk.act(Action.PLAY, str(trap_of(tab) if theme == "win" else tab.desk.top.quiz.trap))
    tab.desk.act(Action.UNDO)
    answer(tab)
    tab.do("puzzle", theme)
    tab.do("hint")
    assert [each.clean for each in attempts(tab)] == [False, False]


def test_the_key_move_gets_its_tick_and_the_rest_plays_itself():
    position = table("fan", "TS QS", "JS", "KS", "QC KC")
    tab, said = Tab(link=str(Link(position, None, is_puzzle=True))), []
    tab.desk.listeners.append(lambda _: said.extend(tab.said))
    assert len(tab.desk.position.fans) == 5
    tab.play("QS>3")
    assert "✓ Q♠ onto K♠ keeps the win. The rest plays itself." in said
    assert tab.desk.position.is_won and tab.said[0].startswith("✓ Solved, first time.")
    tab.do("undo")
    assert not tab.desk.position.is_won


def test_a_link_that_makes_no_puzzle_says_so():
    lost = Link(deal("clover-leaf", 36), None, is_puzzle=True)
    assert "makes no puzzle" in Tab(link=str(lost)).said[0]
    tab = Tab(link=str(lost._replace(theme=Theme.CHOOSE)))
    assert tab.desk.is_game and "makes no puzzle of that kind" in str(tab.notices[0])


@pytest.mark.parametrize(
    ("outcomes", "expected"),
    [
        *(("", 1), ("+", 3), ("+++", 7), ("+" * 40, 8), ("++++-", 7)),
        *(("-++", 2), ("-++-", 2), ("-++--", 1), ("+-", 2), ("LLLL", 1), ("+ll", 3), ("oooo", 3)),
    ],
)
def test_the_grade_follows_what_was_made_for_the_player_in_that_game(outcomes, expected):
    sources = {"+": Source.MADE, "-": Source.MADE, "L": Source.LINK, "l": Source.OWN, "o": None}
    made = [
        Attempt(f"{n:08x}", "fan", DAY, n, sign in "+Lo", sources[sign])
        for n, sign in enumerate(outcomes)
    ]
    assert (grade(made[::-1], "fan"), grade(made, "trefoil")) == (expected, 1)


def test_easy_puzzles_do_not_raise_the_grade_nor_hard_ones_lower_it():
    tried = [(True, 1), (True, 1), (True, 1), (False, 7), (False, 7)]
    made = [
        Attempt(str(n), "fan", DAY, n, clean, Source.MADE, Theme.RING, given)
        for n, (clean, given) in enumerate(tried)
    ]
    assert grade(made, "fan") == 3


def test_a_mistake_is_open_at_once_and_returns_at_growing_intervals_until_it_is_solved():
    slip, made = Slip("a", "fan", "a link", Principle.PARENT_FIRST, DAY), []
    for day in (DAY + timedelta(days=n) for n in range(40)):
        if due([slip], made, day):
            made.append(Attempt("a", "fan", day, 0, clean=len(made) == 4))
    assert [(each.day - DAY).days for each in made] == [0, 1, 3, 7, 15]
    assert due([slip._replace(link="")], [], DAY) == []


@pytest.mark.parametrize("game", ["fan", "clover-leaf"])
def test_the_players_own_mistakes_are_a_queue_of_their_own_straight_after_the_game(game):
    tab, start, mistake = after_a_loss(game)
    assert overview(tab).mistakes == 1
    tab.do("puzzle")
    assert tab.desk.top.occasion.source == Source.MADE
    tab.do("puzzle", "mistakes")
    tab = tab.reloaded()
    assert widened(tab.desk.position) == start and "on 1 Mar 2026" in tab.said[0]
    assert tab.play(mistake).suggests == (Action.WHY, Action.RETRY)
    assert overview(tab).mistakes == 0
    tab.do("puzzle", "mistakes")
    assert tab.desk.is_game and tab.said == ["No more of your mistakes are waiting today."]
    tab.clock.seconds += 24 * 3600
    (tab := tab.reloaded()).do("puzzle", "mistakes")
    while "Solved" not in tab.said[0]:
        tab.play(solve(tab.desk.position).line[0])
    assert "would have" in tab.said[0] and not tab.desk.position.is_won
    tab.clock.seconds += 100 * 24 * 3600
    assert (overview(tab).mistakes, overview(tab).grade) == (0, 1)


def test_a_damaged_mistake_or_one_of_another_game_is_passed_over():
    tab = Tab()
    for name, link in (("a", "clover-leaf/fans-XX"), ("b", "fan/5"), ("c", "clover-leaf/5")):
        tab.profile.notes.add(
            SLIPS, Slip(name, link.partition("/")[0], link, Principle.OTHER_WAY, DAY)
        )
    tab.do("puzzle", "mistakes")
    assert tab.desk.position == deal("clover-leaf", 5)


def test_the_course_is_taken_in_order_and_its_progress_is_kept_and_merged():
    tab = seated("trefoil")
    tab.do("course")
    assert answer(tab, rightly=False).suggests == (Action.WHY, Action.RETRY)
    assert not overview(tab).passed and Action.NEXT not in tab.desk.offers()
    tab.do("retry")
    for number, step in enumerate(STEPS, 1):
        if number == 22:
            tab = tab.reloaded()
        top = tab.desk.top
        assert str(top.heading.title) == f"Course: {number} of 30"
        assert ("This step is in" in str(top.placard.brief)) == (top.position.rules.id != "trefoil")
        assert answer(tab).frame and step in overview(tab).passed
        tab.do("next")
    assert tab.desk.is_game and "finished the course" in tab.said[0] and attempts(tab) == []
    (other := Tab()).take(tab.export())
    assert len(overview(other).passed) == len(STEPS)


def test_the_end_of_why_links_to_the_step_that_covers_the_mistake():
    number, moves = first_mistake("clover-leaf")
    tab = tab_after(f"clover-leaf/{number}", moves[:1])
    tab.do("hint")
    tab.do("why")
    while Action.STEP in tab.desk.offers():
        assert Action.COURSE not in tab.desk.advice.suggests
        tab.do("step")
    advice = tab.desk.advice
    assert advice.suggests == (Action.COURSE, Action.LEAVE)
    tab.do("course", advice.subject)
    assert tab.said and tab.desk.top.quiz.idea == advice.subject
    assert str(advice.thoughts[0]).startswith(tab.desk.top.quiz.idea.words)


@pytest.mark.parametrize("action", ["tap", "answer"])
def test_a_card_that_cannot_be_drawn_is_refused_and_is_no_miss(action):
    tab = seated("midnight-clover", "draw/easy")
    question, top = tab.said, next(fan[-1] for fan in tab.desk.position.fans if fan)
    with pytest.raises(IllegalMoveError):
        tab.do(action, top)
    assert (tab.said, attempts(tab)) == (question, [])
