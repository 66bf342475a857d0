"""A game's rating and its chart, at the head of Records."""

from __future__ import annotations

from pyscript import document

from clover.profile.records import reports
from clover.profile.records.plot import plot
from clover.profile.records.rating import Rating
from clover.words.records import Day, Rated
from ui import dom
from ui.dom import Element


def section(rating: Rating) -> Element:
    value = dom.make("strong", reports.rating_figure(rating), id="rating-value")
    head = dom.make("header", dom.make("h3", Rated.TITLE()), value)
    if rating.value is None:
        head.append(dom.make("p", Rated.NONE_YET(), class_="note"))
        return dom.make("section", head, id="rating")
    drawn = plot(rating)
    head.append(dom.make("p", reports.progress(rating), class_="note"))
    rungs = (
        dom.make("p", dom.make("b", str(rung)), reports.rung_name(rung), style=f"top:{height}%")
        for rung, height in drawn.rungs.items()
    )
    places = [f"{x} {y}" for x, y in drawn.points]
    line = "M" + "L".join(places)
    picture = _svg("svg", viewBox="0 0 100 100", preserveAspectRatio="none")
    for name, path in (("area", f"{line}V100H0z"), ("line", line), ("now", f"M{places[-1]}v.01")):
        picture.append(_svg("path", d=path, **{"class": name}))
    values = rating.days.values()
    label = Rated.CHART(low=str(min(values)), high=str(max(values)))
    chart = dom.make("div", *rungs, picture, class_="plot", role="img", aria_label=label)
    ends = (dom.make("span", Day.DATE(day=day)) for day in dict.fromkeys((drawn.first, drawn.last)))
    return dom.make("section", head, chart, dom.make("p", *ends, class_="span"), id="rating")


def _svg(tag: str, **attributes: str) -> Element:
    element = document.createElementNS("http://www.w3.org/2000/svg", tag)
    for name, value in attributes.items():
        element.setAttribute(name, value)
    return element
