"""Shows a review: its timeline, and the marks on the moves."""

from __future__ import annotations

from clover.activities.actions import Action
from clover.activities.reviewing import Reviewing
from clover.moves import Move
from clover.profile.changes import Change
from clover.words.page import Panel
from ui import dialogs, dom, summary_dialog
from ui.app import App
from ui.dom import Element

_MOST_STRETCHES = 400


def install(app: App) -> None:
    view = ReviewView(app)
    app.on(Change.TABLE | Change.FIGURES, lambda _: view.show())
    slider = dom.by_id("slider")
    dom.listen(slider, "input", lambda _: app.act(Action.GO_TO, slider.value))
    view.show()


class ReviewView:
    def __init__(self, app: App) -> None:
        self._app = app
        self._drawn: object = None

    def show(self) -> None:
        review = self._app.desk.top
        if not isinstance(review, Reviewing):
            self._drawn = None
            self._mark({})
            return
        slider, last = dom.by_id("slider"), review.length - 1
        slider.max, slider.value = last, review.place
        dom.set_attribute(slider, "aria-valuetext", Panel.STEP(number=review.place, total=last))
        self._mark(review.judged)
        if (drawn := (review, review.findings and review.findings.summary)) != self._drawn:
            self._drawn = drawn
            dom.by_id("stretches").replaceChildren(*_timeline(review))
            if dialogs.is_open("review"):
                summary_dialog.fill(review)

    def _mark(self, judged: dict[Move, bool]) -> None:
        for name, kind in (("safe", True), ("fatal", False)):
            cards = [move.card for move, is_safe in judged.items() if move.card and is_safe is kind]
            self._app.table.mark(name, cards)


def _timeline(review: Reviewing) -> list[Element]:
    def part(first: int, length: int, kind: str) -> Element:
        left, width = (100 * count / review.length for count in (first, length))
        return dom.make("i", class_=kind, style=f"left:{left:.2f}%;width:{width:.2f}%")

    parts = [
        part(each.first, each.length, f"{each.state} undone" if each.is_undone else each.state)
        for each in review.stretches()[:_MOST_STRETCHES]
    ]
    if findings := review.findings:
        parts += [part(step, 1, "needless") for step in sorted(findings.needless or ())]
        parts += [part(step, 1, "mistake") for step in list(findings.mistakes)[:_MOST_STRETCHES]]
    return parts
