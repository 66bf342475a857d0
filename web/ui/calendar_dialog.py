"""The daily deal: a day's featured deal, the calendar, and the day's other deals."""

from __future__ import annotations

from collections.abc import Awaitable
from datetime import date

from clover.activities.actions import Action
from clover.game.featured import WEEK, edition, featured
from clover.profile.records import calendar, reports
from clover.profile.records.calendar import Dailies, Mark
from clover.rules import GAMES, Rules
from clover.words.games import Title
from clover.words.records import Day
from ui import dialogs, dom, words
from ui.app import App
from ui.dom import Element


def install(app: App) -> None:
    def show(chosen: str) -> Awaitable[None]:
        today = app.session.now().date()
        day = date.fromisoformat(chosen) if chosen else today
        if is_opening := not dialogs.is_open("calendar"):
            # The deal can be played at once, though years of results may take a while to read.
            _feature(day, today, Mark.UNPLAYED)
            dom.by_id("calendar").toggleAttribute("data-reading", True)
            dom.write("daily-streak")
            dialogs.show("calendar")
        return _fill(app, day, is_opening)

    app.bind({Action.CALENDAR: show})


async def _fill(app: App, day: date, is_opening: bool) -> None:
    dailies = await app.session.profile.dailies(app.session.now())
    _feature(day, dailies.today, dailies.mark(featured(day).id, day))
    _month(dailies, day)
    others = (_deal(dailies, day, rules) for rules in GAMES.values() if rules != featured(day))
    dom.by_id("day-deals").replaceChildren(*others)
    dom.write("daily-streak", reports.streak(dailies.streak))
    dom.by_id("days").toggleAttribute("data-stamping", is_opening)
    dom.by_id("calendar").removeAttribute("data-reading")


def _feature(day: date, today: date, mark: Mark) -> None:
    rules, name = featured(day), Day.TODAY if day == today else Day.EDITION
    dom.by_id("featured").setAttribute("data-of", rules.id)
    dom.write("featured-day", name(day=day, number=str(edition(day))))
    dom.write("featured-game", Title.GAME(game=rules))
    level = Day.HARDNESS(number=day.weekday() + 1, total=len(WEEK))
    pips = (dom.make("i", class_="lit" * (n <= day.weekday())) for n in range(len(WEEK)))
    meter = dom.make("span", *pips, class_="pips", role="img", aria_label=level)
    note = mark.said if mark.is_played else reports.hardness(day)
    dom.by_id("featured-level").replaceChildren(meter, dom.make("span", note))
    label = Day.GO_ON if mark is Mark.BEGUN else Day.OPEN if mark.is_played else Day.PLAY
    dom.write("featured-play", label())
    dom.by_id("featured-play").setAttribute("data-value", f"{rules.id}/{day}")


def _month(dailies: Dailies, day: date) -> None:
    grid, first = dom.by_id("days"), words.language.first_weekday
    had_focus = grid.matches(":focus-within")
    names = (dom.make("span", Day.WEEKDAY(day=each)) for each in calendar.week_of(day, first))
    dom.by_id("weekdays").replaceChildren(*names)
    days = calendar.month_of(day, first)
    grid.replaceChildren(*(_day(dailies, each, day) if each else dom.make("span") for each in days))
    dom.write("month", Day.MONTH(day=day))
    for name, other in zip(
        ("before", "after"), calendar.neighbours(day, dailies.today), strict=True
    ):
        dom.set_attribute(dom.by_id(f"month-{name}"), "data-value", str(other or day))
        dom.set_attribute(dom.by_id(f"month-{name}"), "aria-disabled", None if other else "true")
    if had_focus:
        grid.querySelector("[aria-current]").focus()


def _day(dailies: Dailies, day: date, chosen: date) -> Element:
    if day > dailies.today:
        return dom.make("span", str(day.day), class_="future")
    mark = dailies.stamp(day)
    button = dom.make(
        "button",
        dom.make("span", str(day.day)),
        _stamp(mark),
        aria_label=Day.MARKED(day=day, mark=mark.said) if mark.is_played else Day.DATE(day=day),
        data_action=Action.CALENDAR,
        data_value=str(day),
    )
    dom.set_attribute(button, "aria-current", "date" if day == chosen else None)
    return button


def _deal(dailies: Dailies, day: date, rules: Rules) -> Element:
    mark, name = dailies.mark(rules.id, day), Title.GAME(game=rules)
    return dom.make(
        "button",
        dom.make("span", name),
        _stamp(mark),
        aria_label=Day.GAME_MARKED(game=rules, mark=mark.said) if mark.is_played else name,
        data_action=Action.DAILY,
        data_value=f"{rules.id}/{day}",
        data_closes="",
    )


def _stamp(mark: Mark) -> Element:
    """A copy of its picture in the key."""
    found = dom.by_id("calendar-key").querySelector(f"[data-mark={mark}]")
    return found.cloneNode(True) if found else ""
