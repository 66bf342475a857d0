"""What a hint says its move is for, and how many moves it says would lose."""

import asyncio
from collections import Counter

import pytest

from clover import GAMES, Move, Position, deal, solve
from clover.analysis.aims import hint_words, nudge_words
from clover.activities.diagnosis import Coach
from clover.worker.questions import Oracle
from clover.analysis.labels import describe
from analysis.reference import tricky_tables, worth, worth_after
from analysis.words import match, moves_called, played
from positions import table


def along(start):
    """Each position of the solver's line, with what is left of the line."""
    line = solve(start).line
    for number, move in enumerate(line):
        yield start, line[number:]
        start = start.play(move)


def later_words(position, line):
    words = []
    for move in line:
        words.append(describe(position, move))
        position = position.play(move)
    return words[1:]


def check_hint(position, line):
    """Gives the kind of aim that it named."""
    text, first = hint_words(position, line), line[0]
    if first.card is None:
        assert text == "Redeal now."
        return "redeal"
    text = text.replace(f"Draw {first.card.label}", f"Drawing {first.card.label}")
    text = text.replace(" it can", f" {first.card.label} can").replace(
        " it.", f" {first.card.label}."
    )
    later, after = later_words(position, line), position.play(first)
    if slots := match("%: frees @.", text):
        kind = "frees"
        assert after.is_free(slots[1]) and not position.is_free(slots[1])
    elif slots := match("%: empties a fan.", text):
        kind = "empties"
        assert after.fans.count(()) > position.fans.count(()) and position.rules.fan_starters
    elif slots := match("%, to free @.", text):
        kind = "aim"
        assert not position.is_free(slots[1]) and slots[1] in [move.card for move in line[1:]]
    elif slots := match("%, so that @ can go home.", text):
        kind = "home"
        assert f"{slots[1].label} home" in later
    elif slots := match("%, so that @ can go onto @.", text):
        kind, words = "onto", f"{slots[1].label} onto {slots[2].label}"
        assert words in [each.replace(" back", "") for each in later]
        assert not moves_called(position, words)
    elif slots := match("%, so that @ can take an empty fan.", text):
        kind, words = "fan", f"{slots[1].label} to an empty fan"
        assert words in [each.replace(" back", "") for each in later]
        assert not moves_called(position, words)
    else:
        kind, slots = "plain", match("%.", text)
        assert first.to == "home"
    assert first in moves_called(position, slots[0])
    return f"draw {kind}" if first.to == "top" else kind


@pytest.mark.parametrize("game", GAMES)
def test_every_hint_names_its_move_and_an_aim_that_its_line_goes_on_to(game):
    lines = (each for number in range(1, 9) for each in along(deal(game, number)))
    kinds = Counter(check_hint(*each) for each in lines)
    assert kinds["aim"] and kinds["frees"]
    assert any(kind.startswith("draw") for kind in kinds) == GAMES[game].has_draw


def test_the_aim_is_a_card_that_needs_this_move_and_not_just_the_next_to_go_home():
    position = table("clover-leaf", "JC QC", "KC", "JS QS", "KS")
    line = [Move.parse(text) for text in ("QC>2", "QS>4", "JS>home", "JC>home")]
    assert hint_words(position, line) == "Q♣ onto K♣, to free J♣."


def test_a_nudge_points_without_naming_the_move():
    def nudge(game, move, *fans):
        return nudge_words(table(game, *fans), [Move.parse(move)])

    assert nudge("fan", "QC>2", "JC QC", "KC") == "Work on the clubs."
    assert nudge("box-fan", "QC>2", "JC QC", "KC KH") == "Work on the fan with J♣ at the bottom."
    assert nudge("box-fan", "QS>2", "JC QC KS", "KC KH").endswith("back from home.")
    assert nudge("midnight-clover", "JC>top", "JC KC QC") == "Think about your draw."
    assert nudge("fan", "JC>home", "KC QC JC") == "Look for a card that can go home."


def widened(position):
    """With all of its game's fans, as it will have once it has crossed to the solver as text."""
    return Position.parse(str(position))


def care(position):
    return asyncio.run(Coach(Oracle()).care(position))


@pytest.mark.parametrize("game", GAMES)
def test_the_count_of_losing_moves_is_that_of_a_search(game):
    counts = []
    for position in map(widened, tricky_tables(game, 6)):
        moves = {
            describe(position, move): move
            for move in position.legal_moves()
            if move.to not in ("top", "redeal")
            and sorted(position.play(move).fans) != sorted(position.fans)
        }
        bad = sum(worth_after(position, move) < worth(position) for move in moves.values())
        noun = "card moves" if position.can_redeal else "moves"
        words = "Only a draw" if bad == len(moves) else f"{bad} of the {len(moves)} {noun} here"
        assert words in care(position) if bad else not care(position)
        counts.append(bad)
    assert any(counts)


def test_care_is_urged_only_where_a_move_loses():
    start = deal("alexander-the-great", 536013)
    assert care(played(start, "2S>home TH>10 2C>home")) == "1 of the 4 moves here loses."
    assert care(table("clover-leaf", "JC QC", "KC")) == ""
    assert (
        care(table("fan", "TS QS", "JS", "KS", "TC QC", "JC", "KC"))
        == "2 of the 6 moves here lose."
    )
    said = "2 of the 8 card moves here cost cards."
    assert care(deal("la-belle-lucie", 2)) == said


def test_many_empty_fans_are_one_place():
    assert care(table("fan", "TS QS", "JS", "QC KC", "KS")) == "1 of the 5 moves here loses."
