"""A piece of a board's text, and where a fault in it should point."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from clover.errors import NotationError
from clover.messages import Message, Sentence
from clover.words.reading import Where


class Line(NamedTuple):
    number: int
    text: str
    where: Sentence = Where.LINE
    """JSON has no lines worth counting, so there a fan is the place."""

    def fault(self, cause: Message | str) -> NotationError:
        return NotationError(self.where(number=self.number, cause=cause))

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except NotationError as error:
            raise self.fault(error.cause) from None
