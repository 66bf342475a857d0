"""The calendar of daily deals."""

from __future__ import annotations

from collections.abc import Awaitable
from datetime import date

from clover.activities.actions import Action
from clover.profile.records import calendar
from clover.profile.records.calendar import Mark
from clover.rules import GAMES, Rules
from clover.words.games import Title
from clover.words.records import Day
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element


def install(app: App) -> None:
    def show(day: str) -> Awaitable[None]:
        if not dialogs.is_open("calendar"):
            dialogs.show("calendar")
        return _fill(app, day)

    app.bind({Action.CALENDAR: show})


async def _fill(app: App, chosen: str) -> None:
    session = app.session
    today = session.now().date()
    day = date.fromisoformat(chosen) if chosen else today
    known = {}
    for rules in GAMES.values():
        records = await session.profile.records(rules.id, session.now())
        known[rules] = records.dailies, session.shelf.begun_dailies(rules)

    def marks(day: date) -> dict[Rules, Mark]:
        return {rules: calendar.mark(day, today, *facts) for rules, facts in known.items()}

    had_focus = dom.by_id("days").matches(":focus-within")
    days = (
        _day(each, marks(each), day, today) if each else dom.make("span")
        for each in calendar.month_of(day)
    )
    dom.write("month", Day.MONTH(day=day))
    dom.by_id("days").replaceChildren(*days)
    for name, other in zip(("before", "after"), calendar.neighbours(day, today), strict=True):
        dom.set_attribute(dom.by_id(f"month-{name}"), "data-value", str(other or day))
        dom.set_attribute(dom.by_id(f"month-{name}"), "aria-disabled", None if other else "true")
    dom.write("day-title", (Day.TODAY if day == today else Day.DATE)(day=day))
    dom.by_id("day-deals").replaceChildren(*(_deal(day, *each) for each in marks(day).items()))
    if had_focus:
        dom.by_id("days").querySelector("[aria-current]").focus()


def _day(day: date, marks: dict[Rules, Mark], chosen: date, today: date) -> Element:
    if day > today:
        return dom.make("span", str(day.day), class_="future")
    played = {
        rules: mark for rules, mark in marks.items() if mark not in (Mark.UNPLAYED, Mark.WAITING)
    }
    dots = (dom.make("i", data_mark=mark) for mark in played.values())
    said = tuple(Day.MARKED(game=rules, mark=mark.said) for rules, mark in played.items())
    button = dom.make(
        "button",
        str(day.day),
        dom.make("span", *dots),
        aria_label=Day.WITH_MARKS(day=day, marks=said) if said else Day.DATE(day=day),
        data_action=Action.CALENDAR,
        data_value=str(day),
    )
    dom.set_attribute(button, "aria-current", "date" if day == chosen else None)
    return button


def _deal(day: date, rules: Rules, mark: Mark) -> Element:
    return dom.make(
        "button",
        dom.make("span", Title.GAME(game=rules)),
        dom.make("small", dom.make("i", data_mark=mark), mark.said),
        data_action=Action.DAILY,
        data_value=f"{rules.id}/{day}",
        data_closes="",
    )
