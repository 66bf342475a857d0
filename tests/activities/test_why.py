"""Why?: the argument on the table, a step at a time."""

import pytest

from analysis.words import played
from clover import GAMES, Card, deal, explain
from clover.activities.actions import Action
from clover.analysis.telling.frames import Pull
from harness.tabs import Tab, tab_after
from positions import first_mistake

RING = "clover-leaf/617/2Ch-6C1"


def why(link):
    tab = Tab(link=link)
    tab.do("hint")
    tab.do("why")
    return tab


def all_said(tab):
    said = tab.said
    while Action.STEP in tab.desk.offers():
        tab.do("step")
        said += tab.said
    return said


def test_the_ring_is_drawn_whole_then_told_and_then_mended():
    tab = why(RING)
    frame = tab.desk.advice.frame
    assert set(map(str, frame.core)) == {"6C", "7C", "5C", "8D", "7D", "9D"}
    arrows = [(arrow.number, str(arrow.card), str(arrow.to), arrow.pull) for arrow in frame.arrows]
    assert arrows == [
        (1, "6C", "5C", Pull.NEEDS),
        *((2, "8D", c, Pull.NEEDS) for c in ("7D", "9D")),
    ]
    assert all_said(tab) == [
        "A ring: 6♣ and 8♦ block each other's ways out. So the game is lost.",
        "6♣ needs 5♣, which is under 8♦.",
        "8♦ needs 7♦ or 9♦, and both are under 6♣.",
        "Instead, 7♣ onto 6♣ keeps the win.",
        "Now the ring cannot close as it did: 9♦ lies free for 8♦.",
        "Turn the run the other way. 6♣ was the blocker: it buried 7♦, a landing place for 8♦.",
    ]
    assert tab.desk.position == played(deal("clover-leaf", 617), "2C>home 7C>10")


@pytest.mark.parametrize("game", GAMES)
def test_it_goes_to_just_after_the_mistake_and_leaves_the_game_and_the_advice_alone(game):
    number, moves = first_mistake(game)
    tab, start = tab_after(f"{game}/{number}", moves), deal(game, number)
    advice, journal = tab.do("hint"), tab.game.history.journal
    tab.do("why")
    assert tab.desk.position == start.play(moves[0])
    assert tab.desk.advice.frame.core == explain(start, moves[0]).core
    all_said(tab)
    assert tab.desk.advice.suggests == (Action.COURSE, Action.LEAVE)
    assert (tab.do("leave"), tab.game.history.journal) == (advice, journal)


def test_a_tap_on_a_card_says_what_it_needs_or_what_lies_over_it():
    tab = why(RING)
    assert tab.do("tap", "8D").frame.number == 2
    assert tab.said == ["8♦ needs 7♦ or 9♦, and both are under 6♣."]
    assert tab.do("tap", "9D").frame.focus == Card.parse("6C")
    assert tab.said == ["9♦ cannot move while 6♣ lies over it.", "6♣ needs 5♣, which is under 8♦."]
    tab.do("tap", "KS")
    assert tab.said == ["K♠ has no part in this."]


def test_a_dilemma_shows_each_case_on_its_own_table():
    tab = why("fan/85/TD8")
    cases = [frame for frame in tab.desk.top.frames if str(frame.caption).startswith("Case")]
    assert str(cases[0].words).startswith("Suppose 7♥ onto 8♥")
    assert cases[0].position.beneath(Card.parse("7H")) == Card.parse("8H")
    assert tab.do("better").hint and tab.desk.position == deal("fan", 85)


def test_with_no_room_one_card_of_every_fan_is_pinned_and_says_why():
    tab = why("alexander-the-great/21/QDh-JS4-4D1")
    pins = [pin.card for pin in tab.desk.advice.frame.pins]
    assert sorted(map(tab.desk.position.fan_of, pins)) == list(range(12))
    for card in pins:
        assert any(arrow.card == card for arrow in tab.do("tap", card).frame.arrows)
        assert tab.said[0].startswith(card.label)


def test_a_deal_that_was_never_winnable_is_argued_as_it_was_dealt():
    start = deal("clover-leaf", 36)
    tab = tab_after("clover-leaf/36", [start.legal_moves()[0]])
    tab.do("hint")
    assert tab.said == ["This deal was never winnable."]
    tab.do("why")
    assert (tab.desk.position, str(tab.desk.top.heading.subtitle)) == (start, "As dealt")
    assert all_said(tab)[-1] == "6♣ needs 7♣, which it covers itself."


def test_an_early_redeal_is_explained_on_the_table_before_it():
    tab = tab_after("trefoil/37", "redeal")
    tab.do("hint")
    tab.do("why")
    assert tab.desk.position == deal("trefoil", 37)
    assert "could have gone home before the redeal" in tab.said[0]


def test_it_outlasts_a_reload():
    tab = why(RING)
    tab.do("step")
    advice = tab.do("step")
    again = tab.reloaded()
    assert again.desk.advice == advice
    again.do("leave")
    assert again.desk.is_game and again.game.history.move_count == 2


def test_a_verdict_is_not_repeated_afterwards_if_another_tab_has_moved():
    tab = tab_after("clover-leaf/617", "2C>home 6C>1")
    tab.do("hint")
    other = Tab(tab.device)
    tab.do("why")
    other.do("restart")
    tab.hear()
    tab.do("leave")
    assert (tab.game.history.cursor, tab.desk.advice.verdict) == (0, "")
