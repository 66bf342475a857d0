"""Every claim of an explanation, checked by card-by-card search on small tables.

`CLOVER_TABLES=1000` looks at more of them.
"""

import os
import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from analysis.reference import most_home, tricky_tables, worth, worth_after
from analysis.words import CARD, cards_in, match, moves_called, played
from clover import GAMES, Move, explain, solve
from clover.activities.learning import small_table
from clover.analysis.explanation import Explanation
from clover.analysis.principles import Principle, principles_of
from clover.site.figures import example
from clover.solver.verdicts import line_to
from clover.tasks import finish

TABLES = int(os.environ.get("CLOVER_TABLES", 60))

DEEDS = {
    "@ pins @, which": "pins",
    "@ adds to the run on @, which": "run",
    "With @ on @, @": "on",
    "With @ in the empty fan, @": "fan",
    "With @ at home, @": "home",
    "With @ drawn, @": "top",
}
FATES = ("move in time to free @", "empty its fan in time", "empty its own in time")
JAMS = (
    "@ can only go on @ or @, and it covers both",
    "@ can only go on @ or home after @, and it covers both",
    "@ can only go on @ or @, or home after @, and it covers all three",
)


def under(position, card):
    fan = position.fans[position.fan_of(card)]
    return fan[: fan.index(card)]


def best_line(position, best):
    """The solver's, which is a witness once the engine has played it."""
    line = [move for move in finish(line_to(position, best)) if move.card]
    assert sum(played(position, line).home) == best
    return line


def is_run(position, foot, top):
    cards = (*under(position, top), top)
    run = cards[cards.index(foot) :] if foot in cards else ()
    return len(run) > 1 and all(position.rules.builds_on(b, a) for a, b in pairwise(run))


def check_stranded(before, move, best, deed, fate, slots):
    after, (card, *others) = before.play(move), slots
    victim = others[-2] if "@" in fate else others[-1]
    assert card == move.card
    assert most_home(after, lifted=victim) >= best
    pile = (*under(after, victim), victim)
    if "@" in fate:
        cover = pile[pile.index(others[-1]) + 1]
        assert most_home(after, lifted=cover) >= best
    else:
        assert pile == (cover := victim,)
    # "No longer": best play did move them.
    assert {victim, cover} <= {each.card for each in best_line(before, best)}
    if deed in ("pins", "on"):
        assert under(after, card)[-1] == others[0]
    elif deed == "run":
        assert is_run(after, victim, card)
    elif deed == "fan":
        assert after.fans[move.to] == (card,)
    else:
        assert move.to == deed


def check_jam(after, move, shape, slots):
    card, *named = slots
    rules, covered = after.rules, under(after, card)
    parents = named[:-1] if "home after" in shape else named
    assert card == move.card and card.rank not in rules.fan_starters
    assert set(parents) == set(rules.parents(card)) and set(named) <= set(covered)
    sooner = [c for c in named if c.suit == card.suit and rules.ordinal(c) < rules.ordinal(card)]
    assert named[-1] in sooner if "home after" in shape else sooner


def check_reason(before, move, best, found):
    """Gives the kind of reason that it was."""
    after, reason = before.play(move), found.reason
    for opening, deed in DEEDS.items():
        for fate in FATES:
            if slots := match(f"{opening} can no longer {fate}.", reason):
                check_stranded(before, move, best, deed, fate, slots)
                return deed
    for shape in JAMS:
        ending = "; one draw cannot clear the fan." if after.can_draw else "."
        if slots := match(shape + ending, reason):
            check_jam(after, move, shape, slots)
            return "jam"
    spent = match("Every win needs the draw, and it is now spent on @.", reason)
    early = match("Every win needs the draw, but @ was drawn too soon.", reason)
    if slots := spent or early:
        assert move == Move(slots[0], "top") and not worth(replace(before, can_draw=False))
        assert spent or move in solve(before).line
        return "draw"
    if move.card is None:
        several = match("# more cards could have gone home, starting with @.", reason)
        more, card = several or match("# more card could have gone home: @.", reason)
        assert more == best - sum(before.home) and bool(several) == (more > 1)
        assert card == before.wanted(card.suit)
        return "redeal"
    if slots := match("After it every try jams, and the best found gets # cards home.", reason):
        assert slots == [sum(played(after, found.refutation).home)]
    else:
        assert match("After it, no play gets more than # cards home.", reason) == [most_home(after)]
    assert not found.cards
    return "none"


def can_follow(position, first, words, best):
    """Whether best play can begin with `first`, and later make the move with these words."""
    line = best_line(position, best)
    line.remove(first)
    position, is_made = position.play(first), False
    for move in line:
        is_made |= move in moves_called(position, words)
        position = position.play(move)
    return is_made and sum(position.home) == best


