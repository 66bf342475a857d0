"""Deal numbers, as people type them and as other programs print them."""

from __future__ import annotations

import re
from unicodedata import category, normalize

from clover.errors import NotationError, quote
from clover.shuffle import FIRST_LARGE_DEAL
from clover.words.reading import BadNumber, BadText

LAST_DEAL = 10**20

_DIGITS = re.compile(
    r"""[0-9]+ l?
    | [0-9]{1,3} ([,\ '’_]) [0-9]{3} (\1 [0-9]{3})*
    | [1-9][0-9]{0,2} (\. [0-9]{3})+
    # PySolFC shows a long number in fours. Two groups alone could be a range.
    | [0-9]{1,4} ([-–\ ] [0-9]{4}){2,} l?""",
    re.VERBOSE,
)


def parse_deal_number(text: str) -> int:
    """Read `617`, `#617`, `1,000,000`, `1.000.000`, or PySolFC's `#ms617` and `617L`."""
    # Wide digits and thin spaces become plain ones; a superscript does not.
    plain = (c if category(c) == "No" else normalize("NFKC", c) for c in text[:200])
    typed = "".join(plain).strip().lower().removeprefix("#").lstrip()
    digits = typed.removeprefix("ms")
    if len(text) > 200:
        raise NotationError(BadText.TOO_LONG())
    if not typed:
        raise NotationError(BadNumber.MISSING())
    if re.fullmatch(r"[-−–] ?[0-9][0-9,. ]*", digits):
        raise NotationError(BadNumber.OUT_OF_RANGE(text=quote(text)))
    if not _DIGITS.fullmatch(digits):
        raise NotationError(BadNumber.NOT_WHOLE(text=quote(text)))
    number = int(re.sub("[^0-9]", "", digits))
    if not 1 <= number <= LAST_DEAL:
        raise NotationError(BadNumber.OUT_OF_RANGE(text=quote(text)))
    if digits != typed and number >= FIRST_LARGE_DEAL:
        raise NotationError(BadNumber.OTHER_SHUFFLE(text=quote(text), limit=FIRST_LARGE_DEAL))
    return number
