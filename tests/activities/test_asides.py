"""Lessons, puzzles, Why?, Show me and the analysis board: what stands in for the game."""

import asyncio
import random
from datetime import date

import pytest

from clover import GAMES, Move, deal, solve
from clover.errors import IllegalMoveError
from clover.activities.actions import Action
from clover.analysis.principles import Principle
from clover.game.game import Origin
from clover.game.links import Link
from clover.profile.practice import Slip
from clover.profile.saves.notes import ATTEMPTS, SLIPS
from clover.analysis.simple_player import natural_move
from clover.activities.learning import FIRST_STEPS, Lesson, steps_for
from clover.activities.solving import Puzzle, next_puzzle
from harness.device import LEAF
from play.seat import Seat, in_a_loop
from harness.tabs import Tab
from positions import first_mistake

LESSONS = [(LEAF, FIRST_STEPS)] + [(r, steps_for(r)) for r in GAMES.values() if steps_for(r)]
lessons = pytest.mark.parametrize(("rules", "steps"), LESSONS, ids=[r.id for r, _ in LESSONS])


def lost(game):
    number, moves = first_mistake(game)
    seat = Seat(link=f"{game}/{number}")
    for move in moves:
        seat.session.play(move)
    return seat, deal(game, number), moves


@lessons
@in_a_loop
async def test_hints_lead_through_every_step_of_a_lesson_and_nothing_is_stored(rules, steps):
    seat, seen = Seat(), set()
    stored = dict(seat.storage.data)
    seat.desk.enter(Lesson(seat.desk, rules, steps))
    for _ in range(60):
        if lesson := seat.desk.stage:
            seen.add(lesson.subtitle)
            await seat.do(Action.REWIND if seat.desk.advice.offers else Action.HINT)
    assert (seat.desk.stage, len(seen)) == (None, len(steps))
    assert seat.storage.data == stored


@lessons
@in_a_loop
async def test_no_play_strands_a_learner_and_what_is_called_lost_is_lost(rules, steps):
    for seed in range(15):
        seat, chance = Seat(), random.Random(seed)
        seat.desk.enter(Lesson(seat.desk, rules, steps))
        for _ in range(40):
            advice, position = await seat.idle(), seat.desk.position
            if not seat.desk.stage:
                break
            assert (solve(position).verdict == "lost") is (advice.verdict == "lost")
            if advice.verdict == "lost" or chance.random() < 0.1:
                seat.desk.undo()
                continue
            try:
                seat.desk.play(chance.choice(position.legal_moves()))
            except IllegalMoveError as error:
                assert "marked move" in str(error)


@in_a_loop
async def test_the_clock_stops_behind_a_stage():
    seat = Seat()
    seat.follow(1)
    seat.desk.enter(Lesson(seat.desk, LEAF, FIRST_STEPS))
    seat.clock.seconds += 100
    seat.desk.leave()
    seat.clock.seconds += 7
    assert seat.session.seconds == 7


@pytest.mark.parametrize("game", GAMES)
@in_a_loop
async def test_a_puzzle_refutes_the_natural_move_and_only_the_first_try_counts(game):
    seat = Seat()
    seat.desk.enter(await next_puzzle(seat.desk, seat.tutor.coach, GAMES[game]))
    start = seat.desk.position
    assert Link.parse(seat.desk.stage.address).start == start
    seat.desk.play(natural_move(start))
    advice = await seat.idle()
    assert (advice.verdict, advice.offers) == ("lost", (Action.WHY, Action.RETRY))
    assert "keeps the win" not in advice.text
    await seat.do(Action.RETRY)
    assert seat.desk.position == start
    for move in solve(start).line:
        seat.desk.play(move)
    assert (await seat.idle()).text.startswith("Solved.\nThe idea:")
    assert [attempt.clean for attempt in seat.profile.notes.all(ATTEMPTS)] == [False]
    assert seat.totals() == (0, 0, 0)


@in_a_loop
async def test_a_link_to_a_lost_position_is_no_puzzle():
    seat = Seat()
    seat.desk.enter(Puzzle(seat.desk, seat.tutor.coach, deal("clover-leaf", 36)))
    assert "makes no puzzle" in (await seat.idle()).text


