from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clover import GAMES, Card, NotationError, deal
from clover.game.drafts import Draft
from clover.game.links import Link, game_named
from clover.game.pastes import read_paste
from clover.messages import Message
from fuzz import mangled
from positions import table

SHARED = "clover-leaf/617/2Ch-2Sh"
FAN, LEAF, TREFOIL = GAMES["fan"], GAMES["clover-leaf"], GAMES["trefoil"]


def link_of(text):
    found = read_paste(text, FAN)
    return game_named(found) or str(Link.parse(found))


def typed(position, way=1):
    return "\n".join(" ".join(map(str, fan[::way])) for fan in position.fans if fan)


@pytest.mark.parametrize(
    "message",
    [
        " https://example.org/#{}\n",
        "Try this: https://example.org/clover/#{}. Good luck!",
        "Hi\n\n[my game](https://example.org/#{})\n\nSent from\nmy phone",
        "[https://example.org/#{0}](https://example.org/#{0})",
        "<https://example.org/#{}>",
        "I am a #fan of this: https://example.org/#{}",
        "For any fan/player: #{}🍀",
        "#{} as it stands, 2 moves in",
        "“{}”",
    ],
)
def test_a_link_is_found_inside_a_message(message):
    assert link_of(message.format(SHARED)) == SHARED


@pytest.mark.parametrize(
    ("text", "link"),
    [
        ("Try #Box Fan/2 today", "box-fan/2"),
        ("#box-fan/1 000", "box-fan/1000"),
        ("Look: #trefoil/2/2Sh–r, sadly", "trefoil/2/2Sh-r"),
        ("Look: #trefoil/2/2♠h-\nr", "trefoil/2/2Sh-r"),
        ("See https://example.org/%23fan%2F2 now", "fan/2"),
        ("Trefoil #617", "trefoil/617"),
        ("La Belle Lucie, deal 1,000.", "la-belle-lucie/1000"),
    ],
)
def test_none_of_a_link_is_left_behind(text, link):
    assert link_of(text) == link


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Try #Big Fan/2 today", "unknown game 'Big Fan'"),
        ("#klondike/1/" + "AS2-ASh-" * 5000, "unknown game 'klondike'"),
        ("Try #box-fan/1 000 today", "broken at '000'"),
        ("Try #clover-leaf/617/2Ch\n-2Sh today", "broken at '-2Sh'"),
        ("Try #clover-leaf/617/2Ch 7C10 today", "broken at '7C10'"),
        ("Try example.org/#fan/5945… today", "cut short"),
        ("Try example.org/#fan/5945... today", "cut short"),
        ("#fan/2 or #fan/3", "more than one link"),
        ("https://example.org/clover/", "names no deal"),
        ("example.org/clover/#", "names no deal"),
        ("0", "no deal '0'"),
        ("1.5", "not a whole number"),
        ("Hello", "no fans"),
        ("KC QX", "line 1: unknown card 'QX'"),
    ],
    ids=lambda value: value[:30],
)
def test_a_refusal_is_a_message_with_the_cause(text, cause):
    with pytest.raises(NotationError, match=cause) as caught:
        link_of(text)
    assert isinstance(caught.value.cause, Message)


@pytest.mark.parametrize(
    "text", ["#midnight-clover", "Midnight Clover", "Play https://example.org/#midnight-clover!"]
)
def test_a_paste_may_name_just_a_game(text):
    assert link_of(text) == GAMES["midnight-clover"]


@pytest.mark.parametrize("text", ["1617", " #1617\n", "1,617", "Deal 1617", "game #ms1617"])
def test_a_number_is_a_deal(text):
    assert read_paste(text, FAN) == 1617


@pytest.mark.parametrize("remark", ["# from clover-leaf/617", "Stuck in #clover-leaf/617", "#fan"])
def test_a_board_is_not_mistaken_for_the_link_that_it_mentions(remark):
    position = deal("clover-leaf", 617).play("2C>home")
    assert read_paste(f"{remark}\n{position}", FAN).position == position


def test_slashes_between_cards_do_not_make_a_link():
    assert read_paste("KCQC/JC", FAN).position == table("fan", "KC QC", "JC")


@pytest.mark.parametrize("game", GAMES)
def test_a_board_is_of_the_game_on_the_table_if_it_fits(game):
    start = deal(game, 617)
    assert read_paste(typed(start), GAMES[game]).position == replace(start, deal=None)


def test_a_board_that_fits_one_other_game_is_of_that():
    draft = read_paste(typed(deal(LEAF, 617)), FAN)
    assert (draft.games, draft.position) == ((LEAF,), deal(LEAF, 617))


def test_between_other_games_the_player_chooses():
    draft = read_paste(typed(deal(TREFOIL, 617)), LEAF)
    assert (draft.is_game_open, draft.position, draft.rules.fan_count) == (True, None, 16)
    assert draft.with_game(TREFOIL).position == replace(deal(TREFOIL, 617), deal=None)


def test_what_the_text_does_not_say_stays_open_until_it_is_chosen():
    draft = read_paste("deal: 7\nQC KC", TREFOIL)
    assert (draft.can_draw, draft.redeals, draft.position) == (False, None, None)
    assert draft.home_tops == tuple(map(Card.parse, ["JC", "KS", "KH", "KD"]))
    chosen = draft.with_redeals(1)
    assert chosen.position == replace(table("trefoil", "QC KC"), redeals=1, deal=7)
    other = chosen.with_game(GAMES["midnight-clover"])
    assert (other.can_draw, other.redeals, other.position) == (None, 0, None)
    assert other.with_draw(False).position == table("midnight-clover", "QC KC", draw="used")
    assert len({draft, read_paste("deal: 7\nQC KC", TREFOIL), chosen}) == 2


def test_the_player_may_overrule_the_text():
    start = deal("midnight-clover", 1)
    draft = read_paste(str(start), TREFOIL)
    assert draft.position == start
    assert draft.with_draw(False).position == replace(start, can_draw=False)
    assert draft.with_game(GAMES["box-fan"]).position == deal("box-fan", 1)


def test_the_fans_can_be_turned_round():
    draft = read_paste(typed(deal(FAN, 2), way=-1), FAN)
    assert (draft.turned().position, draft.turned().turned()) == (deal(FAN, 2), draft)


def test_a_board_that_could_only_be_top_card_first_comes_turned():
    position = table("fan", "KC QC JC TC 9C")
    draft = read_paste(f"Fan\n{typed(position, way=-1)}", FAN)
    assert (draft.is_turned, draft.position) == (True, position)
    unnamed = read_paste(typed(position, way=-1), LEAF)
    assert unnamed.with_game(FAN).turned().position == position


@given(mangled(f"Try #{SHARED} now") | mangled("Trefoil\n1. KC QC\n2. JC") | st.text())
def test_any_text_gives_an_answer_or_a_message(text):
    try:
        found = read_paste(text, FAN)
    except NotationError as error:
        assert isinstance(error.cause, Message)
        assert len(str(error).splitlines()) == 1
    else:
        assert isinstance(found, str | int | Draft)
        if isinstance(found, Draft):
            position = found.with_game(found.rules).with_draw(True).with_redeals(0).position
            assert position.checked() == position
