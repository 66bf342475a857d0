"""What the player is asked before something that costs."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from clover.analysis.options import ready_for_home
from clover.game.game import Game
from clover.messages import Message
from clover.position import Position
from clover.profile.saves.formats import Spine
from clover.words.games import Button, Leaving
from clover.words.rounds import Crossing
from clover.words.saves import Backups

if TYPE_CHECKING:
    from clover.profile.saves.merging import Merge


class Prompt(NamedTuple):
    title: Message
    text: tuple[Message, ...]
    choices: tuple[Message, ...]
    """The harmless one comes first."""


_KEEP = Leaving.KEEP_PLAYING()


def _cost_of_giving_up(game: Game, ends_streak: bool) -> Message:
    if not game.counts:
        return Leaving.COUNTS_NOTHING()
    if not ends_streak:
        return Leaving.COUNTS_AS_PLAYED()
    if game.level:
        return Leaving.ENDS_STREAK()
    return Leaving.MAY_END_STREAK_IN_ROUNDS() if game.rules.redeals else Leaving.MAY_END_STREAK()


def leave_own(own: Game, ends_streak: bool) -> Prompt:
    title, cost = Leaving.GIVE_UP_DEAL(number=str(own.number)), _cost_of_giving_up(own, ends_streak)
    return Prompt(title, (cost,), (_KEEP, Leaving.GIVE_UP_AND_DEAL()))


def go_to_own(own: Spine) -> Prompt:
    number = str(own.number)
    choices = Button.CANCEL(), Leaving.GO_TO_OWN(number=number)
    return Prompt(Leaving.OWN_IN_PLAY(number=number), (Leaving.OWN_COMES_FIRST(),), choices)


def leave_guest(is_todays: bool) -> Prompt:
    where = Leaving.DAILY_WAITS() if is_todays else Leaving.WAITS()
    return Prompt(Leaving.LEAVE(), (where,), (_KEEP, Leaving.LEAVE_AND_DEAL()))


def give_up(game: Game, ends_streak: bool) -> Prompt:
    text = Leaving.REVIEW_FOLLOWS(), _cost_of_giving_up(game, ends_streak)
    return Prompt(Leaving.GIVE_UP(), text, (_KEEP, Leaving.GIVE_UP_AND_REVIEW()))


def put_away() -> Prompt:
    choices = Leaving.KEEP_IT(), Leaving.PUT_IT_AWAY()
    return Prompt(Leaving.PUT_AWAY(), (Leaving.LEAVES_MENU(),), choices)


def show_me(wins: bool, ends_streak: bool) -> Prompt:
    text = Leaving.SHOWING_COSTS(), *([Leaving.SHOWING_ENDS_STREAK()] if ends_streak else [])
    title = Leaving.SHOW_WIN() if wins else Leaving.SHOW_ROUND()
    return Prompt(title, text, (_KEEP, Leaving.SHOW_IT()))


def redeal(position: Position, is_unaided: bool) -> Prompt | None:
    """Asked while any card can still move."""
    if not (movers := [move.card for move in position.legal_moves() if move.card]):
        return None
    ready = ready_for_home(position)
    cause = Leaving.CAN_GO_HOME(card=ready[0]) if ready else Crossing.CAN_MOVE(card=movers[0])
    text = (cause, Crossing.IS_FINAL()) if is_unaided else (cause,)
    return Prompt(Leaving.REDEAL(), text, (_KEEP, Leaving.REDEAL_ANYWAY()))


def go_back() -> Prompt:
    return Prompt(Crossing.GO_BACK(), (Crossing.COSTS(),), (_KEEP, Crossing.GO_BACK_ANYWAY()))


def import_backup(merge: Merge, has_settings: bool) -> Prompt:
    if not merge.rows:
        choices = Button.CANCEL(), Backups.TAKE_SETTINGS()
        return Prompt(Backups.ASK(), (Backups.ONLY_SETTINGS(),), choices)
    text = Backups.ADDS(count=len(merge.finished), playing=merge.playing), Backups.LOSES_NOTHING()
    if not has_settings:
        return Prompt(Backups.ASK(), text, (Button.CANCEL(), Backups.MERGE()))
    answers = Button.CANCEL(), Backups.MERGE_SETTINGS(), Backups.MERGE()
    return Prompt(Backups.ASK(), (*text, Backups.OTHER_SETTINGS()), answers)
