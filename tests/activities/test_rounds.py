"""With redeals, the coach speaks of the round, and never looks past it."""

import asyncio
import json
from dataclasses import replace

import pytest

from clover import Position, deal, explain, solve
from clover.worker import questions as jobs
from clover.activities.diagnosis import Coach
from clover.game.history import History
from analysis.seats import ask, seat_after
from play.seat import in_a_loop

DEAL, SLIP = "la-belle-lucie/2", "AD>home 7D>12"


@in_a_loop
async def test_the_verdict_is_the_most_that_the_round_can_get_home():
    advice = await ask(seat_after(DEAL), "check")
    assert advice.text == "Not in this round.\n30 cards can go home before the redeal."
    assert advice.verdict == "redeal"


@in_a_loop
async def test_a_move_that_costs_cards_is_named_once_beside_the_hint():
    seat = seat_after(DEAL, SLIP)
    assert (await ask(seat, "hint")).text.splitlines()[1:] == [
        "21 more cards can go home before the redeal.",
        "Move 2 cost you 8 cards this round: 7♦ onto 8♦.",
    ]
    assert (await ask(seat, "hint", "hint")).mistake is None


@in_a_loop
async def test_rewind_gets_the_cards_back():
    seat = seat_after(DEAL, SLIP)
    advice = await ask(seat, "hint", "rewind")
    assert advice.text.startswith("30 cards can go home this round. Avoid 7♦ onto 8♦.\n7♦ pins 8♦")
    while (await ask(seat, "hint")).hint.card:
        await ask(seat, "hint")
    assert seat.desk.advice.text == "Redeal now.\nNo more cards can go home this round."
    assert sum(seat.game.position.home) == 30


@in_a_loop
async def test_an_early_redeal_is_a_mistake():
    seat = seat_after(DEAL, "AD>home redeal")
    assert (await ask(seat, "hint")).text.endswith("The redeal at move 2 cost you 29 cards.")
    advice = await ask(seat, "rewind")
    assert advice.text.startswith("30 cards can go home this round. Do not redeal yet.")
    assert seat.game.position.redeals == 2


@in_a_loop
async def test_a_lost_last_round_goes_back_to_the_round_that_was_misplayed():
    advice = await ask(seat_after(DEAL, f"{SLIP} redeal redeal"), "hint")
    assert advice.verdict == "lost"
    assert "Move 2 cost you 8 cards in round 1: 7♦ onto 8♦." in advice.text


@in_a_loop
async def test_best_play_that_loses_is_not_blamed():
    seat = seat_after("la-belle-lucie/2")
    seat.follow()
    advice = await ask(seat, "hint")
    assert (advice.verdict, advice.mistake, advice.hopeless) == ("lost", None, True)
    assert "The last round was lost as it was dealt." in advice.text


@pytest.mark.parametrize("game", ["la-belle-lucie", "trefoil"])
def test_nothing_said_depends_on_what_the_redeal_will_bring(game):
    asked = []

    async def send(question):
        asked.append(Position.parse(json.loads(question)[1]))
        return await jobs.answer(question)

    async def all_that_is_said(start):
        coach, history, said = Coach(jobs.Oracle(send)), History(start), []
        for move in solve(start).line[:12]:
            position = history.position
            said += [advice async for advice in coach.advise(history, with_hint=True)]
            said += [await coach.care(position)]
            said += [explain(position, each) for each in position.legal_moves()]
            history.add([move])
        return said

    start = deal(game, 2)
    other = replace(start, deal=77)
    assert start.play("redeal").fans != other.play("redeal").fans
    assert asyncio.run(all_that_is_said(start)) == asyncio.run(all_that_is_said(other))
    assert {position.redeals for position in asked} == {2}
