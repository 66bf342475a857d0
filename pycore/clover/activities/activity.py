"""What can be on the table: the game, a puzzle, a lesson, a review, Why? or Show me."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any, ClassVar, NamedTuple

from clover.activities.actions import Offers
from clover.activities.advice import SILENCE, Advice
from clover.game.history import History
from clover.messages import Message
from clover.position import Position
from clover.words.games import Button


class Heading(NamedTuple):
    title: Message
    subtitle: Message
    note: Message | None = None


class Option(NamedTuple):
    """An answer, on a button."""

    label: Message
    value: str
    is_right: bool | None
    """None where that is not to be shown."""


class Placard(NamedTuple):
    """What stands under the table while a lesson or a question is on it."""

    brief: Message | None = None
    options: tuple[Option, ...] = ()


class Activity(ABC):
    """It says what it offers now. The toolbar, the menu, the keys and the address follow."""

    name: ClassVar[str]
    leave_label: ClassVar[Message] = Button.BACK()
    step_label: ClassVar[Message] = Button.STEP()
    advice: Advice = SILENCE
    covers_game = True
    """The game in hand is out of sight, and its clock stops."""
    is_drawing = False
    """The player is choosing a card to draw."""
    is_paused = False

    @property
    @abstractmethod
    def history(self) -> History: ...

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def place(self) -> int:
        """How far it has got."""
        return self.history.cursor

    @property
    def is_promised(self) -> bool:
        """Its deal was offered as winnable."""
        return False

    @property
    @abstractmethod
    def heading(self) -> Heading: ...

    @property
    def placard(self) -> Placard:
        return Placard()

    @property
    def address(self) -> str | None:
        """Its link. Without one, the address is that of what lies beneath it."""
        return None

    @abstractmethod
    def offers(self) -> Offers:
        """Each does something that can be seen, and to nothing that is out of sight."""

    def saved(self) -> dict[str, Any]:
        """What `restoring` needs to bring it back after a reload."""
        return {}

    def resume(self) -> None:  # noqa: B027
        """It has come to the top of the table, for the first time or again."""

    def end(self) -> None:  # noqa: B027
        """It has left the table for good."""
