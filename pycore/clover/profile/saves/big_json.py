"""Reads a JSON object whose lists are long, an item at a time, so that the page never stalls."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from typing import Any

from clover.profile.saves.fields import DamagedError
from clover.words.saves import Damage

LIST = object()
"""Stands for a list, whose items follow under the same name."""

_SPACE = re.compile(r"[ \t\r\n]*")


def members(text: str) -> Iterator[tuple[str, Any, float]]:
    """Each name and value, with the share of the text that has been read."""
    decoder, at = json.JSONDecoder(), 0

    def take(mark: str) -> bool:
        nonlocal at
        at = match.end() if (match := _SPACE.match(text, at)) else at
        found = text.startswith(mark, at)
        at += len(mark) * found
        return found

    def value() -> Any:
        nonlocal at
        take("")
        try:
            found, at = decoder.raw_decode(text, at)
        except (ValueError, RecursionError):
            raise DamagedError(Damage.NOT_JSON()) from None
        return found

    def need(mark: str) -> None:
        if not take(mark):
            raise DamagedError(Damage.NOT_JSON())

    def until(end: str) -> Iterator[None]:
        """Once for each item before the closing mark."""
        if not take(end):
            yield
            while not take(end):
                need(",")
                yield

    need("{")
    for _ in until("}"):
        name = str(value())
        need(":")
        is_list = take("[")
        yield name, LIST if is_list else value(), at / len(text)
        for _ in until("]") if is_list else ():
            yield name, value(), at / len(text)
    if text[at:].strip():
        raise DamagedError(Damage.NOT_JSON())
