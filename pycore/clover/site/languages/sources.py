"""All the English that there is to translate: the sentences, and the page's own text."""

from __future__ import annotations

import inspect
import pkgutil
from collections import Counter
from collections.abc import Iterator
from html.parser import HTMLParser
from importlib import import_module

from babel.messages.catalog import Catalog

from clover import words
from clover.messages import Sentence, Together

PAGE = "page"
"""The context of a text from the page's HTML. That of a sentence is its id."""
ATTRIBUTES = "aria-label", "alt", "placeholder", "title", "data-note", "data-waiting-for", "content"
"""Those that hold words. The build hands this list to the page's script."""

_FOR_THE_LIBRARY = "knots"
_HELP = "script#help"
"""Holds more HTML, as text."""
_WORDLESS = "script", "style", "svg", "figure", "noscript", "mpy-config"
_VOID = "meta", "link", "input", "br", "img"


def topics() -> Iterator[type]:
    yield Together
    for found in pkgutil.iter_modules(words.__path__):
        if found.name != _FOR_THE_LIBRARY:
            module = import_module(f"{words.__name__}.{found.name}")
            yield from (
                topic
                for topic in vars(module).values()
                if inspect.isclass(topic) and topic.__module__ == module.__name__
            )


def sentences(*among: type) -> list[Sentence]:
    declared = (each for topic in among or topics() for each in vars(topic).values())
    return [each for each in declared if isinstance(each, Sentence)]


def template(page: str) -> Catalog:
    """`page` is the English HTML. A text that is just one of the sentences is translated once."""
    catalog, said = Catalog(), Counter[str]()
    for topic in topics():
        about = [" ".join(topic.__doc__.split())] if topic.__doc__ else []
        for each in sentences(topic):
            key = (each.english, each.plural) if each.plural else each.english
            catalog.add(key, context=each.id, auto_comments=about)
            said[each.english] += 1
            about = []
    reader = _Texts()
    reader.feed(page)
    for text, where in reader.found.items():
        if said[text] != 1:
            catalog.add(text, context=PAGE, auto_comments=[where])
    return catalog


class _Texts(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: dict[str, str] = {}
        """Each with the element that it is in, which tells a translator how much room it has."""
        self._open: list[tuple[str, bool]] = [("", True)]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, (within, has_words) = dict(attrs), self._open[-1]
        where = f"{tag}#{given['id']}" if "id" in given else f"{within.partition(' ')[0]} {tag}"
        has_words = has_words and tag not in _WORDLESS and given.get("translate") != "no"
        is_worded = has_words and (tag != "meta" or given.get("name") == "description")
        for name in ATTRIBUTES if is_worded else ():
            self._note(given.get(name) or "", f"{where} [{name}]")
        if tag not in _VOID:
            self._open.append((where, has_words))

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        where, has_words = self._open[-1]
        if where == _HELP:
            within = _Texts()
            within.feed(data)
            for text, place in within.found.items():
                self._note(text, place)
        elif has_words:
            self._note(data, where)

    def _note(self, text: str, where: str) -> None:
        if sum(map(str.isalpha, text)) > 1:
            self.found.setdefault(text.strip(), where.strip())
