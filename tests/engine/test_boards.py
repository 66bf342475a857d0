"""Boards that name no game: other programs', and those typed from a table."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given

from clover import GAMES, NotationError, Position, Suit, deal
from clover.errors import WhichGameError
from clover.messages import Message
from fuzz import mangled


def rows(position):
    return [" ".join(map(str, fan)) for fan in position.fans]


def typed(position):
    return "\n".join(filter(None, rows(position)))


def freecell_solver(position):
    tops = {card.suit: str(card)[0] for card in position.home_tops()}
    header = " ".join(f"{suit.letter}-{tops.get(suit, 0)}" for suit in reversed(Suit))
    fans = (f": {row}".strip() for row in rows(position))
    return "\n".join([f"Foundations: {header}", "Freecells:", *fans, ""])


def solvitaire(position):
    return json.dumps({"tableau piles": [r.replace("T", "10").split() for r in rows(position)]})


# Fan 2, part played: clubs have not begun, and the fifth fan is empty.
FANS = (
    "QD JC TC,QC 8C,KC 6C,3C 8S TS,,2C 5D 4C,KD QH,5C 7S,4D 9D,JD KS,JS 7C 5H,6H 6S 8D,QS 4H,"
    "6D AC 7D,KH,9C,TD 9S,JH TH 9H 8H 7H"
)
LINES = FANS.replace(",", "\n")
POSITION = Position.parse("game: fan\nhome: 5S 3H 3D\n" + LINES.replace("\n\n", "\n-\n"))
FORMS = {
    "Freecell Solver": freecell_solver(POSITION),
    "blank line for the empty fan": f"Foundations: H-3 C-0 D-3 S-5\n{LINES}\n",
    "short headers": f"Founds: H-3 D-3 S-5\nFC: - -\n{LINES}",
    "no header": f"\n\n{LINES}\n\n",
    "Notepad": freecell_solver(POSITION).replace("\n", "\r\n").encode("utf-16"),
    "spreadsheet": "\r\n".join(",".join([*r.split(), *[""] * 5][:5]) for r in rows(POSITION)),
    "Solvitaire": solvitaire(POSITION),
    "Solvitaire with a BOM": solvitaire(POSITION).encode("utf-8-sig"),
    "Solvitaire in a message": f"Is it lost?\n```json\n{solvitaire(POSITION)}\n```\nThanks",
    "Solvitaire's numbers": re.sub(
        "[AJQK](?=[CSHD])",
        lambda rank: str("A23456789TJQK".index(rank[0]) + 1),
        solvitaire(POSITION),
    ),
    "Solvitaire's foundations": solvitaire(POSITION)[:-1]
    + ', "foundations": ["4S","5S","3H","3D"]}',
    "list in a message": f"Is it lost?\n```\n{LINES}\n```\n",
}


@pytest.mark.parametrize("form", FORMS)
def test_forms(form):
    assert Position.parse(FORMS[form], game="Fan") == POSITION


@pytest.mark.parametrize("write", [typed, freecell_solver, solvitaire])
@pytest.mark.parametrize("game", GAMES)
def test_an_opening_is_read_in_every_form_with_its_draw_and_redeals(game, write):
    start = deal(game, 617)
    assert Position.parse(write(start), game) == replace(start, deal=None)


def test_empty_fans_that_were_left_out_are_added_at_the_end():
    assert Position.parse(typed(POSITION), "fan").fans == (*filter(None, POSITION.fans), ())


def test_redeals_may_be_added_to_a_board_with_or_without_their_deal():
    board = typed(deal("trefoil", 617))
    assert Position.parse(f"redeals: 2\ndeal: #617\n{board}", "trefoil") == deal("trefoil", 617)
    assert Position.parse(f"redeals: 1\n{board}", "trefoil").deal is None


@pytest.mark.parametrize("game", ["clover-leaf", "alexander-the-great"])
def test_a_board_that_fits_one_game_needs_no_name(game):
    assert Position.parse(typed(deal(game, 617))) == deal(game, 617)


@pytest.mark.parametrize(
    ("game", "fits"),
    [
        ("fan", "fan or la-belle-lucie"),
        ("trefoil", "midnight-clover, fan, box-fan, la-belle-lucie or trefoil"),
    ],
)
def test_a_board_that_fits_two_games_is_never_guessed(game, fits):
    with pytest.raises(WhichGameError, match=f"fits {fits}$"):
        Position.parse(typed(deal(game, 617)))


@pytest.mark.parametrize(
    ("game", "card", "nearest"),
    [("clover-leaf", "7D", "Clover Leaf"), ("fan", "7D", "Fan"), ("fan", "KH", "Fan")],
)
def test_a_board_that_fits_no_game_is_faulted_as_the_nearest(game, card, nearest):
    with pytest.raises(
        NotationError, match=f"fits no game; as {nearest}, missing cards.*: {card}$"
    ):
        Position.parse(typed(deal(game, 617)).replace(card, ""))


@pytest.mark.parametrize(
    ("text", "game", "cause"),
    [
        (LINES, "trefoil", "line 18: Trefoil has 16 fans, not 17"),
        (LINES.replace(" ", "\n"), None, "fits no game; as Fan, .*18 fans, not 41"),
        (LINES.replace("QD", "QO"), "fan", "line 1: unknown card 'QO'"),
        (LINES.replace("9C", "QD"), None, r"line 16: QD appears twice \(first on line 1\)"),
        (f"Freecells: 9C\n{LINES}", "fan", "line 1: there are cards in 'Freecells'"),
        (f"Foundations: H3\n{LINES}", "fan", "line 1: 'H3' is not a foundation like H-5"),
        (f"Foundations: H-3 D-3 S-4\n{LINES}", "fan", "line 1: missing cards.*: 5S"),
        (f"Foundations: H-4 D-3 S-5\n{LINES}", "fan", "4H appears twice .it is also home"),
        (f"redeals: 1\n{LINES}", "fan", "Fan has no redeal"),
        (f"redeals: 3\n{LINES}", "la-belle-lucie", "0 to 2 redeals are left, not '3'"),
        (LINES.replace("\n9C", " 9C"), "trefoil", "AC is in a fan, but stays home in Trefoil"),
        (str(POSITION), "box-fan", "the board is of Fan, not Box Fan"),
        (solvitaire(POSITION)[:90], "fan", "cut short"),
        (solvitaire(POSITION).replace("QC", "Q"), "fan", "fan 2: unknown card 'Q'"),
        ('{"stock": []}', "fan", "no list of 'tableau piles'"),
        (json.dumps({"tableau piles": [["KC"]], "stock": ["QC"]}), "fan", "cards in 'stock'"),
        (f"home: 5S 3H 3D\nFoundations: H-3\n{LINES}", "fan", "line 2: a second"),
        ("", "fan", "there are no fans"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_gives_the_place_and_the_cause(text, game, cause):
    with pytest.raises(NotationError, match=cause):
        Position.parse(text, game)


@given(mangled(FORMS["Freecell Solver"]) | mangled(FORMS["Solvitaire"]) | mangled(LINES))
def test_a_damaged_board_gives_all_52_cards_or_a_one_line_error(text):
    try:
        position = Position.parse(text, "fan")
    except NotationError as error:
        assert isinstance(error.cause, Message)
        assert len(str(error).splitlines()) == 1
    else:
        assert sum(position.home) + len(set(sum(position.fans, ()))) == 52
