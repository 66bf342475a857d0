"""Words as values. What is said stays a `Message` until it is shown, in some `Language`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from typing import Protocol, TypeAlias


class Named(Protocol):
    """A card or a game. A page may draw it; anywhere else its label stands for it."""

    @property
    def label(self) -> str: ...


Argument: TypeAlias = (
    "int | float | date | timedelta | str | Named | Message | tuple[Argument, ...]"
)
"""A count, a share, a day, a time taken, text to be left as it is, a card or a game, a move's
label or a fault's cause, or a list."""

Part: TypeAlias = "str | Named"

_SLOT = re.compile(r"\{(\w+)(?::(\w+))?\}")
_MONTHS = "January February March April May June July August September October November December"
_WEEKDAYS = "Mon Tue Wed Thu Fri Sat Sun"


class Sentence:
    """One thing that can be said. Its id is where it is declared: `Refusal.COVERED`.

    A slot is `{name}`. A list may be `{name:or}`, a day `{name:month}` or `{name:weekday}`, and a
    cause that opens the sentence `{name:first}`. The slot `count` chooses between
    `english` and `plural`.
    """

    __slots__ = ("_home", "english", "id", "plural")

    def __init__(self, english: str, plural: str | None = None) -> None:
        self.english, self.plural = english, plural

    def __set_name__(self, topic: type, name: str) -> None:
        self.id, self._home = f"{topic.__name__}.{name}", (topic, name)

    def __call__(self, **arguments: Argument) -> Message:
        return Message(self, arguments)

    def __reduce__(self) -> tuple[object, tuple[type, str]]:
        # It crosses from the worker as its id.
        return getattr, self._home

    def __repr__(self) -> str:
        return self.id


class Message:
    """A sentence with its slots filled. `str` gives it in English."""

    __slots__ = ("arguments", "sentence")

    def __init__(self, sentence: Sentence, arguments: dict[str, Argument]) -> None:
        self.sentence, self.arguments = sentence, arguments

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Message)
            and self.sentence is other.sentence
            and self.arguments == other.arguments
        )

    def __hash__(self) -> int:
        return hash((self.sentence, frozenset(self.arguments.items())))

    def __str__(self) -> str:
        return ENGLISH.text(self)

    def __repr__(self) -> str:
        return f"{self.sentence}({self.arguments})"


class Language:
    """Puts messages into words. This one is English."""

    def text(self, message: Message) -> str:
        return "".join(p if isinstance(p, str) else p.label for p in self.parts(message))

    def parts(self, message: Message) -> Iterator[Part]:
        arguments = message.arguments
        count = arguments.get("count")
        slots, end = _parsed(self.template(message.sentence, count if type(count) is int else 1))
        for text, name, style in slots:
            if text:
                yield text
            yield from self._filled(arguments[name], style)
        yield end

    def template(self, sentence: Sentence, count: int) -> str:
        return sentence.plural if sentence.plural and count != 1 else sentence.english

    def number(self, number: float) -> str:
        """A count, or a share as a percentage."""
        return f"{number:,}" if isinstance(number, int) else f"{number:.0%}"

    def day(self, day: date, style: str | None) -> str:
        """With its month in letters, so that nobody can read it as another date."""
        if style == "weekday":
            return _WEEKDAYS.split()[day.weekday()]
        month = _MONTHS.split()[day.month - 1]
        return f"{month} {day.year}" if style == "month" else f"{day.day} {month[:3]} {day.year}"

    def joints(self, count: int, style: str | None) -> list[str]:
        """What stands between the items of a list."""
        return [*[", "] * (count - 2), f" {style or 'and'} "][: count - 1]

    def named(self, thing: Named) -> Part:
        return thing

    def _filled(self, value: Argument, style: str | None) -> Iterator[Part]:
        if isinstance(value, Message) and style == "first":
            first, *rest = filter(None, self.parts(value))
            yield first[0].upper() + first[1:] if isinstance(first, str) else first
            yield from rest
        elif isinstance(value, Message):
            yield from self.parts(value)
        elif isinstance(value, str):
            yield value
        elif isinstance(value, int | float):
            yield self.number(value)
        elif isinstance(value, date):
            yield self.day(value, style)
        elif isinstance(value, timedelta):
            yield clock(value.total_seconds())
        elif hasattr(value, "label"):
            yield self.named(value)
        else:
            for item, joint in zip(value, [*self.joints(len(value), style), ""], strict=True):
                yield from self._filled(item, None)
                yield joint


ENGLISH = Language()


@cache
def _parsed(template: str) -> tuple[tuple[tuple[str, str, str | None], ...], str]:
    """For each slot, the text before it, its name and its style. Then the text that is left."""
    pieces = _SLOT.split(template)
    return tuple(zip(pieces[::3], pieces[1::3], pieces[2::3], strict=False)), pieces[-1]


class Together:
    TWO = Sentence("{before} {after}")


def together(first: Message, *others: Message) -> Message:
    """Whole sentences, one after another, as one thought."""
    return Together.TWO(before=first, after=together(*others)) if others else first


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    hours = f"{minutes // 60}:{minutes % 60:02}" if minutes >= 60 else minutes
    return f"{hours}:{rest:02}"
