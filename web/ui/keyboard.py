"""Playing by keyboard, and by the plain clicks that a screen reader sends."""

from __future__ import annotations

from pyscript import document

from clover.activities.actions import Action
from clover.cards import Card, Suit
from clover.game.geometry import is_gone
from clover.game.runs import movable_runs, run_from
from clover.game.scene import MOST_FANS, place_id
from clover.game.surface import (
    Leaf,
    Place,
    legal_places,
    move_to,
    place_of,
    related,
    top_card,
)
from clover.profile.changes import Change
from clover.words.moves import Narration, Refusal
from clover.words.page import Notice
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element, Event

_PLACES: dict[str, Place] = {place_id(fan): fan for fan in range(MOST_FANS)} | {
    place_id(Leaf(suit)): Leaf(suit) for suit in Suit
}
_ARROWS = {"arrowleft": (-1, 0), "arrowright": (1, 0), "arrowup": (0, -1), "arrowdown": (0, 1)}
_SHORTCUTS = {
    "u": Action.UNDO,
    "r": Action.REDO,
    "h": Action.HINT,
    "c": Action.CHECK,
    "w": Action.REWIND,
    "y": Action.WHY,
    "n": Action.NEW,
    ".": Action.MORE,
    "?": Action.KEYS,
}
_REPEATING = {"u", "r", "z", *_ARROWS}
"""Holding any other key down presses it once."""


