"""A language in which no Latin letter is left, and every word is 40% longer."""

import math
import re
from functools import cache

from babel.messages.catalog import Catalog

from clover.site import page
from clover.site.languages import sources

_LETTERS = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "åƀçđéƒğħïĵķłɱñöþǫřšţüṽŵẋýžÅßÇĐÉḞĞĦÏĴĶŁṀÑÖÞǪŘŠŢÜṼŴẊÝŽ",
)


@cache
def template():
    return sources.template(page.english())


def disguised(text):
    def word(match):
        if match[0].startswith("{"):
            return match[0]
        return (match[0] * 2)[: math.floor(len(match[0]) * 1.4 + 0.5)].translate(_LETTERS)

    return re.sub(r"\{.*?\}|[A-Za-z]+", word, text)


def catalogue():
    """It stands in for Russian, so that dates and lists have no Latin letter either."""
    made = Catalog("ru")
    for entry in filter(lambda each: each.id, template()):
        is_own = entry.context.startswith("Own.")
        said = (
            tuple(map(disguised, (*entry.id, entry.id[1])))
            if entry.pluralizable
            else disguised(entry.id)
        )
        made.add(entry.id, entry.id if is_own else said, context=entry.context)
    return made
