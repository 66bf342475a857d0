"""The summary of a review."""

from __future__ import annotations

from datetime import timedelta

from clover.activities.actions import Action
from clover.activities.desk import Desk
from clover.activities.findings import Trap
from clover.activities.reviewing import Reviewing
from clover.analysis.labels import label
from clover.profile.records.reports import figure
from clover.words.coach import Review
from clover.words.page import Panel
from clover.words.records import Figure
from ui import dialogs, dom
from ui.dom import Element

_MOST_LISTED = 40


def show(desk: Desk) -> None:
    if isinstance(desk.top, Reviewing):
        fill(desk.top)
        dialogs.show("review")


def fill(review: Reviewing) -> None:
    game, findings = review.game, review.findings
    figures = {
        Figure.MOVES(): figure((findings.end if findings else game.history).move_count),
        Figure.TIME(): figure(timedelta(seconds=game.seconds)),
        Figure.HINTS(): figure(game.hints),
        Figure.UNDOS(): figure(game.undos),
    }
    parts = [dom.make("p", line) for line in (findings and findings.summary) or [Review.WORKING()]]
    if findings:
        lists = (Panel.MISTAKES, findings.mistakes), (Panel.NEEDLESS, findings.needless)
        for title, steps in lists:
            if steps:
                parts.append(dom.make("h3", title()))
                parts += (_entry(review, step) for step in sorted(steps)[:_MOST_LISTED])
        if findings.traps:
            parts.append(dom.make("h3", Panel.TRAPS()))
            parts += (_trap(review, *each) for each in enumerate(findings.traps[:_MOST_LISTED]))
    dom.by_id("review-figures").replaceChildren(dialogs.figures(figures))
    dom.by_id("review-findings").replaceChildren(*parts)


def _entry(review: Reviewing, number: int) -> Element:
    step = review.history.steps[number]
    before = review.history.steps[step.parent]
    count = before.move_count + 1
    button = dom.make(
        "button",
        Panel.SHOW(),
        aria_label=Panel.SHOW_MOVE(number=count),
        data_action=Action.GO_TO,
        # A mistake is shown from the table before it, where a better move can be looked for.
        data_value=str(
            step.parent if review.findings and number in review.findings.mistakes else number
        ),
        data_closes="",
    )
    text = Review.AT_MOVE(number=count, move=label(before.position, step.moves[0]))
    return dom.make("div", dom.make("p", text), button, class_="entry")


def _trap(review: Reviewing, number: int, trap: Trap) -> Element:
    step = review.history.steps[trap.step]
    move = label(step.position, trap.move)
    button = dom.make(
        "button",
        Panel.WHY(),
        aria_label=Panel.SHOW_TRAP(move=move),
        data_action=Action.TRAP,
        data_value=str(number),
        data_closes="",
    )
    text = Review.TRAP(number=step.move_count + 1, move=move)
    return dom.make("div", dom.make("p", text), button, class_="entry")
