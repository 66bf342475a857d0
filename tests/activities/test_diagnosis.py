import asyncio
import json
from dataclasses import replace
from datetime import date

import pytest

from clover import GAMES, Move, deal, solve
from clover.worker import questions as jobs
from clover.play.coach import Coach, nudge
from clover.analysis.deal_search import Deals, choose, daily, level
from clover.game.history import History
from clover.worker.questions import Oracle
from clover.analysis.labels import harm, purpose
from clover.solver import comes_out
from clover.tasks import finish
from positions import first_mistake, table


def advice_on(history, coach=None, with_hint=True):
    async def gather():
        return [advice async for advice in (coach or Coach(Oracle())).advise(history, with_hint)]

    return asyncio.run(gather())


def spying(asked):
    async def send(question):
        asked.append(json.loads(question)[0])
        return await jobs.answer(question)

    return Coach(Oracle(send))


def history_of(start, moves):
    history = History(start)
    for move in moves:
        history.add([move])
    return history


@pytest.mark.parametrize("game", GAMES)
def test_hints_alone_win_with_one_question(game):
    history, asked = History(deal(game, first_mistake(game)[0])), []
    coach = spying(asked)
    while not history.position.is_won:
        history.add([advice_on(history, coach)[-1].hint])
    assert asked == ["solve"]


@pytest.mark.parametrize("game", GAMES)
def test_the_verdict_comes_first_then_the_losing_move_then_why(game):
    number, moves = first_mistake(game)
    # With a redeal left, the round would only have lost cards.
    start = replace(deal(game, number), redeals=0, deal=None)
    verdict, blame, why = advice_on(history_of(start, moves))
    assert (verdict.verdict, verdict.mistake) == ("lost", None)
    assert (blame.mistake.step, blame.mistake.number, blame.mistake.move) == (0, 1, moves[0])
    assert why.text.startswith(blame.text) and why.text != blame.text


def test_a_long_game_is_bisected():
    number, moves = first_mistake("clover-leaf")
    history, asked = history_of(deal("clover-leaf", number), moves[:1]), []
    for _ in range(200):
        history.add([min(history.position.legal_moves(), key=lambda move: move.to == "home")])
    assert advice_on(history, spying(asked))[-1].mistake.number == 1
    assert asked.count("decide") <= 8


def test_a_deal_that_was_never_winnable_says_so_and_shows_its_knot():
    advice = advice_on(History(deal("clover-leaf", 36)))[-1]
    assert (advice.hopeless, advice.mistake, advice.knot) == (True, None, (8,))
    assert "6♣" in advice.text


def test_unknown_is_never_lost_and_is_asked_again(monkeypatch):
    async def out_of_time(question):
        return "null"

    oracle, history = Oracle(out_of_time), History(deal("clover-leaf", 36))
    coach = Coach(oracle)
    assert [advice.verdict for advice in advice_on(history, coach)] == ["unknown"]
    monkeypatch.setattr(oracle, "_send", jobs.answer)
    assert advice_on(history, coach)[0].verdict == "lost"


def test_watching_gives_no_move_away():
    (advice,) = advice_on(History(deal("clover-leaf", 617)), with_hint=False)
    assert (advice.verdict, advice.hint) == ("winnable", None)


def test_review_finds_a_mistake_that_was_undone_once():
    number, moves = first_mistake("clover-leaf")
    history = history_of(deal("clover-leaf", number), moves)
    history.go_to(0, history.tip)
    for move in solve(history.position).line:
        history.add([move])
    found = asyncio.run(Coach(Oracle()).mistakes(history))
    assert [(mistake.number, mistake.move) for mistake in found] == [(1, moves[0])]


def test_a_stuck_player_is_told_and_reminded_of_the_draw():
    assert "draw" in nudge(table("midnight-clover", "KC JC QC")).text
    assert nudge(table("midnight-clover", "KC JC QC", draw="used")).text.endswith("forth.")
    assert nudge(deal("clover-leaf", 617)).text == ""


def test_moves_are_explained():
    position = table("clover-leaf", "QS KC", "JC QC", "KS")
    line = [Move.parse(text) for text in ("QC>1", "JC>home")]
    assert purpose(position, line) == "frees J♣"
    assert purpose(position, [Move.parse("KC>4")]) == "frees Q♠"
    assert harm(position, Move.parse("KC>4")) == "it used an empty fan"
    assert harm(position, Move.parse("KC>2")) == "it put K♣ on Q♣"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("kind", [Deals.EASY, Deals.MEDIUM, Deals.HARD])
def test_a_rated_deal_is_winnable_and_of_its_level(game, kind):
    position = deal(game, finish(choose(GAMES[game], kind, seed=1)))
    assert finish(comes_out(position))
    assert solve(position).verdict == "winnable" or position.can_redeal
    assert finish(level(position)) is kind


def test_only_any_deal_can_be_lost():
    rules = GAMES["alexander-the-great"]
    for kind, verdicts in ((Deals.WINNABLE, {"winnable"}), (Deals.ANY, {"winnable", "lost"})):
        numbers = (finish(choose(rules, kind, seed)) for seed in range(12))
        assert {solve(deal(rules, number)).verdict for number in numbers} == verdicts


def test_daily_deals_never_change():
    numbers = [finish(daily(rules, date(2027, 1, 1))) for rules in GAMES.values()]
    assert numbers == [309044, 847679, 564228, 553537, 998866, 907992, 123702]
