"""With redeals, the coach speaks of the round, and never looks past it."""

from dataclasses import replace

import pytest

from clover import GAMES, Level, Principle, deal, explain, solve
from clover.game.game import Game
from clover.game.links import Link
from clover.moves import REDEAL
from clover.profile.practice import Tally
from clover.profile.records import reports
from clover.profile.saves.notes import TALLIES
from clover.site import figures
from harness.tabs import Tab, line_from, refusal, tab_after
from positions import table

LUCIE, MERCI = "la-belle-lucie", "three-shuffles-and-a-draw"
DEAL, SLIP = f"{LUCIE}/2", "AD>home 7D>12"
LONE_KING = replace(table(LUCIE, "JH QH KH", "KS"), redeals=1, deal=5)
BETTER = "Keeping K♠ out wins 54% of all shuffles; the most cards home, 17%."


def tab_at(position):
    return Tab(link=str(Link(position, None)))


def said_on(tab, *actions):
    for action in actions:
        tab.do(action)
    return tab.said


def finish_round(tab):
    tab.play(*line_from(tab.desk.position))


def watch(tab):
    tab.session.change_settings(replace(tab.profile.settings, watch=True))
    tab.idle()


def follow_hints(tab):
    while not tab.game.position.is_won and tab.do("hint").hint:
        tab.do("hint")


def asked(tab):
    return [str(text) for prompt in tab.asked for text in prompt.text]


# Mistakes


def test_the_verdict_is_the_most_that_the_round_can_get_home():
    tab = Tab(link=DEAL)
    assert said_on(tab, "check") == ["30 more cards can go home before the redeal."]
    assert tab.desk.advice.verdict == "redeal"


def test_a_move_that_costs_cards_is_named_once_beside_the_hint():
    tab = tab_after(DEAL, SLIP)
    assert said_on(tab, "hint")[1:] == [
        "21 more cards can go home before the redeal.",
        "Move 2 cost you 8 cards this round: 7♦ onto 8♦.",
    ]
    tab.do("hint")
    assert tab.do("hint").mistake is None


def test_rewind_gets_the_cards_back():
    tab = tab_after(DEAL, SLIP)
    assert said_on(tab, "hint", "rewind")[:2] == [
        "Avoid 7♦ onto 8♦.",
        "29 more cards can go home before the redeal.",
    ]
    while tab.do("hint").hint.card:
        tab.do("hint")
    assert tab.said == ["Redeal now.", "No more cards can go home this round."]
    assert sum(tab.game.position.home) == 30


def test_an_early_redeal_is_a_mistake():
    tab = tab_after(DEAL, "AD>home redeal")
    assert said_on(tab, "hint")[-1] == "The redeal at move 2 cost you 29 cards."
    assert said_on(tab, "rewind")[0] == "Do not redeal yet."
    assert tab.game.position.redeals == 2


def test_a_lost_last_round_goes_back_to_the_round_that_was_misplayed():
    tab = tab_after(DEAL, f"{SLIP} redeal redeal")
    assert tab.do("hint").verdict == "lost"
    assert "Move 2 cost you 8 cards in round 1: 7♦ onto 8♦." in tab.said


def test_a_player_who_gets_the_most_home_and_loses_is_not_blamed():
    tab = Tab(link=DEAL)
    tab.follow()
    advice = tab.do("hint")
    assert (advice.verdict, advice.mistake) == ("lost", None)
    assert "You got the most cards home in each earlier round." in tab.said


@pytest.mark.parametrize("game", [LUCIE, pytest.param("trefoil", marks=pytest.mark.thorough)])
def test_nothing_said_depends_on_what_the_redeal_will_bring(game):
    def all_that_is_said(start):
        tab, said = tab_at(start), []
        for move in solve(start).line[:6]:
            position = tab.game.position
            said += [said_on(tab, "check"), said_on(tab, "hint")]
            found = (explain(position, each) for each in position.legal_moves())
            said += [each and each.reason for each in found]
            tab.play(move)
        assert {question[1].redeals for question in tab.questions} == {2}
        return said

    start = deal(game, 2)
    other = replace(start, deal=77)
    assert start.play("redeal").fans != other.play("redeal").fans
    assert all_that_is_said(start) == all_that_is_said(other)


# Counts


