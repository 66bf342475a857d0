"""The middle of the page: input becomes a move, the move a position, and `render` draws it."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence

from pyscript import document, window

from clover.cards import Card
from clover.moves import TOP, Move
from clover.play.coach import Advice
from clover.play.game import Game
from clover.play.jobs import Oracle
from clover.play.phrases import clock, describe, sentence
from clover.play.saves.vault import StorageError
from clover.play.session import Session
from clover.play.table.scene import Snapshot, snapshot
from clover.play.table.surface import Surface, destination
from clover.play.taps import tap_move
from clover.position import Position
from ui import dom
from ui.messages import Messages
from ui.solver import SolverLink
from ui.table import Table

Action = Callable[[str], object]
"""What a control with `data-action` does. It is given the control's `data-value`."""


class App:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.table = Table()
        self.messages = Messages()
        self.solver = SolverLink()
        self.oracle = Oracle(self.solver.send)
        self.choosing_draw = False
        self.on_change: list[Callable[[], None]] = []
        """Called whenever the table shows another position or another game."""
        self.actions: dict[str, Action] = {
            "tap": lambda card: self.tap(Card.parse(card)),
            "undo": lambda _: self.travel(Game.undo, "Undone."),
            "redo": lambda _: self.travel(Game.redo, "Redone."),
            "restart": lambda _: self.travel(Game.restart, "Back at the start."),
            "dismiss": lambda _: self.messages.dismiss(),
            "reload": lambda _: window.location.reload(),
        }
        self._address = ""

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def position(self) -> Position:
        return self.session.game.position

    def act(self, name: str, value: str = "") -> None:
        dom.guarded(self.actions[name])(value)

    def surface(self) -> tuple[Surface, float, float]:
        return self.table.surface(self.position, self.choosing_draw)

    def tap(self, card: Card) -> None:
        self.play(tap_move(self.position, card, self.messages.advice.hint))

    def draw_card(self, card: Card) -> None:
        self.play(Move(card, TOP))

    def play(self, move: Move, send_home: bool = True) -> None:
        before = self.position
        self.session.play(move, send_home)
        moves = self.game.history.steps[self.game.history.cursor].moves
        more = f", and {len(moves) - 1} more home" if moves[1:] else ""
        self.changed(sentence(describe(before, move) + more), [move.card for move in moves])

    def travel(self, go: Callable[[Game], None], said: str) -> None:
        """Move through the game's history."""
        cursor = self.game.history.cursor
        with self.session.changing() as game:
            go(game)
        if game.history.cursor != cursor:
            self.changed(said)

    def show(self, game: Game) -> None:
        self.session.show(game)
        self.changed(f"{game.rules.name}. {game.title}.")

    def changed(self, said: str = "", order: Sequence[Card] = ()) -> None:
        self.choosing_draw = False
        self.render(order)
        if said:
            self.messages.announce(said)
        for listener in self.on_change:
            listener()

    def advise(self, advice: Advice, avoid: Move | None = None) -> None:
        self.messages.advise(advice)
        for name, move in (("hint", advice.hint), ("avoid", avoid)):
            cards, places = ([move.card], [destination(self.position, move)]) if move else ([], [])
            self.table.mark(name, cards, places)
        others = (fan for index, fan in enumerate(self.position.fans) if index not in advice.knot)
        self.table.mark("dim", [card for fan in others for card in fan] if advice.knot else ())

    def render(self, order: Sequence[Card] = ()) -> None:
        game, profile = self.game, self.session.profile
        picture = snapshot(game, profile.settings, self.choosing_draw)
        self.table.draw(picture["scene"], order)
        if not self.choosing_draw:
            self._keep(picture)
        if game.address != self._address:
            self.show_address()
        self.report_storage()

    def show_address(self) -> None:
        self._address = self.game.address
        window.history.replaceState(None, "", f"#{self._address}")
        document.title = f"{self.game.rules.name} · {self.game.title}"

    def show_clock(self) -> None:
        dom.by_id("clock").textContent = clock(self.session.seconds)

    def report_storage(self) -> None:
        vault = self.session.profile.vault
        dom.by_id("unsaved").hidden = vault.saving
        for notice in vault.take_notices():
            self.messages.notice(notice)

    def _keep(self, picture: Snapshot) -> None:
        """Store the scene for the next first paint. No snapshot is better than a stale one."""
        vault = self.session.profile.vault
        try:
            if vault.saving:
                vault.storage.set("snapshot", json.dumps({**picture, "stamp": window.clover.stamp}))
                return
        except StorageError:
            pass
        vault.storage.remove("snapshot")
