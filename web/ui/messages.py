"""Everything the page says: the bar under the table, notices above it, and the screen reader."""

from __future__ import annotations

import asyncio

from clover.play.coach import Advice
from ui import dom

_FLASH_SECONDS = 3.0


class Messages:
    def __init__(self) -> None:
        self.advice = Advice()
        self._shown = "", ""
        self._flash: asyncio.TimerHandle | None = None
        self._asides: list[str] = []
        self._notices: list[tuple[str, bool]] = []
        self._spoken = ""

    def advise(self, advice: Advice) -> None:
        """Show advice until the next replaces it."""
        news = advice.text.removeprefix(self.advice.text) or advice.text
        self.advice = advice
        dom.by_id("rewind").hidden = advice.mistake is None
        dom.by_id("another").hidden = not advice.hopeless
        if advice.text and advice.verdict != "thinking":
            self.announce(news)
        self._end_flash()

    def flash(self, text: str) -> None:
        """Say something for a moment, in place of the advice."""
        if self._flash:
            self._flash.cancel()
        self._flash = dom.later(_FLASH_SECONDS, self._end_flash)
        self._show(text, "")
        self.announce(text)

    def aside(self, text: str) -> None:
        """Say something when the bar is next free."""
        self._asides.append(text)
        if not self._flash:
            self._end_flash()

    def notice(self, text: str, offer_reload: bool = False) -> None:
        """Say something that stays until the player has dismissed it."""
        if (text, offer_reload) not in self._notices:
            self._notices.append((text, offer_reload))
            dom.by_id("alerts").textContent = dom.spoken(text)
            self._show_notice()

    def dismiss(self) -> None:
        del self._notices[-1:]
        self._show_notice()

    def announce(self, text: str) -> None:
        """Tell a screen reader. What is said in one turn of the event loop is said together."""
        if not self._spoken:
            dom.later(0, self._speak)
        self._spoken += f"{text} "

    def _speak(self) -> None:
        # A new node, so that the same words twice are spoken twice.
        dom.by_id("spoken").replaceChildren(dom.make("span", dom.spoken(self._spoken.strip())))
        self._spoken = ""

    def _end_flash(self) -> None:
        if self._flash:
            self._flash.cancel()
            self._flash = None
        if self._asides and not self.advice.text:
            self.flash(self._asides.pop(0))
        else:
            self._show(self.advice.text, self.advice.verdict)

    def _show(self, text: str, verdict: str) -> None:
        if (text, verdict) != self._shown:
            self._shown = text, verdict
            dom.by_id("message").replaceChildren(*dom.with_suits(text))
            dom.by_id("message").setAttribute("data-verdict", str(verdict))

    def _show_notice(self) -> None:
        dom.by_id("notice").hidden = not self._notices
        if self._notices:
            text, offer_reload = self._notices[-1]
            dom.by_id("notice-text").replaceChildren(*dom.with_suits(text))
            dom.by_id("notice-reload").hidden = not offer_reload