@pytest.mark.parametrize("game", GAMES)
@in_a_loop
async def test_why_plays_the_mistake_then_jams_and_leaves_the_game_alone(game):
    seat, start, moves = lost(game)
    seat.tutor.hint()
    said, position = await seat.idle(), seat.game.position
    seat.tutor.why()
    advice, history = await seat.idle(), seat.desk.stage.history
    assert history.steps[1].position == start.play(moves[0])
    assert advice.blamed and not seat.desk.position.is_won
    assert f"{sum(seat.desk.position.home)} cards home" in advice.text
    seat.desk.leave()
    assert (seat.desk.position, seat.desk.advice) == (position, said)


@in_a_loop
async def test_show_me_plays_to_the_end_and_the_deal_is_not_a_win():
    seat = Seat()
    seat.tutor.show_me()
    await seat.idle()
    assert seat.game.position.is_won and seat.desk.stage is None
    assert (len(seat.asked), seat.totals()) == (1, (1, 0, 0))


@pytest.mark.parametrize("game", GAMES)
@in_a_loop
async def test_the_board_opens_on_the_mistake_and_judges_every_move_before_it(game):
    seat, start, moves = lost(game)
    await seat.tutor.review()
    advice, board = await seat.idle(), seat.desk.stage
    assert (board.place, advice.mistake.move) == (1, moves[0])
    assert [(each.first, each.state) for each in board.stretches()] == [
        (0, "winnable"),
        (1, "lost"),
    ]
    await seat.do(Action.GO_TO, "0")
    assert board.judged == {
        m: solve(start.play(m)).verdict == "winnable" for m in start.legal_moves()
    }


@in_a_loop
async def test_moves_tried_on_the_board_are_not_the_games_and_playing_on_is_practice():
    seat, start, _ = lost("clover-leaf")
    await seat.tutor.review()
    journal, totals = list(seat.game.history.journal), seat.totals()
    await seat.idle()
    await seat.do(Action.GO_TO, "0")
    await seat.do(Action.TRY_MOVE, str(tried := solve(start).line[0]))
    assert list(seat.game.history.journal) == journal
    await seat.do(Action.RETRY_FROM)
    assert (seat.game.origin, seat.game.position) == (Origin.PRACTICE, start.play(tried))
    seat.follow()
    assert seat.game.position.is_won and seat.totals() == totals


@in_a_loop
async def test_the_board_shows_a_winners_needless_moves():
    seat = Seat()
    for move in ("2C>home", "2S>home", "QH>home", "QH>11"):
        seat.session.play(Move.parse(move))
    seat.follow()
    await seat.tutor.review()
    await seat.idle()
    assert "did not need it" in (await seat.do(Action.GO_TO, "4")).text
    assert "did not need it" not in (await seat.do(Action.GO_TO, "1")).text


@in_a_loop
async def test_a_damaged_slip_is_passed_over():
    seat = Seat()
    for name, link in (("a", "clover-leaf/fans-XX"), ("b", "clover-leaf/5")):
        slip = Slip(name, "clover-leaf", link, Principle.OTHER_WAY, date(2026, 1, 1))
        seat.profile.notes.add(SLIPS, slip)
    assert (await next_puzzle(seat.desk, seat.tutor.coach, LEAF)).position == deal("clover-leaf", 5)


@in_a_loop
async def test_a_verdict_is_not_repeated_after_why_if_another_tab_has_moved():
    seat, _, _ = lost("clover-leaf")
    seat.tutor.hint()
    await seat.idle()
    seat.tutor.why()
    await seat.idle()
    Tab(seat.storage).session.restart()
    seat.session.refresh(None)
    seat.desk.leave()
    assert (seat.game.history.cursor, seat.desk.advice.verdict) == (0, "")


@in_a_loop
async def test_a_review_that_is_still_being_made_does_not_cut_short_what_is_asked_for():
    seat, *_ = lost("fan")
    seat.session.give_up()
    await seat.tutor.review()
    board, done = seat.desk.stage, []

    async def slower_than_the_review():
        while board.review is None:
            await asyncio.sleep(0)
        done.append(True)

    seat.desk.think(slower_than_the_review())
    assert (await seat.idle()).mistake
    assert done
