"""Puzzles and the course: that each answer is right, by a search that is not the solver's."""

import json
from collections import Counter
from functools import cache

import pytest

from analysis.reference import most_home
from clover import GAMES, Card, Move, Position, puzzle, solve
from clover.analysis.narrowing import narrowed, widened
from clover.analysis.posing.asking import ask
from clover.analysis.posing.course import STEPS
from clover.analysis.posing.making import make
from clover.analysis.posing.quiz import Wish
from clover.analysis.posing.replies import reply
from clover.analysis.principles import Principle, principles_of
from clover.analysis.simple_player import natural_move
from clover.analysis.themes import TOP_GRADE, Theme, themes_of
from clover.cli import main
from clover.game.links import Link
from clover.tasks import finish

QUICK = "clover-leaf", "midnight-clover", "box-fan", "three-shuffles-and-a-draw"
games = pytest.mark.parametrize(
    "game", [g if g in QUICK else pytest.param(g, marks=pytest.mark.thorough) for g in GAMES]
)


@cache
def made(game, theme, grade, seed=0):
    return finish(make(GAMES[game], Wish(theme, grade), seed))


def cards_of(position):
    return [card for fan in position.fans for card in fan]


def wins(position):
    """A table of many cards is too much for the card-by-card search."""
    if len(cards_of(position)) > (9 if position.rules.builds_by_colour else 15):
        return solve(widened(position)).verdict == "winnable"
    return most_home(position) == 52


def never_moving(position):
    """By trying every legal move, but none from home and none between empty fans."""
    left, seen, waiting = set(cards_of(position)), set(), [position]
    while waiting:
        here = waiting.pop()
        for move in here.legal_moves():
            after = here.play(move)
            if here.fan_of(move.card) is not None and {*after.fans} != {*here.fans}:
                left.discard(move.card)
                if frozenset(after.fans) not in seen:
                    seen.add(frozenset(after.fans))
                    waiting.append(after)
                    if move.to == "home" and not here.rules.builds_by_colour:
                        break
        if len(seen) > 400 and here.rules.builds_by_colour:
            break
    return left


def right_answers(quiz):
    position, choices = quiz.position, quiz.choices
    match quiz.theme:
        case Theme.CHOOSE | Theme.EMPTY:
            return {move for move in choices if wins(position.play(move))}
        case Theme.TRAP:
            return {move for move in choices if not wins(position.play(move))}
        case Theme.WIN:
            assert not wins(position.play(quiz.trap))
            return {move for move in quiz.answers if wins(position.play(move))}
        case Theme.VERDICT:
            return {"winnable" if wins(position) else "lost"}
        case Theme.RING:
            return never_moving(position)
        case Theme.DRAW:
            return {move.card for move in position.draws() if wins(position.play(move))}
        case Theme.ROUND:
            return {most_home(position) - sum(position.home)}
        case Theme.BLOCKER:
            assert quiz.subject == position.wanted(quiz.subject.suit)
            return {position.fans[position.fan_of(quiz.subject)][-1]}
        case Theme.LANDING:
            return {position.fans[move.to][-1] for move in position.moves_of(quiz.subject)}
    return {
        card
        for card in position.home_tops()
        for back in position.moves_of(card)
        for move in position.play(back).legal_moves()
        if move.to == back.to and position.fan_of(move.card) is not None
        if wins(position.play(back).play(move))
    }


def check(quiz):
    assert set(quiz.answers) == right_answers(quiz) != set()
    if quiz.choices:
        assert len(quiz.answers) == 1 < len(set(quiz.choices)) and quiz.answers[0] in quiz.choices
    if quiz.theme in (Theme.CHOOSE, Theme.TRAP):
        assert len(set(quiz.choices)) == 3


@games
def test_every_theme_has_just_the_right_answers_and_a_link_asks_the_same(game):
    assert len(themes_of(GAMES[game])) >= 6
    for theme in themes_of(GAMES[game]):
        for seed, grade in enumerate((1, 2, 6)):
            check(quiz := made(game, theme, grade, seed))
            link = Link.parse(str(Link(widened(quiz.position), None, is_puzzle=True, theme=theme)))
            assert finish(ask(narrowed(link.start), link.theme)) == quiz


@games
def test_every_answer_is_explained_with_cards_that_are_on_the_table_shown(game):
    for theme in set(themes_of(GAMES[game])) - {Theme.WIN}:
        quiz = made(game, theme, 2, 1)
        drawn = {move.card for move in quiz.position.draws()}
        for answer in quiz.choices or sorted(drawn or cards_of(quiz.position))[:6]:
            short, why = finish(reply(quiz, answer))
            assert why and any(suit in str(short.words) for suit in "♣♠♥♦")
            assert short.core or short.arrows or theme is Theme.DRAW
            for frame in (short, *why):
                assert {*frame.core} <= {*cards_of(frame.position)}
                assert not (frame.hint and frame.position.objection(frame.hint))