def test_cards_that_are_home_already_are_never_counted():
    tab = Tab(link="trefoil/2")
    finish_round(tab)
    while sum(tab.game.position.home) < 31:
        tab.play(line_from(tab.game.position)[0])
    outlook = "5 more cards can go home before the redeal."
    assert outlook in said_on(tab, "check")
    assert outlook in said_on(tab, "hint")
    tab.play("redeal")
    watch(tab)
    assert tab.said[0] == "Round 2: 3 of a possible 8 went home."
    assert tab.said[-1].endswith("cost you 5 cards.")
    assert outlook in said_on(tab, "rewind")
    assert said_on(tab, "why")[0].startswith("5 more cards could have gone home")
    assert "with 5 more cards able to go home" in said_on(tab, "leave", "redo", "resign")[0]
    assert "costs 5 cards" in said_on(tab, "redo")[0]


def test_the_help_counts_from_the_table_too():
    found = figures.example(GAMES["trefoil"], Principle.FINISH_ROUND).explanation
    assert found.reason.startswith("3 more cards could have gone home")


def test_where_no_card_can_go_home_no_move_is_fatal():
    tab = tab_after(f"{LUCIE}/254", "redeal")
    assert tab.said == ["Round 1: no card could go home."]
    tab.do("resign")
    tab.do("go-to", 0)
    review = tab.desk.top
    assert REDEAL in review.judged
    assert all(review.judged.values())
    assert not review.findings.mistakes


def test_the_verdict_after_an_early_redeal_names_it_and_offers_rewind():
    tab = tab_after("trefoil/37", [*line_from(deal("trefoil", 37))[:3], REDEAL])
    assert said_on(tab, "check")[-1] == "The redeal at move 4 cost you 31 cards."
    tab.do("rewind")
    assert tab.game.history.move_count == 3


# The score


def test_a_redeal_brings_the_score_and_that_is_no_help():
    tab = Tab(link=DEAL)
    finish_round(tab)
    assert tab.said == ["Round 1 was perfect: 30 of a possible 30."]
    assert not tab.game.helped
    assert tab_after(DEAL, "AD>home redeal").said == ["Round 1: 1 of a possible 30 went home."]


def test_cards_that_go_home_by_themselves_after_a_redeal_belong_to_the_new_round():
    tab = Tab(link=DEAL)
    tab.session.change_settings(replace(tab.profile.settings, send_home=True))
    tab.play("redeal")
    assert len(tab.game.history.steps[1].moves) > 1
    assert tab.said == ["Round 1: 0 of a possible 30 went home."]


def test_watch_me_gives_the_score_too():
    tab = Tab(link=DEAL)
    watch(tab)
    finish_round(tab)
    assert tab.said[0] == "Round 1 was perfect: 30 of a possible 30."


def test_the_last_round_is_scored_when_no_move_is_left_and_not_while_a_draw_is():
    tab = tab_at(table(LUCIE, "JH QH KH", "KS"))
    tab.play("KS>home")
    assert tab.said[0] == "Round 3 was perfect: 1 of a possible 1."
    tab = tab_at(table(MERCI, "JH QH KH", "KS"))
    tab.play("KS>home")
    assert tab.said == ["Only your draw can get you any further."]


def test_a_redeal_asks_while_any_card_can_move():
    tab = tab_at(replace(table(LUCIE, "TH KH", "JH QH"), redeals=2, deal=5))
    tab.choice = 0
    tab.do("redeal")
    assert (asked(tab), tab.game.position.redeals) == (["Q♥ can still move."], 2)
    tab.play("QH>1", "JH>1")
    tab.do("redeal")
    assert (len(tab.asked), tab.game.position.redeals) == (1, 1)


@pytest.mark.parametrize("action", ["undo", "restart"])
def test_going_back_across_a_redeal_counts_as_help_and_says_so_first(action):
    tab = tab_after(DEAL, "AD>home")
    tab.do("redeal")
    assert asked(tab)[-1] == "Going back across a redeal counts as help."
    tab.choice = 0
    tab.do(action)
    assert "counts as help" in asked(tab)[-1]
    assert (tab.game.position.redeals, tab.game.helped) == (1, False)
    tab.choice = 1
    tab.do(action)
    assert (tab.game.position.redeals, tab.reloaded().game.helped) == (2, True)


