"""The two ends of the line between the page and its worker. Only text can cross it."""

from __future__ import annotations

import pickle
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any, Generic, ParamSpec, TypeVar

from clover.errors import UndecidedError
from clover.slices import in_slices
from clover.tasks import Task

P = ParamSpec("P")
T = TypeVar("T")

Send = Callable[[str], Awaitable[str]]
"""Carries a question to `answer`, wherever that runs."""


class Asker:
    def __init__(self, send: Send) -> None:
        self.send = send


class Question(Generic[P, T]):
    """As an attribute of an `Asker`, it is `work` done at the other end of the line.

    It raises `UndecidedError` where the work runs out of time or room.
    """

    def __init__(self, work: Callable[P, Task[T]], seconds: float = 10) -> None:
        self._work, self._seconds = work, seconds

    def __get__(self, asker: Asker, _: type) -> Callable[P, Coroutine[Any, Any, T]]:
        async def ask(*given: P.args, **named: P.kwargs) -> T:
            text = await asker.send(_write((self._work, given, named, self._seconds)))
            if not text:
                raise UndecidedError
            found: T = _read(text)
            return found

        return ask


async def answer(question: str) -> str:
    """Empty where there is no answer."""
    work, given, named, seconds = _read(question)
    try:
        return _write(await in_slices(work(*given, **named), seconds))
    except (TimeoutError, UndecidedError):
        return ""


# Both ends run the same release, and nothing from outside it is ever on the line.
def _write(value: object) -> str:
    return pickle.dumps(value).hex()


def _read(text: str) -> Any:
    return pickle.loads(bytes.fromhex(text))
