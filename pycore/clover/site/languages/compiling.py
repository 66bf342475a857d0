"""A catalogue as the file that the page fetches."""

from __future__ import annotations

import gettext
import json
from collections.abc import Iterable

from babel.lists import format_list
from babel.messages.catalog import Catalog

from clover.cards import DECK
from clover.messages import Language, Message, Named, Part, Sentence
from clover.rules import Rules
from clover.site import figures
from clover.site.languages.catalogues import forms
from clover.site.languages.sources import PAGE, sentences
from clover.words.start import Own

_SOME_OF_EACH_FORM = *range(1, 200), 0, 10**6


class Translation(Language):
    """For what the build puts into words. An entry that is missing stays in English."""

    def __init__(self, catalog: Catalog) -> None:
        assert catalog.locale
        self._locale = catalog.locale
        entries = [entry for entry in catalog if entry.id and all(forms(entry)) and not entry.fuzzy]
        self.page = {str(each.id): forms(each)[0] for each in entries if each.context == PAGE}
        # gettext numbers a language's plural forms, and the browser names them.
        index = gettext.c2py(catalog.plural_expr)
        named = {self._locale.plural_form(n): index(n) for n in reversed(_SOME_OF_EACH_FORM)}
        self.sentences: dict[str, str | dict[str, str]] = {
            str(entry.context): {name: forms(entry)[n] for name, n in named.items()}
            if entry.pluralizable
            else forms(entry)[0]
            for entry in entries
            if entry.context != PAGE
        }

    def template(self, sentence: Sentence, count: int) -> str:
        found = self.sentences.get(sentence.id) or super().template(sentence, count)
        return found if isinstance(found, str) else found[self._locale.plural_form(count)]

    def joints(self, count: int, style: str | None) -> list[str]:
        listed = format_list(["\0"] * count, "or" if style == "or" else "standard", self._locale)
        return listed.split("\0")[1:-1]

    def named(self, thing: Named) -> Part:
        return self.page.get(thing.label, thing.label) if isinstance(thing, Rules) else thing


def file_of(language: Translation, in_page: Iterable[Message]) -> bytes:
    """`in_page` are the messages that the build has put into the English page."""
    plain = [each() for each in sentences() if "{" not in each.english and not each.plural]
    said = *reversed(plain), *in_page, *(card.aloud for card in DECK)
    page = {str(each): language.text(each) for each in said if each.sentence not in sentences(Own)}
    parts = {
        "sentences": language.sentences,
        "page": page | language.page,
        "figures": figures.by_id(language),
    }
    return json.dumps(parts, ensure_ascii=False, separators=(",", ":")).encode()
