from datetime import date
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clover import GAMES, CloverError, deal
from clover.game.links import Link, game_named, link_in, read_pasted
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


@pytest.mark.parametrize(
    "message",
    [
        "Try this: https://example.org/clover/#{}. Good luck!",
        "Hi\n\n[my game](https://example.org/#{})\n\nSent from\nmy phone",
        "<https://example.org/#{}>",
        "I am a #fan of this: https://example.org/#{}",
        "For any fan/player: #{} 🍀",
        "“{}”",
    ],
)
def test_a_link_is_found_inside_a_message(message):
    assert str(read_pasted(message.format(SHARED))) == SHARED


@pytest.mark.parametrize(
    "text", ["#midnight-clover", "Midnight Clover", "Play https://example.org/#midnight-clover!"]
)
def test_a_paste_may_name_just_a_game(text):
    assert game_named(link_in(text)) == GAMES["midnight-clover"]


@pytest.mark.parametrize("text", ["https://example.org/clover/", "example.org/clover/#"])
def test_a_bare_address_is_said_to_name_no_deal(text):
    with pytest.raises(CloverError, match="names no deal"):
        read_pasted(text)


@pytest.mark.parametrize("remark", ["# from clover-leaf/617", "Stuck in #clover-leaf/617", "#fan"])
def test_a_board_is_not_mistaken_for_the_link_that_it_mentions(remark):
    position = deal("clover-leaf", 617).play("2C>home")
    assert read_pasted(f"{remark}\n{position}") == Link(position, None)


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
        link = read_pasted(text)
    except CloverError as error:
        assert len(str(error).splitlines()) == 1
    else:
        assert Link.parse(str(link)) == link
