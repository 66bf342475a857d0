"""All that the page says: the coach's place under the table, notices, and the screen reader."""

from __future__ import annotations

import asyncio

from clover.activities.actions import Action
from clover.activities.advice import SILENCE, THINKING, Advice
from clover.messages import Message
from clover.words.page import Panel
from ui import dom, words

_FLASH_SECONDS = 3.0


class Voice:
    def __init__(self) -> None:
        self._advice, self._page = SILENCE, 0
        self._is_lasting = False
        """The advice sets a task, so it goes round and cannot be dismissed."""
        self._shown: object = None
        self._flash: asyncio.TimerHandle | None = None
        self._asides: list[Message] = []
        self._notices: list[tuple[Message, Action | None]] = []
        self._unspoken: list[Message] = []

    def advise(self, advice: Advice, is_lasting: bool) -> None:
        """Show advice until the next replaces it. Fuller advice keeps the page that is open."""
        old, self._advice, self._is_lasting = self._advice, advice, is_lasting
        if advice.thoughts[: self._page + 1] != old.thoughts[: self._page + 1]:
            self._page = 0
        if advice.verdict != THINKING:
            heard = () if old.verdict == THINKING else old.thoughts
            self.announce(*(thought for thought in advice.thoughts if thought not in heard))
        self._end_flash()

    def turn_page(self) -> bool:
        """False when there was none to turn to."""
        if not self._flash:
            if self._page + 1 >= len(self._advice.thoughts) and not self._is_lasting:
                return False
            self._page = (self._page + 1) % max(len(self._advice.thoughts), 1)
        self._end_flash()
        return True

    def flash(self, message: Message) -> None:
        """Say something for a moment, in place of the advice."""
        if self._flash:
            self._flash.cancel()
        self._flash = dom.later(_FLASH_SECONDS, self._end_flash)
        self._show((message,), 0, "", goes_round=False)
        self.announce(message)

    def aside(self, message: Message) -> None:
        """Say something when the coach is next silent."""
        self._asides.append(message)
        if not self._flash:
            self._end_flash()

    def notice(self, message: Message, remedy: Action | None = None) -> None:
        """Say something that stays until the player has dismissed it."""
        if (message, remedy) not in self._notices:
            self._notices.append((message, remedy))
            dom.by_id("alerts").textContent = words.aloud(message)
            self._show_notice()

    def dismiss_notice(self) -> None:
        del self._notices[-1:]
        self._show_notice()

    def announce(self, *messages: Message) -> None:
        """Tell a screen reader. What is said in one turn of the event loop is said together."""
        if messages and not self._unspoken:
            dom.later(0, self._speak)
        self._unspoken += messages

    def _speak(self) -> None:
        # A new node, so that the same words twice are spoken twice.
        dom.by_id("spoken").replaceChildren(dom.make("span", words.aloud(*self._unspoken)))
        self._unspoken = []

    def _end_flash(self) -> None:
        if self._flash:
            self._flash.cancel()
            self._flash = None
        advice = self._advice
        if self._asides and not (advice.thoughts or self._is_lasting):
            self.flash(self._asides.pop(0))
        else:
            self._show(advice.thoughts, self._page, advice.verdict, self._is_lasting)

    def _show(
        self, thoughts: tuple[Message, ...], page: int, verdict: str, goes_round: bool
    ) -> None:
        if (shown := (thoughts, page, verdict, goes_round)) == self._shown:
            return
        self._shown, message, more = shown, dom.by_id("message"), dom.by_id("more")
        lines = [dom.make("span", thought, " ") for thought in thoughts]
        for number, line in enumerate(lines):
            line.hidden = number != page
        message.replaceChildren(*lines)
        message.setAttribute("data-verdict", str(verdict))
        if not thoughts:
            return
        is_last, count = page + 1 == len(thoughts), len(thoughts)
        more.hidden = verdict == THINKING or (goes_round and count == 1)
        closes = is_last and not goes_round
        more.dataset.page = "" if closes else f"{page + 1}/{count}"
        name = Panel.DISMISS() if closes else Panel.NEXT_THOUGHT(number=page + 1, total=count)
        dom.set_attribute(more, "aria-label", name)

    def _show_notice(self) -> None:
        dom.by_id("notice").hidden = not self._notices
        if self._notices:
            message, remedy = self._notices[-1]
            dom.write("notice-text", message)
            for action in (Action.RELOAD, Action.EXPORT, Action.INSTALL):
                dom.by_id(f"notice-{action}").hidden = action is not remedy
