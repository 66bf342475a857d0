from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clover import GAMES, CloverError, deal
from clover.play.links import Link, read_pasted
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
        ("clover-leaf/617/" + "2Ch-" * 100_001, "at most 100,000 moves"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_names_its_fault(text, cause):
    with pytest.raises(CloverError, match=cause):
        Link.parse(text)


def test_a_paste_is_a_position_or_a_link():
    position = deal("clover-leaf", 617)
    assert read_pasted(str(position)) == Link(position, None)
    assert read_pasted(" https://example.org/#clover-leaf/617\n") == Link(position, 617)


@given(mangled(SHARED) | mangled(str(Link(deal("midnight-clover", 1), None))) | st.text())
def test_any_text_gives_a_link_or_a_named_error(text):
    try:
        link = Link.parse(text)
    except CloverError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert Link.parse(str(link)) == link
