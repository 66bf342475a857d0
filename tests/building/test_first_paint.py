"""The page's own script deals and lays out a link's cards just as the engine does."""

import json
import random
import re
import subprocess

import pytest

from clover import GAMES, deal
from clover.game.geometry import LARGE_SHAPES, SHAPES, arrange
from clover.game.links import Link
from clover.game.scene import table_scene
from clover.site import preview
from clover.site.tools import WEB, node_tool
from positions import wander, with_long_fan

RUN = """
const {facts, links} = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(links.map(([link, print]) => {
    const [game, ...rest] = link.split("/");
    const table = tableOf(facts.games[game], ...rest.map((part) => part.toUpperCase()));
    return table && (print ? sceneOf(facts.games[game], table, facts.sizes[print]) : table.fans);
})));
"""


def in_script(links):
    source = "".join((WEB / f"js/{name}.js").read_text("utf-8") for name in ("deals", "layout"))
    given = json.dumps({"facts": preview.facts(), "links": links}, default=str)
    done = subprocess.run(
        [node_tool("node"), "-e", source + RUN],
        input=given,
        capture_output=True,
        text=True,
        check=True,
    )
    return json.loads(done.stdout)


def numbers_in(style):
    parts = (part.partition(":") for part in style.split(";") if part and "--ring" not in part)
    found = {name: re.findall(r"-?[\d.]+(?:e-\d+)?", value) for name, _, value in parts}
    return {(name, n): float(each) for name in found for n, each in enumerate(found[name])}


def test_every_kind_of_number_gives_the_same_cards():
    chance = random.Random(1)
    numbers = [1, 617, 31999, 32000, 594503, 2**32 - 1, 2**32, 2**64 - 1, 2**64, 10**20 - 1]
    numbers += [chance.randrange(1, 10**digits) for digits in range(2, 21) for _ in range(2)]
    deals = [(game, number) for game in GAMES for number in numbers]
    found = in_script([(f"{game}/{number}", None) for game, number in deals])
    assert found == [[list(map(str, fan)) for fan in deal(*each).fans] for each in deals]


def test_deals_games_and_positions_stand_where_the_engine_puts_them():
    cases = []
    for seed, game in enumerate(GAMES):
        start = deal(game, number := 17 + 50_000 * (seed % 2))
        moves, positions = zip(*wander(start, seed, 40), strict=True)
        cases.append((Link(start, number), start, "usual"))
        for count in (len(moves) // 4, len(moves) - 1):
            cases.append((Link(start, number, moves[: count + 1]), positions[count], "usual"))
            cases.append((Link(positions[count], None), positions[count], "large"))
    for game in ("clover-leaf", "fan"):
        cases += [(Link(at, None), at, "usual") for at in (with_long_fan(game, n) for n in (0, 20))]
    scenes = in_script([(str(link), size) for link, _, size in cases])
    assert sum(scene is not None for scene in scenes) >= len(cases) - 6
    for (link, position, size), scene in zip(cases, scenes, strict=True):
        shapes = LARGE_SHAPES if size == "large" else SHAPES
        is_squeezed = any(box.squeezed for shape in shapes for box in arrange(shape, position))
        assert (scene is None) == is_squeezed, str(link)
        engines = {} if is_squeezed else table_scene(position, size == "large", mark_wanted=False)
        for name, attributes in engines.items():
            for key in attributes.keys() - {"aria-label", "style"}:
                assert scene[name][key] == attributes[key], (str(link), name, key)
            ours, theirs = (numbers_in(each.get("style", "")) for each in (scene[name], attributes))
            assert ours == pytest.approx(theirs, abs=0.0051), (str(link), name)


def test_a_link_that_is_cut_or_mangled_shows_no_cards():
    whole = str(Link(deal("fan", 1), None))
    bad = [whole[:-2], whole[:-3], whole + "-AS", whole + "AS", whole + "-redeals1", "fan/0"]
    bad += ["fan/", "fan/1x", "fan/" + "9" * 22, "fan/1/r", "fan/1/AS99", "fan/1/ZZh", "fan/1/KSh"]
    assert in_script([(link, None) for link in bad]) == [None] * len(bad)
