"""Boards as people type them: each is read rightly, or refused with the cause."""

import re
from itertools import zip_longest

import pytest

from clover import GAMES, NotationError, Position, deal
from clover.messages import Message
from positions import table, wander

OPENING = deal("clover-leaf", 617)
ENDGAME = table("clover-leaf", "KC 9C TC", "JC QC", "KS", "QS TS JS", "2H AH")


def words(position):
    return [list(map(str, fan)) for fan in position.fans if fan]


def joined(position, cards=" ", fans="\n", label=""):
    rows = enumerate(words(position))
    return fans.join(label.format(n, n + 1) + cards.join(fan) for n, fan in rows)


def in_rows(position, width, gap):
    fans = [" ".join(fan) for fan in words(position)]
    return "\n".join(gap.join(fans[i : i + width]) for i in range(0, len(fans), width))


def refusal(text, game=None):
    with pytest.raises(NotationError) as caught:
        Position.parse(text, game)
    assert isinstance(caught.value.cause, Message)
    return str(caught.value)


JOINTS = [
    *((cards, "\n") for cards in ("", "-", "–", " - ", ", ", "  ", "\t", "    ")),
    *((" ", fans) for fans in (", ", ",", "; ", ";", " / ", "/", " | ", "\t", "    ", "  ", " — ")),
    *[("", " "), ("", "-"), ("", ", "), ("-", " "), (", ", "; "), (", ", "    ")],
    *[(" ", ",\n"), (" ", ".\n"), (" ", "\n---\n")],
]
LABELS = ["{1}. ", "{1}) ", "{1}: ", "Fan {1}: ", "fan #{1} ", "Pile {1} - ", "[{0:2}] ", "({1}) "]
LABELS += ["{1} ", "{1},", "{0}\t", "| {1} | ", "1. ", "- ", "* ", "• ", ": "]


@pytest.mark.parametrize("position", [OPENING, ENDGAME], ids=["opening", "endgame"])
class TestForms:
    @pytest.mark.parametrize(("cards", "fans"), JOINTS)
    def test_what_stands_between_cards_and_between_fans(self, position, cards, fans):
        assert Position.parse(joined(position, cards, fans), "clover-leaf") == position

    @pytest.mark.parametrize("label", LABELS)
    def test_what_stands_before_a_fan(self, position, label):
        assert Position.parse(joined(position, label=label), "clover-leaf") == position

    @pytest.mark.parametrize("gap", [", ", " / ", "\t", "     "])
    def test_several_fans_to_a_line(self, position, gap):
        assert Position.parse(in_rows(position, 4, gap), "clover-leaf") == position

    def test_numbered_fans_on_one_line(self, position):
        assert Position.parse(joined(position, " ", " ", "{1}. "), "clover-leaf") == position

    def test_lists_as_a_program_prints_them(self, position):
        assert Position.parse(str(words(position)), "clover-leaf") == position

    @pytest.mark.parametrize("align", "<>")
    def test_tens_that_are_lined_up(self, position, align):
        fans = ([f"{card.replace('T', '10'):{align}3}" for card in fan] for fan in words(position))
        assert Position.parse("\n".join(map(" ".join, fans)), "clover-leaf") == position

    @pytest.mark.parametrize("gap", [" ", "\t", ",", "   "])
    def test_columns_are_refused(self, position, gap):
        rows = zip_longest(*words(position), fillvalue="  " if gap.isspace() else "")
        text = "\n".join(map(gap.join, rows))
        assert re.search("columns|give each fan a line", refusal(text, "clover-leaf"))


@pytest.mark.parametrize(("cards", "fans"), [(" | ", "\n"), ("/", "\n"), (",", " ")])
def test_where_either_mark_could_part_fans_only_a_full_table_settles_it(cards, fans):
    assert Position.parse(joined(OPENING, cards, fans), "clover-leaf") == OPENING
    assert "one fan or several" in refusal(joined(ENDGAME, cards, fans), "clover-leaf")


def test_a_line_that_a_mail_program_broke_is_mended_or_refused():
    text = joined(OPENING, " ", ", ")
    assert Position.parse(f"{text[:72]}\n{text[73:]}", "clover-leaf") == OPENING
    assert "one fan or several" in refusal("KC QC, JC\nTC, 9C 8C", "fan")


@pytest.mark.parametrize(
    "text", ["KC QC / - / JC", "KC QC, , JC", "1. KC QC\n3. JC", "3: JC\n2:\n1: KC QC"]
)
def test_an_empty_fan_keeps_its_place(text):
    assert Position.parse(text, "fan") == table("fan", "KC QC", "-", "JC")


def test_a_spreadsheets_empty_column_is_passed_over():
    assert Position.parse(",KC,,QC\n,JC,,", "fan") == table("fan", "KC QC", "JC")


def test_slashes_part_single_cards_too():
    assert Position.parse("KC / QC / JC", "fan") == table("fan", "KC", "QC", "JC")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("KC QC\nJC TC, 9C\n8C 7C", "line 2: this may be one fan or several"),
        ("KC/QC\nJC/TC", "line 1: this may be one fan or several"),
        ("KC\tQC\n\tJC", "line 2: these may be columns"),
        ("KC, -, QC", "line 1: these may be columns"),
        ("KC QC JC TC 8C 9C", "line 1: no play puts 8C on TC"),
        ("8C 9C TC JC\nQC KC", "line 1: no play puts JC on TC here; .* bottom card first"),
        ("1. KC\nQC", "line 2: give every fan a number"),
        ("1. KC\n2. QC\n2. JC", "line 3: give every fan a number"),
        ("10 KC\nQC", "line 1: unknown card '10'"),
        ("KC\nand then\nQC", "line 2: 'and then' is not a fan"),
    ],
)
def test_what_could_be_misread_is_refused(text, cause):
    assert re.match(cause, refusal(text, "fan"))


