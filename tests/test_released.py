"""What other people's programs, links and calendars rely on."""

import json

import pytest

import clover
from clover import GAMES
from clover.cli import main
from clover.game.links import Link


@pytest.mark.parametrize(
    ("link", "last"),
    [("clover-leaf/617/7C10-2Sh", "2S>home"), ("midnight-clover/1/JDt", "JD>top")],
)
def test_links_read_and_are_written_as_they_were(link, last):
    assert (str(Link.parse(link)), str(Link.parse(link).moves[-1])) == (link, last)


SURVEY = (
    "game first last deals winnable lost unknown interval simple_player_wins "
    "milliseconds milliseconds.p50 milliseconds.p90 milliseconds.p99 milliseconds.p100 slowest_deal"
)
MISTAKE = "number move reason principle cards core instead refutation"


def keys_of(document):
    for key, value in document.items():
        yield key
        inner = value[0] if isinstance(value, list) and value else value
        if isinstance(inner, dict) and key != "moves":
            yield from (f"{key}.{name}" for name in inner)


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("solve clover-leaf 36", "game verdict line knot knot.fans knot.reason"),
        ("solve clover-leaf 617 --moves", "game verdict line knot moves"),
        ("survey clover-leaf 1", SURVEY),
        ("survey trefoil 1", f"{SURVEY} redeal comes_out comes_out_interval"),
        ("survey fan 1 --each", "deal verdict"),
        ("review clover-leaf/617/6C1", " mistakes.".join(["game mistakes", *MISTAKE.split()])),
        ("puzzle fan --seed 1", "position trap principle link"),
    ],
)
def test_the_keys_of_the_json(capsys, command, keys):
    assert main([*command.split(), "--json"]) == 0
    assert set(keys_of(json.loads(capsys.readouterr().out))) == set(keys.split())


DAILY = {
    "clover-leaf": [594503, 309044, 503348],
    "alexander-the-great": [88780, 847679, 358779],
    "midnight-clover": [321943, 564228, 233823],
    "fan": [468480, 553537, 969916],
    "box-fan": [655413, 998866, 107168],
    "la-belle-lucie": [659713, 907992, 753265],
    "trefoil": [876455, 123702, 92775],
    "three-shuffles-and-a-draw": [919788, 875182, 478697],
}


@pytest.mark.parametrize("game", GAMES)
def test_a_days_deal_never_changes(game):
    days = "2026-12-25", "2027-01-01", "2028-02-29"
    assert [clover.daily_deal(game, day) for day in days] == DAILY[game]
