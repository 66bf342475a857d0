import re
from dataclasses import replace
from itertools import islice

import pytest

from clover import GAMES, Card, Verdict, deal
from clover.solver import decide, describe_knot, find_knot
from clover.tasks import finish
from solver.exhaustive import can_be_won, reachable
from solver.tables import each_game, from_fans, last_round, random_play, sample, table

CARD = "(?:10|[2-9AJQK])[♣♠♥♦]"


def losses(game):
    """Positions just after the first losing move of random play, each with its knot."""
    found = []
    for number in (2, 4, 7) if GAMES[game].builds_by_colour else range(1, 9):
        positions = map(last_round, random_play(game, number))
        lost = (p for p in positions if finish(decide(p)) == Verdict.LOST)
        if position := next(lost, None):
            found.append((position, finish(find_knot(position))))
    assert len(found) > 2
    return found


def alone(position, fans):
    """The position with every card outside these fans in a fan of its own."""
    others = [(card,) for i, fan in enumerate(position.fans) if i not in fans for card in fan]
    empty = [fan for fan in position.fans if not fan]
    kept = [position.fans[index] for index in fans]
    return from_fans(position.rules, kept + others + empty, position.can_draw)


def without_refills(position):
    return replace(position, rules=replace(position.rules, fan_starters=()))


def cards_in(text):
    return [Card.parse(label) for label in re.findall(CARD, text)]


def check_sentence(position, knot):
    """Read the sentence as a player would, and hold each thing that it says against the table."""
    sentence, rules = describe_knot(position, knot), position.rules
    assert (sentence is None) == (len(knot.fans) > 4)
    if sentence is None:
        return
    fans = [position.fans[index] for index in knot.fans]
    assert ("draw" in sentence) == position.can_draw
    assert ("no fan can be emptied" in sentence) == knot.starved
    assert not sentence.endswith(".")
    if "topped by" in sentence:
        assert cards_in(sentence) == [fan[-1] for fan in fans]
        return
    subjects = cards_in(re.split(" can only| cover", sentence)[0])
    if second := re.search(f", and ({CARD}) on", sentence):
        subjects += cards_in(second[1])
    beneath = {c for fan in fans for s in subjects if s in fan for c in fan[: fan.index(s)]}
    named = set(cards_in(sentence)) - set(subjects)
    assert subjects
    assert named <= beneath
    for card in subjects:
        assert any(c.suit == card.suit and rules.ordinal(c) < rules.ordinal(card) for c in beneath)
        if rules.ordinal(card) == 12:
            assert knot.starved or not rules.fan_starters
        else:
            assert set(rules.parents(card)) <= beneath
        if "can only go on" in sentence:
            assert set(rules.parents(card)) <= set(cards_in(sentence))


@each_game
def test_mid_game_knots_are_lost_on_their_own_and_truly_described(game):
    for position, knot in losses(game):
        assert knot.fans
        if knot.starved:
            assert all(all(later.fans) for later in islice(reachable(position), 200))
        else:
            assert finish(decide(alone(position, knot.fans))) == Verdict.LOST
        check_sentence(position, knot)


@each_game
def test_knots_agree_with_exhaustive_search(game):
    # By colour, cards laid out singly give the reference far more to try.
    most_cards, knots = 7 if GAMES[game].builds_by_colour else 10, 0
    for position in map(last_round, sample(game, 120, most_cards=most_cards, most_fans=5)):
        knot = finish(find_knot(position))
        assert (knot is None) == can_be_won(position), position
        if knot:
            knots += 1
            spread = alone(position, knot.fans)
            assert not can_be_won(without_refills(spread) if knot.starved else spread), position
            assert not knot.starved or all(all(later.fans) for later in reachable(position))
            check_sentence(position, knot)
    assert knots > 5


@pytest.mark.parametrize(
    ("game", "fans", "reason"),
    [
        (
            "clover-leaf",
            "QS KS / 2H AH / TS JS 7H / 6H 5H / 4H 3H 9S",
            "A♥ covers 2♥ but goes home last, so it needs an empty fan",
        ),
        (
            "clover-leaf",
            "5D KS QC / KC AH 3H / 2H 4D 3D / 9S 2D TS / JS QS AD",
            "10♠ and A♦ cover the cards that they are waiting for",
        ),
        (
            "midnight-clover",
            "KS TS / QH KH 6H / JS TH / QS 7H JH / 9S 9H 8H",
            "K♥ covers Q♥ but goes home last, so it needs an empty fan",
        ),
    ],
)
def test_a_starved_knot_is_one_where_no_fan_can_be_emptied(game, fans, reason):
    position = table(game, fans)
    knot = finish(find_knot(position))
    assert knot.starved
    assert all(all(later.fans) for later in reachable(position))
    assert not can_be_won(without_refills(alone(position, knot.fans)))
    assert describe_knot(position, knot) == f"{reason}, and no fan can be emptied"


def test_the_knot_of_clover_leaf_36():
    position = deal("clover-leaf", 36)
    knot = finish(find_knot(position))
    assert [" ".join(map(str, position.fans[index])) for index in knot.fans] == ["7C 5C 6C"]
    assert describe_knot(position, knot) == "6♣ can only go on 5♣ or 7♣, and it covers both"


@pytest.mark.parametrize(
    ("game", "fans", "can_draw", "sentence"),
    [
        (
            "clover-leaf",
            "JS KS QC / JC KC QS / -",
            False,
            "Q♣ can only go on J♣ or K♣, and Q♠ on J♠ or K♠, "
            "but between them they cover all of those",
        ),
        (
            "midnight-clover",
            "TC KC QC / JC / -",
            False,
            "Q♣ can only go on K♣ or home after 10♣, and it covers both",
        ),
        (
            "midnight-clover",
            "JC KC QC / JS KS QS / -",
            True,
            "Q♣ and Q♠ can only go on K♣ and K♠ or home after J♣ and J♠, "
            "but between them they cover all of those; one draw cannot clear those 2 fans",
        ),
    ],
)
def test_sentences(game, fans, can_draw, sentence):
    position = table(game, fans, can_draw)
    assert describe_knot(position, finish(find_knot(position))) == sentence


@each_game
def test_a_winnable_position_has_no_knot(game):
    assert finish(find_knot(table(game, "KC QC / -"))) is None
