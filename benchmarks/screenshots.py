"""Takes the README's picture: a desktop and two phones, in mid-game."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

import rig

PICTURE = Path(__file__).parent.parent / "docs" / "table.webp"
SHOTS = (
    (rig.DESKTOP, "clover-leaf/617", 9, "light"),
    (rig.PHONE, "midnight-clover/3", 8, "light"),
    (rig.PHONE, "alexander-the-great/2", 6, "dark"),
)
HEIGHT, GAP = 900, 24


def main() -> None:
    host, shots = rig.hosted(), []
    with rig.browser() as browser:
        for size, link, moves, scheme in SHOTS:
            with rig.visitor(
                browser, host, size, color_scheme=scheme, device_scale_factor=2
            ) as player:
                player.open(link).follow_line(moves)
                player.press("Hint")
                player.wait("[data-hint]")
                player.still()
                shot = Image.open(io.BytesIO(player.page.screenshot()))
                shots.append(shot.resize((size[0] * HEIGHT // size[1], HEIGHT), Image.LANCZOS))
    sheet = Image.new("RGBA", (sum(shot.width + GAP for shot in shots) - GAP, HEIGHT))
    left = 0
    for shot in shots:
        corners = Image.new("L", shot.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *shot.size), 22, fill=255)
        sheet.paste(shot, (left, 0), corners)
        left += shot.width + GAP
    sheet.save(PICTURE, quality=88)


if __name__ == "__main__":
    main()
