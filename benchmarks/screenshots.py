"""Takes the README's picture and the manifest's, or a gallery of five scenes to look at.

python benchmarks/screenshots.py [--gallery DIR]
"""

import argparse
import io
import itertools
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

import rig

ROOT = Path(__file__).parent.parent
TABLET = (820, 1180)
GAP = 24


def mid_game(player: rig.Player, game: str = "alexander-the-great", number: int = 2) -> None:
    player.show(f"{game}/{number}")
    for _ in range(12):
        player.page.evaluate("clover.act('hint', '')")
        player.wait("[data-hint]")
        player.page.evaluate("clover.act('hint', '')")
    player.press("Hint")
    player.wait("[data-hint]")


def ring(player: rig.Player) -> None:
    player.show("clover-leaf/617/2Ch-6C1").press("Hint")
    player.press("Why?")
    player.wait("[data-core]")


def puzzle(player: rig.Player) -> None:
    player.show("fan/1").page.evaluate("clover.act('puzzle', 'trap')")
    player.wait("[data-stage=puzzle] #message:not([data-verdict=thinking], :empty)")


def win(player: rig.Player) -> None:
    player.show("fan/1").page.evaluate("clover.act('daily', 'clover-leaf')")
    player.wait("html[data-game=clover-leaf] #working[hidden]")
    player.win_by_hints()
    player.wait("#victory:not([inert]) #victory-daily:not([hidden])")


def calendar(player: rig.Player) -> None:
    player.menu("Daily deal")
    player.wait("#calendar:not([inert]) #days button")


def shoot(player: rig.Player, size: tuple[int, int], scheme: str) -> Image.Image:
    player.resize(size)
    player.page.emulate_media(color_scheme=scheme)
    player.page.mouse.move(0, 0)
    player.page.evaluate(
        "async () => { for (const _ of 'abc') await new Promise(requestAnimationFrame) }"
    )
    player.still()
    return Image.open(io.BytesIO(player.page.screenshot()))


def side_by_side(shots: Sequence[Image.Image], height: int) -> Image.Image:
    shots = [s.resize((s.width * height // s.height, height), Image.LANCZOS) for s in shots]
    sheet = Image.new("RGBA", (sum(shot.width + GAP for shot in shots) - GAP, height))
    left = 0
    for shot in shots:
        corners = Image.new("L", shot.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *shot.size), 22, fill=255)
        sheet.paste(shot, (left, 0), corners)
        left += shot.width + GAP
    return sheet


def renew(player: rig.Player) -> None:
    ring(player)
    drawn = shoot(player, rig.DESKTOP, "light")
    mid_game(player, "midnight-clover", 3)
    night = shoot(player, rig.PHONE, "dark")
    mid_game(player, "la-belle-lucie", 3)
    narrow = shoot(player, rig.PHONE, "light")
    mid_game(player, "clover-leaf", 617)
    wide = shoot(player, rig.DESKTOP, "light")
    side_by_side([drawn, narrow, night], 900).save(ROOT / "docs/table.webp", quality=88)
    wide.resize(rig.DESKTOP, Image.LANCZOS).save(ROOT / "web/pictures/wide.webp", quality=85)
    narrow.save(ROOT / "web/pictures/narrow.webp", quality=85)


def gallery(player: rig.Player, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for scene in (mid_game, ring, puzzle, win, calendar):
        scene(player)
        for size, scheme in itertools.product((rig.PHONE, TABLET, rig.DESKTOP), ("light", "dark")):
            shoot(player, size, scheme).save(folder / f"{scene.__name__}-{size[0]}-{scheme}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gallery", type=Path, metavar="DIR")
    folder = parser.parse_args().gallery
    look = {"device_scale_factor": 1 if folder else 2}
    with rig.browser() as browser, rig.visitor(browser, rig.hosted(), **look) as player:
        player.open("fan/1").wait("html[data-offline]")
        gallery(player, folder) if folder else renew(player)


if __name__ == "__main__":
    main()