def test_undo_is_free_within_a_round_and_asks_nothing_once_there_has_been_help():
    tab = tab_after(DEAL, "redeal")
    tab.play(line_from(tab.game.position)[0])
    tab.do("undo")
    assert not tab.game.helped
    said_on(tab, "check", "undo")
    assert (tab.asked, tab.game.position.redeals) == ([], 2)


def tab_that_gave_up(number, helped=False):
    tab = Tab(link=f"{LUCIE}/{number}")
    finish_round(tab)
    tab.play("redeal")
    said_on(tab, *["check"] * helped, "resign")
    return tab


def test_review_and_records_show_the_perfect_rounds():
    tab = tab_that_gave_up(2)
    summary = list(map(str, tab.desk.top.findings.summary))
    assert "Round 1 was perfect: 30 of a possible 30." in summary
    assert sum(line.startswith("Round") for line in summary) == 2
    tab = tab.reloaded()
    tab.records()
    assert tab.profile.notes.all(TALLIES) == [Tally(LUCIE, 2, perfect=1, rounds=2)]
    assert tab_that_gave_up(2, helped=True).profile.notes.all(TALLIES) == []


def test_two_devices_perfect_rounds_add_up_and_a_deal_counts_once():
    """In the second round of deal 3 no card can go home, so that round is not counted."""
    here, there = tab_that_gave_up(2), tab_that_gave_up(3)
    for other in (there, there, tab_that_gave_up(2)):
        here.take(other.export())
    (said,) = reports.perfect_rounds(here.profile.notes.all(TALLIES))
    assert str(said) == "Perfect rounds, without help: 2 of 3."


# The odds


def test_the_coach_tells_the_odds_and_hints_at_the_better_ones():
    tab = tab_at(LONE_KING)
    assert said_on(tab, "check") == ["1 more card can go home before the redeal.", BETTER]
    assert said_on(tab, "nudge") == ["Might the redeal go better with K♠ still out?"]
    assert said_on(tab, "hint")[:2] == ["Redeal now.", BETTER]
    tab = tab_at(LONE_KING)
    watch(tab)
    assert tab.said == [BETTER]
    tab.play("KS>home")
    assert said_on(tab, "check")[1] == "With the most cards home, 17% of all shuffles can be won."


def test_the_better_odds_are_never_called_a_mistake():
    lost = (replace(LONE_KING, deal=number) for number in range(1, 20))
    tab = tab_at(next(each for each in lost if solve(each.play(REDEAL)).verdict == "lost"))
    tab.play("redeal")
    assert tab.said[0] == "Round 2 was perfect: 0 of a possible 1, at no cost in odds."
    assert tab.do("hint").mistake is None
    assert "You redealt at good odds, and the shuffle went against you." in tab.said
    tab.do("resign")
    tab.do("go-to", 0)
    review = tab.desk.top
    assert (review.findings.mistakes, review.judged[REDEAL]) == ({}, True)
    assert BETTER in tab.said


@pytest.mark.parametrize("level", [Level.MEDIUM, None])
def test_the_hints_win_a_deal_offered_as_winnable_and_elsewhere_follow_the_odds(level):
    """In deal 77 the most cards wins, and the better odds happen to lose."""
    tab = Tab()
    tab.session.show(Game.dealt(GAMES[LUCIE], 77, level=level))
    finish_round(tab)
    assert any("The hints keep to that" in each for each in said_on(tab, "check")) == bool(level)
    follow_hints(tab)
    assert tab.game.position.is_won == bool(level)
    assert tab.desk.advice.mistake is None


# The merci


def test_the_hints_win_with_the_draw_a_deal_that_is_lost_without_it():
    tab = Tab()
    tab.session.show(Game.dealt(GAMES[MERCI], 16, level=Level.MEDIUM))
    follow_hints(tab)
    assert (tab.game.position.is_won, tab.game.position.can_draw) == (True, False)
    assert tab.reloaded().game.history.moves() == tab.game.history.moves()


def test_draw_is_on_offer_only_in_the_last_round_and_only_for_a_card_that_can_be_played():
    tab = Tab(link=f"{MERCI}/2")
    assert "draw" not in tab.desk.offers()
    assert refusal(lambda: tab.do("draw-card", "AD")) == "the draw comes only after the last redeal"
    tab = tab_at(table(MERCI, "JH QH KH"))
    assert said_on(tab, "draw") == ["Choose one of the lit cards. It is played at once."]
    tab.do("draw-card", "JH")
    assert tab.game.position.home == (13, 13, 11, 13)
