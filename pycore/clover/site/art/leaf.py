"""The four-leaf clover: under each foundation, and as the app's icon."""

from __future__ import annotations

import io
import math

from PIL import Image, ImageDraw

Point = tuple[float, float]

# Half a leaflet as cubic curves, from the stalk at the origin to the notch at its tip.
_HALF = (
    ((0, 0), (4, -10), (24, -22), (24, -38)),
    ((24, -38), (24, -48), (17, -53), (10, -53)),
    ((10, -53), (5, -53), (2, -51), (0, -48)),
)
_TURNS = (45, 135, 225, 315)
BACKGROUND = "#1f6b4a"
_GREEN = "#a6dd8b"


def symbol() -> str:
    """The clover, centred in a square of 100. CSS gives its colours."""
    outline = "M0 0" + "".join("C" + " ".join(f"{x} {y}" for x, y in curve[1:]) for curve in _HALF)
    leaflet = (
        f'<path d="{outline}z" fill="var(--leaf)"/>'
        f'<path d="{outline}z" fill="var(--leaf-shade)" transform="scale(-1 1)"/>'
        '<path d="M-18-35Q-8-37 0-43 8-37 18-35 7-34 0-38-7-34-18-35z" fill="var(--leaf-mark)"/>'
        '<path d="M0-3V-47" stroke="var(--leaf-mark)" stroke-width=".7"/>'
    )
    leaflets = "".join(
        f'<g transform="rotate({turn}) translate(0 -1.5)">{leaflet}</g>' for turn in _TURNS
    )
    return f'<symbol id="clover" viewBox="-50 -50 100 100">{leaflets}</symbol>'


def icon(size: int) -> bytes:
    """A PNG. The leaf keeps to the middle, where a launcher's mask leaves it whole."""
    large = size * 4
    image = Image.new("RGB", (large, large), BACKGROUND)
    half = [_along(curve, step / 24) for curve in _HALF for step in range(25)]
    outline = half + [(-x, y) for x, y in reversed(half)]
    for turn in _TURNS:
        spin = complex(math.cos(math.radians(turn)), math.sin(math.radians(turn)))
        points = (complex(x, y - 2) * spin * large / 150 for x, y in outline)
        corners = [(large / 2 + point.real, large / 2 + point.imag) for point in points]
        ImageDraw.Draw(image).polygon(corners, fill=_GREEN)
    file = io.BytesIO()
    image.reduce(4).quantize(32).save(file, "PNG", optimize=True)
    return file.getvalue()


def _along(curve: tuple[Point, ...], t: float) -> Point:
    weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
    x, y = (sum(w * point[i] for w, point in zip(weights, curve, strict=True)) for i in (0, 1))
    return x, y
