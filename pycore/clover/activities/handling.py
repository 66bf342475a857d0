"""The offers that every activity with cards to move, or to copy, has in common."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from clover.activities import prompts
from clover.activities.actions import Action, Offers
from clover.activities.desk import Desk
from clover.cards import Card
from clover.errors import IllegalMoveError
from clover.game.links import Link
from clover.game.runs import run_moves
from clover.game.taps import draw_move, tap_move
from clover.moves import REDEAL, Move
from clover.profile.changes import Change, Changed
from clover.words.coach import Hint
from clover.words.moves import Refusal


def card_offers(desk: Desk, play: Callable[[Move], None]) -> Offers:
    position = desk.position
    if position.is_won:
        return {}
    offers = reading_offers(desk) | {
        Action.PLAY: lambda move: play(Move.parse(move)),
        Action.TAP: lambda card: play(tap_move(position, Card.parse(card), desk.advice.hint)),
    }
    if position.rules.has_draw:
        offers[Action.DRAW_CARD] = lambda card: play(draw_move(position, Card.parse(card)))
    if position.may_draw:
        offers[Action.DRAW] = lambda _: _toggle_draw(desk)
        offers[Action.DRAW_FROM] = lambda fan: desk.page.open_fan(int(fan), to_draw=True)
    if position.can_redeal:
        offers[Action.REDEAL] = lambda _: _redeal(desk, play)
    return offers


def run_offers(desk: Desk, play_run: Callable[[Sequence[Move]], None]) -> Offers:
    """Its value is the move of the run's deepest card."""
    position = desk.position
    if position.is_won:
        return {}
    return {Action.RUN: lambda move: play_run(run_moves(position, Move.parse(move)))}


def reading_offers(desk: Desk) -> Offers:
    return {Action.OPEN_FAN: lambda fan: desk.page.open_fan(int(fan), to_draw=False)}


def copy_offers(desk: Desk, start: Callable[[], Link], here: Callable[[], Link]) -> Offers:
    page = desk.page
    return {
        Action.COPY_DEAL: lambda _: page.copy(f"{page.site}#{start()}"),
        Action.COPY_POSITION: lambda _: page.copy(f"{page.site}#{here()}"),
        Action.COPY_TEXT: lambda _: page.copy(str(desk.position)),
    }


def stop_drawing(desk: Desk) -> None:
    if desk.top.is_drawing:
        _toggle_draw(desk)


def _toggle_draw(desk: Desk) -> None:
    top, position = desk.top, desk.position
    if not (top.is_drawing or position.draws()):
        raise IllegalMoveError(Refusal.NOTHING_TO_DRAW())
    choose = Hint.CHOOSE_TO_PLAY() if position.rules.draw_plays else Hint.CHOOSE_DRAW()
    top.is_drawing = not top.is_drawing
    desk.tell(Changed(Change.FIGURES))
    if top.is_drawing:
        desk.stop_thinking()
        # Only a card that can be drawn may stay marked.
        hint = top.advice.hint
        is_draw = hint and position.spends_draw(hint)
        desk.advise(replace(top.advice, thoughts=(choose,), hint=hint if is_draw else None, run=()))
    else:
        desk.hush()
        top.resume()


async def _redeal(desk: Desk, play: Callable[[Move], None]) -> None:
    top, position = desk.top, desk.position
    is_unaided = desk.is_game and desk.session.game.is_unaided
    prompt = None if desk.advice.hint == REDEAL else prompts.redeal(position, is_unaided)
    is_wanted = prompt is None or await desk.page.ask(prompt)
    if is_wanted and desk.top is top and desk.position == position:
        play(REDEAL)
