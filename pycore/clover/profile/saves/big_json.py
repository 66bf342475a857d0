"""Reads a JSON object whose lists are long, an item at a time, so that the page never stalls."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from typing import Any

from clover.tasks import Task

_SPACE = re.compile(r"[ \t\r\n]*")


def read_object(text: str, report: Callable[[float], None]) -> Task[dict[str, Any]]:
    """Raises `ValueError` or `RecursionError`, as `json.loads` does."""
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
        found, at = decoder.raw_decode(text, at)
        return found

    def need(mark: str) -> None:
        if not take(mark):
            raise ValueError(f"expected {mark}")

    document: dict[str, Any] = {}
    need("{")
    while not take("}"):
        if document:
            need(",")
        name = str(value())
        need(":")
        if not take("["):
            document[name] = value()
            continue
        document[name] = items = list[Any]()
        while not take("]"):
            if items:
                need(",")
            items.append(value())
            report(at / len(text))
            yield
    if text[at:].strip():
        raise ValueError("text follows the object")
    return document
