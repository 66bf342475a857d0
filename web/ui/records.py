"""The records dialog."""

from __future__ import annotations

from collections.abc import Sequence

from clover.play.phrases import clock, counted
from clover.play.records import Finish, Outcome
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element

_WORDS = {
    Outcome.WON: "Won",
    Outcome.LEFT: "Not won",
    Outcome.LOST: "Not won",
    Outcome.PASSED: "Not won",
    Outcome.UNWINNABLE: "Never winnable",
}


def show(app: App) -> None:
    records = app.session.records()
    figures = {
        "Played": f"{records.played:,}",
        "Won": f"{records.won:,}",
        "Won without help": f"{records.unaided:,}",
        "Daily streak": f"{records.daily_streak:,}",
        "Streak": f"{records.streak:,}",
        "Best streak": f"{records.best_streak:,}",
        "Best time": "–" if records.best_seconds is None else clock(records.best_seconds),
        "Fewest moves": str(records.fewest_moves or "–"),
    }
    parts = [dialogs.figures(figures), dom.make("h3", "Recent deals")]
    if records.recent:
        caption = "Oldest first. A solid bar is a win; the taller, the longer it took."
        parts += [_chart(records.recent), dom.make("p", caption, class_="note")]
        parts += map(_entry, reversed(records.recent))
    else:
        parts.append(dom.make("p", "The deals you finish will be listed here.", class_="note"))
    dom.by_id("records-title").textContent = f"Records: {app.game.rules.name}"
    dom.by_id("records").replaceChildren(*parts)
    dialogs.show("records")
    app.report_storage()


def _chart(finishes: Sequence[Finish]) -> Element:
    wins = [finish for finish in finishes if finish.outcome is Outcome.WON]
    longest = max([1, *(win.seconds for win in wins)])
    bars = (
        dom.make("i", class_="won", style=f"height:{25 + 75 * finish.seconds / longest:.0f}%")
        if finish in wins
        else dom.make("i")
        for finish in finishes
    )
    label = f"{len(wins)} of the last {counted(len(finishes), 'deal')} won"
    return dom.make("div", *bars, class_="chart", role="img", aria_label=label)


def _entry(finish: Finish) -> Element:
    summary = _WORDS[finish.outcome]
    if finish.outcome is Outcome.WON:
        summary += f" in {clock(finish.seconds)}, {counted(finish.moves, 'move')}"
        summary += ", with help" if finish.helped else ""
    name = f"{'Daily deal' if finish.day else 'Deal'} {finish.number}"
    replay = dom.make(
        "button",
        "Replay",
        aria_label=f"Replay deal {finish.number}",
        data_action="replay",
        data_value=str(finish.number),
    )
    return dom.make("div", dom.make("p", name, dom.make("small", summary)), replay, class_="entry")
