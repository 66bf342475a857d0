import re
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clover import NotationError, Position, deal
from clover.messages import Message
from fuzz import mangled

POSITION = deal("midnight-clover", 1)
TEXT = str(POSITION)


def with_symbols(selector):
    symbols = dict(zip("CSHD", "♣♠♥♦", strict=True))
    return re.sub("(?<=[2-9ATJQK])[CSHD]", lambda match: symbols[match[0]] + selector, TEXT)


FORMS = {
    "lower case": TEXT.lower(),
    "upper case": TEXT.upper(),
    "tens": TEXT.replace("T", "10"),
    "symbols": with_symbols(""),
    "emoji": with_symbols("\ufe0f"),
    "commas": TEXT.replace(" ", ", "),
    "semicolons": TEXT.replace(" ", ";"),
    "tabs": TEXT.replace(" ", "\t"),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "blank lines and comments": TEXT.replace("\n", " # a note\n\n"),
    "title": f"Stuck here: any ideas?\n{TEXT}",
    "BOM and CRLF": ("\ufeff" + TEXT.replace("\n", "\r\n")).encode(),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 with no BOM": TEXT.encode("utf-16-be"),
    "UTF-16 with no BOM, little-endian": TEXT.encode("utf-16-le"),
    "title that asks about the draw": f"Should I draw, or is it lost as dealt?\n{TEXT}",
    "title that names another game": f"Clover Leaf, and its relatives\n{TEXT}",
    "quoted in a reply": "".join(f"> {line}\n" for line in TEXT.splitlines()),
    "bold headers": re.sub(r"(\w+:)", r"**\1**", TEXT),
    "headers last": "\n".join([*TEXT.splitlines()[3:], *TEXT.splitlines()[:3]]),
    "marks of direction": TEXT.replace(" ", "\u200e "),
    "old Mac line ends": TEXT.replace("\n", "\r"),
    "code fence": f"```text\n{TEXT}\n```\n",
    "display name": TEXT.replace("midnight-clover", "Midnight Clover"),
    "no home or draw": re.sub("(home|draw):.*\n", "", TEXT),
}


@pytest.mark.parametrize("form", FORMS)
def test_input_forms(form):
    assert Position.parse(FORMS[form]) == POSITION


def test_output_is_exact():
    assert TEXT.startswith("game: midnight-clover\nhome: AC AS AH AD\ndraw: unused\nJD ")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("JD", "0D", "line 4: unknown card '0D'"),
        ("2D", "JD", r"line 5: JD appears twice \(first on line 4\)"),
        ("JD", "JD AC", r"line 4: AC appears twice \(it is also home\)"),
        ("JD ", "", "line 2: missing cards.*: JD"),
        ("JD ", "JD\n", "line 20: Midnight Clover has 16 fans, not 17"),
        ("AC AS", "AC 2C", "line 2: AC and 2C cannot both be the top card"),
        ("unused", "maybe", "line 3: the draw is 'unused' or 'used'"),
        ("midnight-clover", "klondike", "line 1: unknown game 'klondike'"),
        ("game: midnight-clover", "", "no 'game:' line"),
        ("draw:", "home:", "line 3: a second 'home:' line"),
        ("JD", "JD" + " " * 65536, "too long"),
    ],
    ids=lambda value: value[:20],
)
def test_a_refusal_gives_the_line_and_the_cause(old, new, message):
    with pytest.raises(NotationError, match=message):
        Position.parse(TEXT.replace(old, new))


@pytest.mark.parametrize("data", [f"Problème\n{TEXT}".encode("cp1252"), TEXT.encode("utf-16")[:-1]])
def test_bytes_that_are_not_text_are_refused(data):
    with pytest.raises(NotationError, match="not text in UTF-8 or UTF-16"):
        Position.parse(data)


def test_our_own_notation_holds_any_position_that_was_stored():
    heap = replace(POSITION, fans=(sum(POSITION.fans, ()), *[()] * 15))
    assert Position.parse(str(heap)) == heap


@pytest.mark.parametrize("name", ["box-clover", "Mein Spiel 2", "fan"])
def test_rules_of_ones_own_are_read_back(name):
    rules = replace(POSITION.rules, id=name, name="Box Clover", fan_count=12)
    position = deal(rules, 1).play("JD>top")
    assert Position.parse(str(position), game=rules) == position


@given(st.one_of(mangled(TEXT), st.text(), st.binary()))
def test_any_text_gives_a_position_or_a_one_line_error(text):
    try:
        position = Position.parse(text)
    except NotationError as error:
        assert isinstance(error.cause, Message)
        assert len(str(error).splitlines()) == 1
    else:
        assert sum(position.home) + sum(map(len, position.fans)) == 52
        assert Position.parse(str(position)) == position