@games
def test_each_step_of_the_course_has_the_right_answer_and_shows_what_its_chapter_says(game):
    tables = set()
    for step in STEPS:
        rules = step.rules_for(GAMES[game])
        check(quiz := finish(make(rules, step.wish, step.seed)))
        assert len(cards_of(quiz.position)) <= (25 if rules.builds_by_colour else 20)
        assert step.wish.idea in (None, quiz.idea) and step.wish.span in (None, quiz.span)
        if quiz.theme is Theme.RING:
            assert len({quiz.position.fan_of(card) for card in quiz.answers}) == step.wish.span
        tables.add(quiz.position)
    assert len(tables) == len({step.id for step in STEPS}) == 30


def test_a_verdict_is_each_about_half_the_time_and_the_right_move_is_in_any_place():
    verdicts = Counter(made("fan", Theme.VERDICT, 3, seed).answers for seed in range(60))
    assert len(verdicts) == 2 and min(verdicts.values()) > 20
    for theme in (Theme.CHOOSE, Theme.TRAP):
        quizzes = (made("fan", theme, 1, seed) for seed in range(45))
        places = Counter(quiz.choices.index(quiz.answers[0]) for quiz in quizzes)
        assert len(places) == 3 and min(places.values()) > 7


def test_the_traps_of_clover_leaf_turn_on_several_ideas():
    ideas = Counter(made("clover-leaf", Theme.TRAP, 2, seed).idea for seed in range(24))
    assert len(ideas) >= 3 and max(ideas.values()) <= 16
    assert set(ideas) <= set(principles_of(GAMES["clover-leaf"]))


@pytest.mark.parametrize("theme", [Theme.TRAP, Theme.RING])
def test_the_top_grade_has_more_cards_and_rings_through_more_fans(theme):
    easy, hard = ([made("fan", theme, grade, n) for n in range(6)] for grade in (1, TOP_GRADE))
    assert max(quiz.span for quiz in easy) < min(quiz.span for quiz in hard)
    assert len(cards_of(hard[0].position)) > 1.5 * len(cards_of(easy[0].position))


def test_an_idea_can_be_asked_for():
    quiz = finish(make(GAMES["clover-leaf"], Wish(Theme.CHOOSE, 1, Principle.OTHER_WAY), 0))
    right, position = quiz.answers[0], quiz.position
    assert (position.fans[right.to][-1], position.fans[quiz.trap.to][-1]) == (
        quiz.trap.card,
        right.card,
    )


@pytest.mark.parametrize("game", ["clover-leaf", "box-fan", "trefoil"])
def test_a_narrowed_table_has_few_empty_fans_and_every_move_has_the_same_verdict(game):
    narrow = made(game, Theme.TRAP, 1).position
    assert narrow.fans.count(()) <= 4 * bool(narrow.rules.fan_starters)
    for move in narrow.legal_moves():
        assert solve(narrow.play(move)).verdict == solve(widened(narrow).play(move)).verdict


@pytest.mark.parametrize("theme", ["choose", "trap", "verdict", "ring", "win", "round"])
def test_the_command_gives_the_position_the_choices_and_the_answers(theme, capsys):
    assert main(["puzzle", "trefoil", "--theme", theme, "--seed", "5", "--json"]) == 0
    found, quiz = json.loads(capsys.readouterr().out), made("trefoil", Theme(theme), 3, 5)
    assert (Position.parse(found["position"]), found["theme"]) == (widened(quiz.position), theme)
    assert found["choices"] == list(map(str, quiz.choices))
    assert sorted(found["answers"]) == sorted(map(str, quiz.answers))


def test_the_command_refuses_a_theme_that_the_game_lacks(capsys):
    assert main(["puzzle", "fan", "--theme", "draw"]) != 0
    assert "Fan has no theme 'draw'; it has win, choose" in capsys.readouterr().err


@games
def test_with_no_theme_the_natural_move_loses_a_proved_win(game):
    position, trap, explanation = puzzle(game, 1, 0)
    assert trap == natural_move(position) and not wins(position.play(trap))
    assert wins(position.play(explanation.instead))


def test_with_no_theme_a_seed_gives_what_it_always_has():
    position, trap, _ = puzzle("fan", seed=1)
    assert (position.fans[0], trap) == (
        tuple(map(Card.parse, ["7C", "KC", "6D"])),
        Move.parse("JD>3"),
    )