class Keyboard:
    def __init__(self, app: App) -> None:
        self._app = app
        self._place: Place = 0
        """The one place that Tab reaches."""
        self._held: Card | None = None
        self._asked: Card | None = None
        dom.listen(document, "keydown", self._key)
        dom.listen(app.table.board, "keyup", self._key_up)
        dom.listen(app.table.board, "click", self._click)
        dom.listen(app.table.board, "focusin", self._focused)
        dom.listen(app.table.board, "pointerdown", lambda _: self._put_back())
        app.on(Change.TABLE, lambda _: self._changed())

    def focus_table(self) -> None:
        dom.by_id(place_id(self._place)).focus()

    def _key(self, event: Event) -> None:
        key, with_control = _letter(event), event.ctrlKey or event.metaKey
        if event.repeat and key in ("enter", " ") and event.target.tagName == "BUTTON":
            event.preventDefault()
        if key == "enter" and event.target.id == "pasted" and event.target.value.strip().isdigit():
            event.preventDefault()
            self._app.act(Action.PASTE)
        if dialogs.count() or event.altKey or _takes_key(event.target, key):
            return
        if event.repeat and key not in _REPEATING and not (with_control and key == "y"):
            return
        if with_control:
            if key not in ("z", "y"):
                return
            self._app.act(Action.REDO if key == "y" or event.shiftKey else Action.UNDO)
        elif key in _SHORTCUTS:
            self._app.act(_SHORTCUTS[key])
        elif key in _ARROWS:
            self._step(*_ARROWS[key], on_table=event.target.id in _PLACES)
        elif key == "escape":
            self._escape()
        elif key in ("d", "o"):
            self._open(key, _PLACES.get(event.target.id))
        elif key == "m" and event.target.id in _PLACES:
            self._pick_up_run()
        elif key in ("enter", " ") and event.target.id in _PLACES:
            event.preventDefault()
            self._use(pick_up=key == " ")
        else:
            return
        event.preventDefault()

    def _key_up(self, event: Event) -> None:
        # Firefox clicks a button when Space comes up, whatever was done about it going down.
        if event.key == " " and event.target.id in _PLACES:
            event.preventDefault()

    def _click(self, event: Event) -> None:
        if (
            event.detail == 0
            and not getattr(event, "pointerType", "")
            and event.target.id in _PLACES
        ):
            self._rove(_PLACES[event.target.id])
            self._use(pick_up=False)

    def _focused(self, event: Event) -> None:
        if (place := _PLACES.get(event.target.id)) is not None:
            self._rove(place)
            if event.target.matches(":focus-visible") and not self._app.desk.advice.frame:
                position = self._app.position
                self._app.table.mark("near", related(position, place, top_card(position, place)))

    def _step(self, right: int, down: int, on_table: bool) -> None:
        place = self._place
        if self._app.position.is_won:
            # No fan is left to go to, and the focus is on a button.
            return
        if self._held:
            position = self._app.position
            stops = [place_of(position, self._held), *legal_places(position, self._held)]
            place = stops[
                ((stops.index(place) if place in stops else 0) + right + down) % len(stops)
            ]
        elif on_table:
            place = self._app.surface()[0].beside(place, right, down)
        dom.by_id(place_id(place)).focus()

    def _use(self, pick_up: bool) -> None:
        app, place, held = self._app, self._place, self._held
        card, hint = top_card(app.position, place), app.desk.advice.hint
        if not app.offers(Action.PLAY):
            self._ask_about(place)
        elif app.desk.top.is_drawing:
            self._open("d", place)
        elif held and place == place_of(app.position, held):
            self._escape()
        elif held:
            action = Action.PLAY if app.position.is_free(held) else Action.RUN
            app.act(action, str(move_to(held, place)))
        elif card and (pick_up or (isinstance(place, Leaf) and not (hint and hint.card == card))):
            self._pick_up(card)
        elif card:
            app.act(Action.TAP, str(card))

    def _ask_about(self, place: Place) -> None:
        """In an argument, each press goes to the next lit card of the fan, from the top."""
        app, frame = self._app, self._app.desk.advice.frame
        if frame and isinstance(place, int) and (fan := app.position.fans[place][::-1]):
            cards = [card for card in fan if card in frame.lit] or [fan[0]]
            later = cards[cards.index(self._asked) + 1 :] if self._asked in cards else []
            self._asked = (later or cards)[0]
            app.act(Action.TAP, str(self._asked))

    def _pick_up_run(self) -> None:
        """The longest run of the fan that can move; and at each further press, a shorter."""
        position, held = self._app.position, self._held
        place = place_of(position, held) if held else self._place
        if not self._app.offers(Action.RUN) or self._app.desk.top.is_drawing:
            return
        if runs := movable_runs(position, place) if isinstance(place, int) else []:
            self._pick_up(runs[(runs.index(held) + 1) % len(runs) if held in runs else 0])
        else:
            self._app.voice.flash(Notice.FAULT(cause=Refusal.NO_RUN()))

    def _pick_up(self, card: Card) -> None:
        places = legal_places(self._app.position, card)
        if not places:
            self._app.voice.flash(Notice.FAULT(cause=Refusal.NOWHERE(card=card)))
            return
        self._held = card
        run = run_from(self._app.position, card)
        self._app.table.mark("held", run or [card])
        self._app.table.mark("legal", places=places)
        self._app.voice.announce(
            Narration.HOLDING_RUN(card=card, top=run[-1]) if run else Narration.HOLDING(card=card)
        )
        dom.by_id(place_id(places[0])).focus()

    def _put_back(self) -> None:
        if self._held:
            self._held = None
            self._app.table.mark("held")
            self._app.table.mark("legal")

    def _escape(self) -> None:
        if self._held:
            dom.by_id(place_id(place_of(self._app.position, self._held))).focus()
            self._app.voice.announce(Narration.PUT_BACK(card=self._held))
            self._put_back()
        elif self._app.desk.top.is_drawing:
            self._app.act(Action.DRAW)
        elif self._app.desk.is_game:
            self._app.desk.hush()
        else:
            self._app.act(Action.LEAVE)

    def _open(self, key: str, place: Place | None) -> None:
        if key == "d" and self._app.position.redeals:
            self._app.act(Action.REDEAL)
        elif isinstance(place, int):
            self._app.act(Action.DRAW_FROM if key == "d" else Action.OPEN_FAN, str(place))
        elif key == "d":
            self._app.act(Action.DRAW)

    def _rove(self, place: Place) -> None:
        dom.by_id(place_id(self._place)).tabIndex = -1
        dom.by_id(place_id(place)).tabIndex = 0
        self._place = place

    def _changed(self) -> None:
        self._put_back()
        self._asked = None
        position, place = self._app.position, self._place
        fans = [n for n, fan in enumerate(position.fans) if not is_gone(position.rules, fan)]
        if fans and isinstance(place, int) and place not in fans:
            self._rove(min(fans, key=lambda fan: abs(fan - place)))


def _letter(event: Event) -> str:
    """The key, or on a keyboard with other letters the Latin one in its place."""
    # Autofill sends a keydown with no key.
    key, code = str(getattr(event, "key", "")).lower(), str(getattr(event, "code", ""))
    return code[3:].lower() if not key.isascii() and code.startswith("Key") else key


def _takes_key(target: Element, key: str) -> bool:
    """The timeline and the list of levels have their own use for the arrows."""
    return target.tagName in ("INPUT", "SELECT") and key in _ARROWS
