"""Draws an argument: its cards lit, the rest dimmed, and one layer of arrows over them."""

from __future__ import annotations

from collections.abc import Iterable

from pyscript import document, window
from pyscript.ffi import create_proxy

from clover.analysis.telling.frames import Frame
from clover.cards import DECK
from clover.game.arrows import BADGE, Curve, Point, curves, indexes
from clover.profile.changes import Change
from ui import dom
from ui.app import App
from ui.dom import Element

_SVG = "http://www.w3.org/2000/svg"
_FAR = 10_000


def install(app: App) -> None:
    view = ArgumentView(app)
    app.on(Change.ADVICE | Change.SETTINGS, lambda _: view.show())
    watcher = window.ResizeObserver.new(create_proxy(dom.guarded(lambda *_: view.show())))
    watcher.observe(app.table.board)
    view.show()


class ArgumentView:
    def __init__(self, app: App) -> None:
        self._app, self._is_drawn = app, False

    def show(self) -> None:
        frame, table = self._app.desk.advice.frame, self._app.table
        if frame is None and not self._is_drawn:
            return
        self._is_drawn = frame is not None
        core, pins = (frame.core, [pin.card for pin in frame.pins]) if frame else ((), [])
        table.mark("core", core)
        table.mark("pinned", [card for card in pins if card not in core])
        table.mark("dim", [card for card in DECK if frame and core and card not in frame.lit])
        table.mark("focus", [frame.focus] if frame and frame.focus else [])
        number = frame and frame.number
        dom.set_attribute(dom.by_id("bar"), "data-number", str(number) if number else None)
        dom.by_id("arrows").replaceChildren(*(self._shapes(frame) if frame else ()))

    def _shapes(self, frame: Frame) -> list[Element]:
        surface = self._app.surface()[0]
        # The clause in focus is drawn last, and so on top.
        found = sorted(curves(surface, frame.arrows), key=lambda c: c.arrow.card == frame.focus)
        firsts = {curve.arrow.card: curve for curve in found if curve.arrow.number}
        arrows = [(each, _arrow(each)) for each in found]
        badges = [(each, _badge(each, surface.unit * BADGE)) for each in firsts.values()]
        for curve, shape in arrows + badges:
            shape.toggleAttribute("data-faint", frame.focus not in (None, curve.arrow.card))
        layer = _shape("g", {"clip-path": "url(#past-indexes)"})
        layer.append(*(shape for _, shape in arrows))
        return [_all_but(indexes(surface, frame.lit)), layer, *(shape for _, shape in badges)]


def _all_but(holes: Iterable[list[Point]]) -> Element:
    everything: list[Point] = [(-_FAR, -_FAR), (_FAR, -_FAR), (_FAR, _FAR), (-_FAR, _FAR)]
    path = "".join(f"M{'L'.join(map(_at, outline))}Z" for outline in (everything, *holes))
    clip = _shape("clipPath", {"id": "past-indexes"})
    clip.append(_shape("path", {"d": path, "clip-rule": "evenodd"}))
    return clip


def _arrow(curve: Curve) -> Element:
    line = f"M{_at(curve.start)}Q{_at(curve.bend)} {_at(curve.end)}"
    head = f"M{'L'.join(map(_at, curve.head))}Z"
    parts = [("halo", line), ("head", head), ("line", line)]
    group = _shape("g", {"data-pull": curve.arrow.pull})
    group.append(*(_shape("path", {"class": name, "d": path}) for name, path in parts))
    return group


def _badge(curve: Curve, radius: float) -> Element:
    radius = max(radius, 8.5)
    group = _shape("g", {"class": "number", "transform": f"translate({_at(curve.start)})"})
    text = _shape("text", {"font-size": f"{radius * 1.45:.1f}"})
    text.append(str(curve.arrow.number))
    group.append(_shape("circle", {"r": f"{radius:.1f}"}), text)
    return group


def _shape(tag: str, attributes: dict[str, str]) -> Element:
    element = document.createElementNS(_SVG, tag)
    for name, value in attributes.items():
        element.setAttribute(name, str(value))
    return element


def _at(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"
