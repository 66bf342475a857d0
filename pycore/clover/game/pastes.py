"""What a pasted text holds: a link, alone or in a message; a deal's number; or a board."""

from __future__ import annotations

import re

from clover.deal_numbers import parse_deal_number
from clover.errors import NotationError, quote
from clover.game.drafts import Draft
from clover.game.links import MAX_LENGTH, MOVE, PUNCTUATION, game_named, unescaped
from clover.reader.boards import holds_fans
from clover.reader.words import is_cards
from clover.rules import GAMES, Rules
from clover.words.reading import BadLink, BadText

_SEARCHED = 4000
_MOST_LINKS = 4
_NAME = "|".join(r"[ _+-]*".join(rules.name.split()) for rules in GAMES.values())
_LINK = re.compile(rf"(#|(?<![\w/.-]))({_NAME})(/(?=\S)|(?![\w-]))", re.IGNORECASE)
# A link ends at a space, at what closes a quotation, or at an emoji.
_REST = re.compile(r"""(?:[^\s)\]"<\x80-\U0010ffff]|[♣♠♥♦…０-９]|’(?=\d))*""")
_NUMBER = re.compile(
    rf"(?:({_NAME})[ ,:]*)?(?:(?:deal|game)(?: number| no\.?)?[ :]*)?"
    r"(#? ?(?:ms)?[-−]?\d[\d\s.,'’_-]*?l?)\.?",
    re.IGNORECASE,
)
_ADDRESS = re.compile(r"https?://|www\.|\w\.[a-z]{2,9}/", re.IGNORECASE)


def read_paste(text: str, on_table: Rules) -> str | int | Draft:
    """A link's text, a deal of the game on the table, or a board. Else `NotationError`.

    The link is for `links.game_named`, and if it is not just a game, for `links.reading`.
    """
    if len(text) > MAX_LENGTH:
        raise NotationError(BadText.TOO_LONG())
    # A board's title or comment may name the deal that it came from.
    if not holds_fans(text[:_SEARCHED]):
        plain = unescaped(text).strip()
        if len(plain) < 100 and (match := _NUMBER.fullmatch(plain)):
            rules, number = game_named(match[1] or ""), parse_deal_number(match[2])
            return f"{rules.id}/{number}" if rules else number
        if link := _link_in(plain):
            return link
    return Draft.of(text, on_table)


def check_address(text: str) -> None:
    """Refuses an address that has nothing after its `#`."""
    if _ADDRESS.search(text[:_SEARCHED]) and not re.search("(#|%23).", text[:_SEARCHED]):
        raise NotationError(BadLink.NO_DEAL())


def _link_in(text: str) -> str | None:
    matches = list(_LINK.finditer(text[:_SEARCHED]))
    deals = [match for match in matches if match[3] and _leads_to_a_deal(text, match)]
    if deals:
        first, *others = {_whole(text, match) for match in deals[:_MOST_LINKS]}
        if others:
            raise NotationError(BadLink.SEVERAL())
        return first
    is_one_line = "\n" not in text
    # An unknown game or a bad number: the reader of links will name the fault.
    if is_one_line and re.search(r"#[\w +-]{1,40}/\S|^[a-z][\w-]{2,40}/\S", text[:_SEARCHED]):
        return None if is_cards(text[:_SEARCHED]) else text
    # In a board, `#fan` would be a comment.
    if text.count("\n") < 3 and (marked := [match[2] for match in matches if match[1]]):
        return marked[0]
    if is_one_line:
        check_address(text)
    return text if game_named(text) else None


def _leads_to_a_deal(text: str, match: re.Match[str]) -> bool:
    """Fan is a word too, as in `fan/player`."""
    return bool(re.match(r"(?i)#?(?:ms)?\d|fans-", text[match.end() : match.end() + 5]))


def _whole(text: str, match: re.Match[str]) -> str:
    """The link that begins at the match. Where its end is in doubt, it is refused."""
    rest = _REST.match(text, match.end())
    assert rest
    # In `#Big Fan/2` the game is not Fan.
    before = None if match[1] else re.search(r"#[\w +-]{1,40}$", text[: match.start()])
    link, after = (
        text[before.start() if before else match.start(2) : rest.end()],
        text[rest.end() :],
    )
    words = re.findall(r"[^-/,\s]+", after[:_SEARCHED].rstrip(PUNCTUATION))
    if words and "?" not in link and all(w.isdigit() or MOVE.fullmatch(w) for w in words):
        return link + after
    if after[:1].isspace() and _may_go_on(
        link, (word := after.split(maxsplit=1)[0]).rstrip(PUNCTUATION)
    ):
        raise NotationError(BadLink.CUT(text=quote(word)))
    return link if link.endswith("...") else link.rstrip(PUNCTUATION)


def _may_go_on(link: str, word: str) -> bool:
    """Whether the next word of a message could be more of the link, broken off by a space."""
    if word.isdigit():
        return link[-1].isdigit() and len(word) > 2
    parts = word[:100].split("-")
    return bool(re.fullmatch(r"[-/][\w/-]+", word)) or any(
        # `ash` and `ads` are also English.
        (MOVE.fullmatch(part) and is_cards(part[:2]) and not (part.isalpha() and part[1].islower()))
        or (part and part.isupper() and is_cards(part))
        or re.fullmatch(r"r|drawn|(?:re)?deals?\d+", part)
        for part in parts
    )
