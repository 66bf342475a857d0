"""Reads the catalogues, finds their faults, and brings them up to date with the English."""

from __future__ import annotations

import copy
import gettext
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.catalog import Message as Entry
from babel.messages.pofile import read_po, write_po

from clover.site.languages.sources import PAGE
from clover.site.tools import WEB

FOLDER = WEB / "languages"

_HEADER = r"""msgid ""
msgstr ""
"Language: {tag}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {forms}\n"

"""


def read_all() -> dict[str, Catalog]:
    """By language tag, which is the file's name."""
    return {path.stem: read(path) for path in sorted(FOLDER.glob("*.po"))}


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, locale=path.stem.replace("-", "_"), abort_invalid=True)


def update(path: Path, template: Catalog) -> None:
    """A text that has changed keeps its old translation, marked as fuzzy until it is looked at."""
    catalog = read(path) if path.exists() else Catalog(path.stem.replace("-", "_"))
    old = {entry.context: entry for entry in catalog if entry.id}
    # Babel takes new entries as they are, and the next language must not inherit this one's words.
    catalog.update(copy.deepcopy(template), no_fuzzy_matching=True)
    for entry in catalog:
        before = old.get(entry.context) if entry.context != PAGE else None
        is_reworded = before and before.pluralizable == entry.pluralizable and any(forms(before))
        if entry.id and before and is_reworded and not any(forms(entry)):
            entry.string = before.string
            entry.flags.add("fuzzy")
        entry.flags -= {"python-format", "python-brace-format"}
    with path.open("wb") as file:
        # Babel's own header has dates, and names to be filled in.
        file.write(_HEADER.format(tag=catalog.locale, forms=catalog.plural_forms).encode())
        write_po(file, catalog, width=100, omit_header=True, ignore_obsolete=True)


def faults(catalog: Catalog, template: Catalog) -> Iterator[str]:
    """Entries that are missing or stale, or whose slots are not those of the English."""
    wanted = {(entry.context, entry.id): entry for entry in template if entry.id}
    found = {(entry.context, entry.id): entry for entry in catalog if entry.id}
    index = gettext.c2py(catalog.plural_expr)
    only_one = {index(1)} - set(map(index, range(2, 200)))
    for key in found.keys() - wanted.keys():
        yield f"stale: {key}"
    for key, source in wanted.items():
        entry = found.get(key)
        count = catalog.num_plurals if source.pluralizable else 1
        if entry is None or len(forms(entry)) != count or not all(forms(entry)):
            yield f"missing: {key}"
        elif entry.fuzzy:
            yield f"stale: {key}"
        elif not _has_slots(entry, only_one):
            yield f"other slots: {key}"


def forms(entry: Entry) -> tuple[str, ...]:
    return (entry.string or "",) if isinstance(entry.string, str | None) else tuple(entry.string)


def _has_slots(entry: Entry, only_one: set[int]) -> bool:
    """A plural form that serves only for one may spell that out."""
    english = _slots(entry.id if isinstance(entry.id, str) else " ".join(entry.id))
    return all(
        _slots(form)
        in (english, english - {"count"} if entry.pluralizable and n in only_one else english)
        for n, form in enumerate(forms(entry))
    )


def _slots(text: str) -> set[str]:
    # Only the language knows whether a cause opens its sentence.
    return {slot.removesuffix(":first") for slot in re.findall(r"\{([^}]*)\}", text)}
