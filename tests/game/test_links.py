from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clover import GAMES, CloverError, deal
from clover.game.links import Link
from clover.messages import Message
from fuzz import mangled
from positions import wander

SHARED = "clover-leaf/617/2Ch-2Sh"


@pytest.mark.parametrize("game", GAMES)
def test_links_round_trip(game):
    start = deal(game, 10**20)
    moves, positions = zip(*wander(start, seed=2, length=60), strict=True)
    for link in (Link(start, 10**20), Link(start, 10**20, moves), Link(positions[-1], None)):
        assert Link.parse(str(link)) == link


@pytest.mark.parametrize(
    "text",
    [
        f"#{SHARED}.",
        f"#{SHARED}).",
        f"#{SHARED}/",
        "#" + quote(SHARED, safe=""),
        quote(quote(SHARED, safe="")),
        f"https://example.org/clover/#{SHARED}",
        "#Clover%20Leaf/%23617/2c>home,2s%3Ehome",
    ],
)
def test_a_link_survives_a_chat_app(text):
    assert str(Link.parse(text)) == SHARED


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("klondike/1", "unknown game"),
        ("clover-leaf/0", "no deal '0'"),
        ("clover-leaf/617/2Ch-2Ch", "move 2: 2♣ is already home"),
        ("clover-leaf/617/2C", "move 1: '2C' is not a move"),
        ("clover-leaf/fans-2C", "^Clover Leaf has 16 fans"),
        (f"trefoil/fans-KC-KC{'-0' * 14}", "^KC appears twice$"),
        (f"trefoil/fans-KC-JC{'-0' * 14}", "^missing cards.*: QC$"),
        (f"trefoil/fans-KC{'-0' * 15}-drawn", "^Trefoil has no draw"),
        (f"trefoil/fans-KC{'-0' * 15}-redeals3", "^0 to 2 redeals"),
        (str(Link(deal("trefoil", 1), None)).replace("-", "-AC", 1), "^AC is in a fan"),
        ("#Big Fan/2", "unknown game 'Big Fan'"),
        ("#fan/2 3", "not a whole number"),
        ("#fan/5945…", "cut short"),
        ("#clover-leaf/617/2Ch-6C1...", "cut short"),
        ("#trefoil/2/2Sh-", "cut short"),
        ("#trefoil/2/2Sh?r", "cut short or broken at '.r'"),
        ("#trefoil/2/2Sh/r", "'2Sh/r' is not a move"),
        ("clover-leaf/617/" + "2Ch-" * 100_001, "at most 100,000 moves"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_its_fault(text, cause):
    with pytest.raises(CloverError, match=cause) as caught:
        Link.parse(text)
    assert isinstance(caught.value.cause, Message)


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("#Box Fan/2", "box-fan/2"),
        ("#box+fan/2", "box-fan/2"),
        ("#BoxFan/2", "box-fan/2"),
        ("#box–fan/1 000", "box-fan/1000"),
        ("#trefoil/2/2Sh–r", "trefoil/2/2Sh-r"),
        ("#trefoil/2/2Sh — r", "trefoil/2/2Sh-r"),
        ("#trefoil/2/2♠\ufe0fh, redeal", "trefoil/2/2Sh-r"),
        ("#trefoil/2/2Sh-\nr", "trefoil/2/2Sh-r"),
        ("#trefoil/2/2Sh%E2%80%93r", "trefoil/2/2Sh-r"),
        ("#fan/59\u200b4503", "fan/594503"),
    ],
)
def test_a_link_is_read_whole(text, link):
    assert str(Link.parse(text)) == link


@pytest.mark.parametrize(
    ("game", "end", "can_draw", "redeals", "number"),
    [
        ("midnight-clover", "", True, 0, None),
        ("midnight-clover", "-drawn", False, 0, None),
        ("trefoil", "", False, 0, None),
        ("trefoil", "-redeals1-deal617", False, 1, 617),
        ("trefoil", "-redeals2", False, 2, None),
    ],
)
def test_a_link_to_a_position_says_all_of_it(game, end, can_draw, redeals, number):
    text = f"{game}/fans-9CKCTCQCJC{'-0' * 15}{end}"
    start = Link.parse(text).start
    assert (start.can_draw, start.redeals, start.deal) == (can_draw, redeals, number)
    assert (start.home, str(Link(start, None))) == ((8, 13, 13, 13), text)


@pytest.mark.parametrize(
    ("notes", "day", "beat"),
    [
        ("day=2026-12-25&beat=71", date(2026, 12, 25), 71),
        ("fbclid=x&amp;beat=71.", None, 71),
        ("day=2026-13-01&beat=-4", None, None),
    ],
)
def test_notes_that_make_no_sense_are_passed_over(notes, day, beat):
    link = Link.parse(f"fan/2?{notes}")
    assert (link.number, link.day, link.beat) == (2, day, beat)


@given(mangled(SHARED) | mangled(str(Link(deal("midnight-clover", 1), None))) | st.text())
def test_any_text_gives_a_link_or_a_named_error(text):
    try:
        link = Link.parse(text)
    except CloverError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert Link.parse(str(link)) == link