@pytest.mark.parametrize(
    "line",
    [
        *["AX", "1O", "A", "xC", "ACC", "AC2X", "AC 2X 3Y", "C1 C2", "♣A", "🃑", "A of clubs"],
        *["Ace of clubs", "first fan: AC", "Stuck on AC", "Stock: AC", "Round 2", "2 redeals"],
        *["Redeals used: 1", "I drew already", "Clubs are home", "top card first", "Draw: yes"],
    ],
)
@pytest.mark.parametrize("form", ["{}\nKC QC", "KC QC\n{}"])
def test_a_line_that_may_hold_cards_or_a_header_is_never_a_title(form, line):
    number = 1 + form.startswith("KC")
    assert refusal(form.format(line), "midnight-clover").startswith(f"line {number}: ")


@pytest.mark.parametrize(
    "line", ["As dealt", "The 3rd try, 2026-01-05", "I am a fan", "♣ Help! ♣", "Fans:", "====="]
)
@pytest.mark.parametrize("form", ["{}\nKC QC", "KC QC\n{}"])
def test_any_other_remark_above_or_below_is_passed_over(form, line):
    assert Position.parse(form.format(line), "clover-leaf") == table("clover-leaf", "KC QC")


@pytest.mark.parametrize("title", ["{}", "{} #617", "{}, deal 617:", "**{} solitaire**", "{} 2"])
@pytest.mark.parametrize("game", GAMES)
def test_a_title_may_name_the_game(game, title):
    assert Position.parse(f"{title.format(GAMES[game].name)}\nKC\nKS").rules == GAMES[game]


def test_a_title_must_agree_with_the_game_that_is_given():
    assert refusal("My Box Fan game\nKC", "fan") == "line 1: the board is of Box Fan, not Fan"


@pytest.mark.parametrize(
    ("line", "can_draw"),
    [
        *((line, False) for line in ("Draw used", "DRAW: Spent", "The draw has been used.")),
        *((line, False) for line in ("draw = used", "No draw left", "Draw used: yes")),
        *((line, True) for line in ("Draw not used", "draw - available", "Draw used: no")),
        *((line, True) for line in ("Draws left: 1", '"draw:","Unused",')),
    ],
)
def test_the_draw_as_people_word_it(line, can_draw):
    for fans in ("QC KC", '{"tableau piles": [["QC", "KC"]]}'):
        assert Position.parse(f"{line}\n{fans}", "midnight-clover").can_draw == can_draw


@pytest.mark.parametrize(
    ("line", "redeals"),
    [
        *((line, 2) for line in ("Redeals left: 2", "2 redeals remaining", "redeals = two")),
        *((line, 1) for line in ("One redeal left.", "Redeals 1", "(1 re-deal left)")),
        *((line, 0) for line in ("No redeals left", "Redeals: none", "no redeal")),
    ],
)
def test_the_redeals_as_people_word_them(line, redeals):
    position = Position.parse(f"Deal #617\n{line}\nQC KC", "trefoil")
    assert (position.redeals, position.deal) == (redeals, 617 if redeals else None)


def without(position, *keys):
    return re.sub(f"(?m)^({'|'.join(keys)}):.*\n", "", str(position))


@pytest.mark.parametrize("number", [6, 617, 31999])
def test_a_first_move_draw_is_not_taken_for_an_opening(number):
    start = deal("midnight-clover", number)
    assert Position.parse(without(start, "draw")) == start
    for fan in start.fans[0], start.fans[1], start.fans[-1]:
        assert "add 'draw: unused'" in refusal(without(start.play(f"{fan[0]}>top"), "draw"))


def test_a_board_in_play_must_say_its_draw_and_redeals():
    drawn = deal("midnight-clover", 6).play("2H>top").play("2H>home")
    assert "add 'draw: unused' or 'draw: used'" in refusal(without(drawn, "draw"))
    for move in ("2S>home", "redeal"):
        assert "add 'redeals: 0'" in refusal(without(deal("trefoil", 2).play(move), "redeals"))


def test_with_no_card_buried_they_cannot_matter():
    assert Position.parse("KC\nQC", "trefoil") == table("trefoil", "KC", "QC")


def test_a_fan_that_only_a_draw_makes_shows_that_it_is_used():
    fans = "9C KC QC JC\nTC"
    drawn = Position.parse(f"draw: unused\n{fans}", "midnight-clover").play("9C>top")
    assert Position.parse(joined(drawn), "midnight-clover") == drawn
    assert "no play puts" in refusal(f"draw: unused\n{joined(drawn)}", "midnight-clover")


@pytest.mark.parametrize("game", GAMES)
def test_no_fan_that_play_makes_is_refused(game):
    for number in range(1, 4):
        for _, position in list(wander(deal(game, number), number, 60))[::6]:
            assert Position.parse(without(position, "game"), game) == position
            if not position.can_draw:
                continue
            fan = max(position.fans, key=len)
            for move in position.legal_moves():
                if move.card in fan:
                    after = position.play(move)
                    assert Position.parse(without(after, "game"), game) == after
