"""Everything the page says: the bar under the table, notices, and the screen reader."""

from __future__ import annotations

import asyncio

from clover.play.actions import Action
from clover.play.coaching.advice import THINKING, Advice
from ui import dom

_FLASH_SECONDS = 3.0
_BUTTONS = {
    Action.NEW: "another",
    Action.REWIND: "rewind",
    Action.PAUSE: "pause",
    Action.STEP: "step",
}


class Messages:
    def __init__(self) -> None:
        self._advice = Advice()
        self._shown: tuple[str, str] | None = None
        # The first paint may have offered the lesson.
        self._offers: tuple[Action, ...] = (Action.LESSON,)
        self._mode = ""
        self._is_staged = False
        self._flash: asyncio.TimerHandle | None = None
        self._asides: list[str] = []
        self._notices: list[tuple[str, bool]] = []
        self._spoken = ""

    def advise(self, advice: Advice, is_staged: bool) -> None:
        """Show advice until the next replaces it."""
        heard = [] if self._advice.verdict == THINKING else self._advice.text.split("\n")
        self._advice, self._is_staged = advice, is_staged
        if advice.verdict != THINKING:
            self.announce(" ".join(line for line in advice.text.split("\n") if line not in heard))
        for offer in {*self._offers} ^ {*advice.offers}:
            dom.by_id(_BUTTONS.get(offer, f"offer-{offer}")).hidden = offer not in advice.offers
        self._offers = advice.offers
        self._end_flash()

    def flash(self, text: str, seconds: float = _FLASH_SECONDS) -> None:
        """Say something for a moment, in place of the advice."""
        if self._flash:
            self._flash.cancel()
        self._flash = dom.later(seconds, self._end_flash)
        self._show(text, "", "roomy" if self._advice_mode() == "roomy" else "")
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
        if text and not self._spoken:
            dom.later(0, self._speak)
        self._spoken += text and f"{text} "

    def _speak(self) -> None:
        # A new node, so that the same words twice are spoken twice.
        dom.by_id("spoken").replaceChildren(dom.make("span", dom.spoken(self._spoken.strip())))
        self._spoken = ""

    def _advice_mode(self) -> str:
        """A short message lies over the deal's name. A long one takes room from the table."""
        advice = self._advice
        length = advice.text.count("\n") + 1 + len(advice.offers)
        if self._is_staged or length > 3 or (advice.offers and length > 2):
            return "roomy"
        return "brief" if advice.is_brief else "tight" if length == 3 else ""

    def _end_flash(self) -> None:
        if self._flash:
            self._flash.cancel()
            self._flash = None
        if self._asides and not (self._advice.text or self._is_staged):
            self.flash(self._asides.pop(0))
        else:
            self._show(self._advice.text, self._advice.verdict, self._advice_mode())

    def _show(self, text: str, verdict: str, mode: str) -> None:
        if mode != self._mode:
            self._mode = mode
            dom.set_attribute(dom.by_id("main"), "data-bar", mode or None)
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
