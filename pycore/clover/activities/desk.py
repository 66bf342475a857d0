"""What is on the table: the game at the bottom, and whatever has been laid over it."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Coroutine
from contextlib import AbstractContextManager
from functools import cached_property
from typing import TYPE_CHECKING, Any, Protocol

from clover.activities.actions import Action, Offers
from clover.activities.activity import Activity
from clover.activities.advice import SILENCE, THINKING, UNDECIDED, Advice
from clover.activities.prompts import Prompt
from clover.errors import UndecidedError
from clover.messages import Message
from clover.position import Position
from clover.profile.changes import Change, Changed, Listener
from clover.profile.session import Session

if TYPE_CHECKING:
    from clover.worker.memory import Memory


class Page(Protocol):
    """What the activities need of whatever shows them."""

    @property
    def site(self) -> str: ...
    @property
    def is_keyed(self) -> bool:
        """Whether the player last used the keyboard."""

    def spawn(self, work: Awaitable[Any]) -> asyncio.Future[Any]: ...
    async def send(self, question: str) -> str: ...
    async def ask(self, prompt: Prompt) -> int:
        """The index of the choice made. Closing the prompt is the first, and harmless, one."""

    def working(self, label: Message) -> AbstractContextManager[None]: ...
    def notice(self, message: Message) -> None: ...
    def share(self, message: Message) -> None: ...
    def copy(self, text: str) -> None: ...
    def open_fan(self, index: int, to_draw: bool) -> None: ...
    def open_summary(self) -> None: ...


class Desk:
    def __init__(self, session: Session, page: Page) -> None:
        self.session, self.page = session, page
        self.stack: list[Activity] = []
        self.doors: Offers = {}
        self.listeners: list[Listener] = []
        self.thought: asyncio.Future[Any] | None = None
        """The one piece of work about the table. Any change to the table ends it."""
        self.is_untouched = True
        """The player has yet to do anything on this visit."""
        session.listeners.append(self._heard)

    @cached_property
    def solver(self) -> Memory:
        # It loads with the first question: a first move needs none.
        from clover.worker.memory import Memory
        from clover.worker.questions import Questions

        return Memory(Questions(self.page.send))

    @property
    def top(self) -> Activity:
        return self.stack[-1]

    @property
    def is_game(self) -> bool:
        """Whether nothing lies over the game."""
        return len(self.stack) == 1

    @property
    def position(self) -> Position:
        return self.top.position

    @property
    def advice(self) -> Advice:
        return self.top.advice

    @property
    def address(self) -> str:
        return next(filter(None, (each.address for each in reversed(self.stack))))

    def offers(self) -> Offers:
        leaving: Offers = {} if self.is_game else {Action.LEAVE: lambda _: self.leave()}
        return self.doors | leaving | self.top.offers()

    def act(self, action: Action, value: str = "") -> None:
        """One that is not on offer is passed over."""
        self.is_untouched = False
        if (handler := self.offers().get(action)) and asyncio.iscoroutine(work := handler(value)):
            self.page.spawn(work)

    # Speaking

    def advise(self, advice: Advice) -> None:
        self.top.advice = advice
        self.tell(Changed(Change.ADVICE))

    def hush(self) -> None:
        self.stop_thinking()
        self.advise(SILENCE)

    def think(self, work: Coroutine[Any, Any, None]) -> None:
        async def attempt() -> None:
            try:
                await work
            except UndecidedError:
                self.advise(UNDECIDED)

        self.stop_thinking()
        self.thought = self.page.spawn(attempt())
        # A thought may be cancelled before it has begun.
        self.thought.add_done_callback(lambda _: work.close())

    def stop_thinking(self) -> None:
        thought, self.thought = self.thought, None
        if thought and thought is not _running():
            thought.cancel()
        if self.advice.verdict == THINKING:
            self.top.advice = SILENCE

    def tell(self, changed: Changed) -> None:
        for listener in self.listeners:
            listener(changed)

    # Coming and going

    def enter(self, activity: Activity, on_top: bool = False) -> None:
        """`on_top` keeps what is there now, to come back to."""
        self._keep(len(self.stack) if on_top else 1)
        self.stack.append(activity)
        self.moved(Changed(Change.ACTIVITY), keep_advice=True)

    def leave(self, depth: int | None = None) -> None:
        """Take off the top activity, or all but so many of those over the game."""
        count = len(self.stack) - 1 if depth is None else depth + 1
        if 0 < count < len(self.stack):
            self._keep(count)
            self.moved(Changed(Change.ACTIVITY), keep_advice=True)

    def moved(self, changed: Changed, keep_advice: bool = False) -> None:
        """The table has changed, so nothing that was being worked out for it is wanted."""
        self.stop_thinking()
        top = self.top
        top.is_drawing = False
        if not keep_advice:
            top.advice = SILENCE
        if changed.kind & Change.ACTIVITY:
            self.session.set_away(top.covers_game)
        self.tell(changed._replace(kind=changed.kind | Change.ADVICE))
        top.resume()

    def _keep(self, count: int) -> None:
        self.stop_thinking()
        while len(self.stack) > count:
            self.stack.pop().end()

    def _heard(self, changed: Changed) -> None:
        kind = changed.kind
        if not kind & Change.TABLE:
            self.tell(changed)
            return
        self.stack[0].advice = SILENCE
        if self.is_game or (kind & Change.MOVE and not self.top.covers_game):
            self.moved(changed)
        elif kind & Change.ELSEWHERE and self.top.covers_game:
            self.tell(Changed(Change.SHELF))
        else:
            self._keep(1)
            self.moved(changed._replace(kind=kind | Change.ACTIVITY))


def _running() -> asyncio.Task[Any] | None:
    try:
        return asyncio.current_task()
    except RuntimeError:  # no loop is running
        return None
