"""An activity with cards of its own, which are not the player's game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from clover.activities.actions import Action, Offers
from clover.activities.activity import Activity
from clover.activities.desk import Desk
from clover.analysis.labels import narrate, narrate_run
from clover.game.autoplay import following_moves
from clover.game.history import History
from clover.moves import Move
from clover.position import Position
from clover.profile.changes import Change, Changed
from clover.tasks import finish


class Aside(Activity):
    def __init__(self, desk: Desk, start: Position) -> None:
        self.desk, self._history = desk, History(start)

    @property
    def history(self) -> History:
        return self._history

    def play(self, move: Move) -> None:
        after, held = self.position.play(move), self.history.taken_back_after(move)
        self.step([move, *following_moves(after, held, send_home=False)])

    def play_run(self, moves: Sequence[Move], finishes: bool = True) -> None:
        said, history = narrate_run(self.position, moves), self.history
        history.add_run(moves[:-1])
        after, held = self.position.play(moves[-1]), history.taken_back_after(moves[-1])
        following = following_moves(after, held, send_home=False) if finishes else []
        history.add([moves[-1], *following], is_joined=True)
        self.desk.moved(Changed(Change.MOVE, said, (*moves, *following)))

    def step(self, moves: Sequence[Move]) -> None:
        said = narrate(self.position, moves)
        self.history.add(moves)
        self.desk.moved(Changed(Change.MOVE, said, tuple(moves)))

    def go_to(self, step: int, tip: int) -> None:
        self.history.go_to(step, tip)
        self.desk.moved(Changed(Change.TRAVEL))

    def travel_offers(self) -> Offers:
        history, offers = self.history, Offers()
        cursor, tip = history.cursor, history.tip
        if cursor:
            offers[Action.UNDO] = lambda _: self.go_to(history.before(cursor), tip)
            offers[Action.RESTART] = lambda _: self.go_to(0, tip)
        if cursor != tip:
            offers[Action.REDO] = lambda _: self._redo()
        return offers

    def _redo(self) -> None:
        self.history.redo()
        self.go_to(self.history.cursor, self.history.tip)

    def saved(self) -> dict[str, Any]:
        history = self.history
        return {"steps": history.journal, "cursor": history.cursor, "tip": history.tip}

    def take_up(self, saved: dict[str, Any]) -> None:
        """Go on from where `saved` left off."""
        finish(self.history.replaying(saved["steps"]))
        self.history.go_to(saved["cursor"], saved["tip"])
