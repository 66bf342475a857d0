"""Takes the README's picture and the manifest's, or every game on every screen to look at.

python benchmarks/screenshots.py [--gallery DIR]
"""

import argparse
import io
import itertools
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

import rig

ROOT = Path(__file__).parent.parent
SIDEWAYS = (844, 390)
# A deal of each game, and how many moves into its line the picture is taken.
GAMES = {
    "clover-leaf": (617, 9),
    "alexander-the-great": (2, 12),
    "midnight-clover": (3, 8),
    "fan": (2, 12),
    "box-fan": (1, 12),
    "la-belle-lucie": (3, 6),
    "trefoil": (1, 6),
}
GAP = 24


def shoot(
    browser: Browser, host: rig.Host, size: tuple[int, int], scheme: str, games: Sequence[str]
) -> list[Image.Image]:
    shots = []
    with rig.visitor(browser, host, size, color_scheme=scheme, device_scale_factor=2) as player:
        player.open("fan/1").wait("html[data-offline]")
        for game in games:
            number, moves = GAMES[game]
            rig.store(player, rig.own_deal(number, game)).switch(game)
            player.follow_line(moves)
            player.press("Hint")
            player.wait("[data-hint]")
            player.page.mouse.move(0, 0)
            player.still()
            shots.append(Image.open(io.BytesIO(player.page.screenshot())))
    return shots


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


def renew(browser: Browser, host: rig.Host) -> None:
    (wide,) = shoot(browser, host, rig.DESKTOP, "light", ["clover-leaf"])
    (narrow,) = shoot(browser, host, rig.PHONE, "light", ["la-belle-lucie"])
    (night,) = shoot(browser, host, rig.PHONE, "dark", ["midnight-clover"])
    side_by_side([wide, narrow, night], 900).save(ROOT / "docs/table.webp", quality=88)
    wide.resize(rig.DESKTOP, Image.LANCZOS).save(ROOT / "web/pictures/wide.webp", quality=85)
    narrow.save(ROOT / "web/pictures/narrow.webp", quality=85)


def gallery(browser: Browser, host: rig.Host, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for size, scheme in itertools.product((rig.PHONE, SIDEWAYS, rig.DESKTOP), ("light", "dark")):
        for game, shot in zip(GAMES, shoot(browser, host, size, scheme, list(GAMES)), strict=True):
            shot.save(folder / f"{size[0]}-{scheme}-{game}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--gallery", type=Path, metavar="DIR")
    folder = parser.parse_args().gallery
    with rig.browser() as browser:
        gallery(browser, rig.hosted(), folder) if folder else renew(browser, rig.hosted())


if __name__ == "__main__":
    main()