def check_use(before, drawn, words):
    line, card = best_line(before, 52), drawn.label
    if slots := match(f"{card} is to hold @.", words):
        use = f"{slots[0].label} onto {card}"
    elif slots := match(f"{card} is to go onto @.", words):
        use = f"{card} onto {slots[0].label}"
    else:
        uses = {"is wanted at home.": "home", "is to take an empty fan.": "to an empty fan"}
        use = f"{card} {uses[words.removeprefix(card + ' ')]}"
    done = line.index(Move(drawn, "top"))
    later = (move in moves_called(played(before, line[:n]), use) for n, move in enumerate(line))
    assert any(list(later)[done:])


def check_remedy(before, best, found):
    (remedy, *use), instead = re.split(r"(?<=\.) ", found.remedy), found.instead
    if use:
        check_use(before, cards_in(remedy)[0], *use)
    assert worth_after(before, instead) == best
    start = "a win starts with %." if best == 52 else "best play starts with %."
    if slots := match(f"Aim to play % instead: {start}", remedy):
        assert can_follow(before, instead, slots[0], best)
    elif slots := match(f"Aim to draw @ later: {start}", remedy):
        assert can_follow(before, instead, f"drawing {slots[0].label}", best)
    elif slots := match(f"Aim to get @ home instead: {start}", remedy):
        assert can_follow(before, instead, f"{slots[0].label} home", best)
    elif slots := match(f"No draw is needed: {start}", remedy):
        assert instead.to != "top" and worth(replace(before.play(instead), can_draw=False)) == 52
    else:
        gain = "keeps the win" if best == 52 else f"lets {best} cards go home"
        slots = match(f"Instead, % {gain}.", remedy)
    assert instead in moves_called(before, slots[-1])


def check_principle(before, move, found):
    principle, after = found.principle, before.play(move)
    assert principle in principles_of(before.rules)
    plain = {"redeal": "finish-round", "top": "save-draw", "home": "hold-back"}
    if move.to in plain:
        assert principle == plain[move.to]
    elif not before.fans[move.to]:
        assert principle == Principle.KEEP_EMPTY
    elif principle == Principle.OTHER_WAY:
        assert found.instead == Move(before.fans[move.to][-1], before.fan_of(move.card))
    elif principle in (Principle.PARENT_FIRST, Principle.IN_REACH):
        # The remedy is about a card that the move covered.
        assert set(cards_in(found.remedy)) & set(under(after, move.card))
    else:
        assert principle == Principle.KEEP_PLACE
        assert " pins " not in found.reason and " the run " not in found.reason


def check_refutation(before, move, best, found):
    after = before.play(move)
    end = played(after, found.refutation)
    assert sum(end.home) <= most_home(after) < best
    assert sum(end.home) == most_home(after) or not found.is_best
    assert all(move.to != "home" for move in end.legal_moves())


def check(before, move, found):
    best = worth(before)
    try:
        assert (found is not None) == (worth_after(before, move) < best)
        if found is None:
            return None
        assert set(found.cards) <= set(cards_in(found.reason))
        assert Explanation.from_json(found.as_json()) == found
        check_remedy(before, best, found)
        check_principle(before, move, found)
        if move.card:
            check_refutation(before, move, best, found)
        return check_reason(before, move, best, found)
    except Exception as error:
        error.add_note(f"{before}\n{move}\n{found}")
        raise


def shape_of(found):
    return found and (re.sub(f"{CARD}|[0-9]+", "", found.reason + found.remedy), found.principle)


@pytest.mark.parametrize(
    ("game", "expected"),
    {
        "clover-leaf": "jam pins run on",
        "alexander-the-great": "jam pins run on",
        "midnight-clover": "jam pins draw",
        "fan": "jam pins",
        "box-fan": "pins run on fan home",
        "la-belle-lucie": "jam pins redeal",
        "trefoil": "jam pins redeal",
    }.items(),
)
def test_every_claim_of_an_explanation_holds(game, expected):
    kinds, shapes = Counter(), Counter()
    for before in tricky_tables(game, TABLES):
        said = {move: explain(before, move) for move in before.legal_moves()}
        # The search is slow, so it is kept for the tables that bring out rarer words.
        if any(shapes[shape_of(found)] < TABLES / 20 for found in said.values()):
            shapes.update(set(map(shape_of, said.values())))
            kinds.update(check(before, move, found) for move, found in said.items())
    assert set(kinds) >= {None, *expected.split()}


@pytest.mark.parametrize(
    ("game", "fans", "move", "kind"),
    [
        ("box-fan", "TC QH QD / JC / QC KC / KH / KD", "JC>1", "jam"),
        ("fan", "JC JH KC / QC QH KH / -", "KH>3", "fan"),
    ],
)
def test_reasons_that_random_tables_seldom_bring_out(game, fans, move, kind):
    before, move = small_table(GAMES[game], fans), Move.parse(move)
    assert check(before, move, explain(before, move)) == kind


@pytest.mark.parametrize("game", GAMES)
def test_each_principle_has_an_example_that_is_true_and_comes_down_to_it(game):
    for principle in principles_of(GAMES[game]):
        position, move, found = example(GAMES[game], principle)
        assert check(position, move, found)
        assert found.principle == principle
