"""The page's language: its sentences from a catalogue, and its grammar from the browser."""

from __future__ import annotations

import contextlib
import json
from datetime import date
from functools import lru_cache
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from clover.messages import Language, Named, Part, Sentence
from clover.profile.settings import Settings
from clover.rules import Rules

_GROUPED = 1000
"""A smaller count is its digits in every language, so an English start has no need of `Intl`."""


class PageLanguage(Language):
    def __init__(self) -> None:
        self._sentences: dict[str, str | dict[str, str]] = {}
        self._names: dict[str, str | None] = {}
        self.letters: dict[str, str] = {}
        """Those that stand on the cards in place of A, J, Q and K."""

    def take(self, words: dict[str, Any]) -> None:
        """What `clover.words` has resolved to. English has no sentences of its own."""
        self._sentences, self._names = words.get("sentences", {}), dict(words.get("names", ()))
        self.letters = words["letters"]

    @property
    def first_weekday(self) -> int:
        """Where a calendar's week begins. Monday is 0."""
        return int(_intl("firstDay")) - 1

    def template(self, sentence: Sentence, count: int) -> str:
        found = self._sentences.get(sentence.id)
        if isinstance(found, dict):
            return found[_intl("plural", count)]
        return found or super().template(sentence, count)

    def number(self, number: float) -> str:
        if isinstance(number, int) and 0 <= number < _GROUPED:
            return str(number)
        return _intl("count" if isinstance(number, int) else "share", number)

    def day(self, day: date, style: str | None) -> str:
        return _intl("day", str(day), style or "day")

    def joints(self, count: int, style: str | None) -> list[str]:
        if not self._sentences:
            return super().joints(count, style)
        return _intl("list", count, style == "or").split("\0")[1:-1]

    def named(self, thing: Named) -> Part:
        return self._names.get(thing.label) or thing if isinstance(thing, Rules) else thing


def is_changed_by(settings: Settings) -> bool:
    """Leaves the choice where the next page can read it before Python starts.

    True if it is not the one that this page was made with, and the next one will be.
    """
    chosen = settings.language_choice
    with contextlib.suppress(JsException):
        if chosen != json.loads(window.JSON.stringify(window.language.chosen)):
            window.localStorage.setItem("clover:language", json.dumps(chosen))
            return True
    return False


@lru_cache(maxsize=512)
def _intl(kind: str, *arguments: object) -> str:
    return str(getattr(window.clover.intl, kind)(*arguments))
