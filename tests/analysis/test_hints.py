"""What a hint says its move is for, what a nudge asks, and how many moves would lose."""

import pytest

from analysis.reference import tricky_tables, worth
from analysis.truths import Shown
from analysis.words import played
from clover import GAMES, Move, deal, solve
from clover.activities.diagnosis import care
from clover.analysis.aims import hint_for, nudge_for
from clover.words.coach import Hint
from harness.tabs import Tab
from positions import table


def along(start):
    """Each position of the solver's line, with what is left of the line."""
    line = solve(start).line
    for number, move in enumerate(line):
        yield start, line[number:]
        start = start.play(move)


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_names_its_move_and_what_can_then_be_seen(game):
    kinds = set()
    for position, line in (each for number in range(1, 7) for each in along(deal(game, number))):
        said = hint_for(position, line), nudge_for(position, line)
        kinds |= Shown(position, None, hint=line[0]).check(*said)
    assert kinds >= {Hint.TO_SEND, Hint.TO_BUILD, Hint.FREES}


@pytest.mark.parametrize(
    ("game", "fans", "line", "hint", "nudge"),
    [
        (
            *("clover-leaf", ("JC QC", "KC", "JS QS", "KS"), "QC>2 QS>4 JS>home JC>home"),
            *("Q♣ onto K♣, so that J♣ can go home.", "How could you free J♣?"),
        ),
        (
            *("fan", ("TC JC QC", "KC"), "QC>2 JC>2 TC>home"),
            *("Q♣ onto K♣, so that J♣ can go onto Q♣.", "How could you free 10♣?"),
        ),
        (
            *("midnight-clover", ("JC KC QC",), "JC>top JC>home"),
            *("Draw J♣, so that it can go home.", "Is a card under Q♣ worth the draw?"),
        ),
    ],
)
def test_the_hint_is_about_the_next_thing_and_the_nudge_about_the_aim(
    game, fans, line, hint, nudge
):
    given = table(game, *fans), [Move.parse(text) for text in line.split()]
    assert (str(hint_for(*given)), str(nudge_for(*given))) == (hint, nudge)


def careful(position):
    tab = Tab()
    return tab.run(care(tab.desk.solver, position))


@pytest.mark.parametrize("game", GAMES)
def test_the_count_of_losing_moves_is_that_of_a_search(game):
    for position in tricky_tables(game, 6):
        assert Shown(position, worth).check(careful(position))


def test_care_is_urged_only_where_a_move_loses_and_many_empty_fans_are_one_place():
    start = deal("alexander-the-great", 536013)
    assert str(careful(played(start, "2S>home TH>10 2C>home"))) == "1 of the 4 moves here loses."
    assert careful(table("clover-leaf", "JC QC", "KC")) is None
    assert str(careful(deal("la-belle-lucie", 2))) == "2 of the 8 card moves here cost cards."
    said = careful(table("fan", "TS QS", "JS", "QC KC", "KS"))
    assert str(said) == "1 of the 5 moves here loses."
