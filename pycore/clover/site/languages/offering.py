"""What every page carries of every language: its name, its letters, and its words for a failure."""

from __future__ import annotations

import html
import json
from collections.abc import Mapping

from clover.messages import ENGLISH, Language
from clover.site.art.glyphs import LETTERS
from clover.site.languages.sources import sentences
from clover.words.start import Own, Start


def file_name(tag: str) -> str:
    return f"language-{tag}.json"


def manifest_name(tag: str) -> str:
    return f"manifest-{tag}.webmanifest"


def blanks(translations: Mapping[str, Language], app: str) -> dict[str, str]:
    """The values that the page's HTML asks for."""
    every = {"en": ENGLISH, **translations}
    known = {tag: _first_words(language) for tag, language in every.items()}
    for tag in translations:
        known[tag] |= {"file": f"{app}/{file_name(tag)}", "manifest": manifest_name(tag)}
    names = {tag: html.escape(language.text(Own.NAME())) for tag, language in every.items()}
    return {
        "languages": json.dumps(known, ensure_ascii=False).replace("<", "\\u003c"),
        "language-options": "".join(
            f'<option value="{tag}" lang="{tag}" translate="no">{name}</option>'
            for tag, name in names.items()
        ),
        # With no script, nothing can tell which of them the reader wants.
        "no-javascript": "".join(
            f'<p lang="{tag}">{html.escape(language.text(Start.NO_JAVASCRIPT()))}</p>'
            for tag, language in every.items()
        ),
    }


def _first_words(language: Language) -> dict[str, object]:
    usual = Own.ACE, Own.JACK, Own.QUEEN, Own.KING
    letters = {each.english: language.text(each()) for each in usual}
    own = letters if any(old != new for old, new in letters.items()) else {}
    said = {each.id.partition(".")[2]: language.template(each, 1) for each in sentences(Start)}
    glyphs = {old: _glyph(new) for old, new in own.items() if old != new}
    return {"start": said, "letters": own, "glyphs": glyphs}


def _glyph(letter: str) -> str:
    if letter in LETTERS:
        return f'<path d="{LETTERS[letter]}"/>'
    look = 'y="92" font-size="110" stroke="none" fill="currentColor"'
    return f"<text {look}>{html.escape(letter)}</text>"
