"""The dialog that leads to the lesson, the course and puzzles, and what they ask at the table."""

from __future__ import annotations

from itertools import groupby

from clover.activities.actions import Action
from clover.activities.activity import Option, Placard
from clover.analysis.themes import TOP_GRADE, themes_of
from clover.profile.changes import Change
from clover.words.learning import Door
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element


def install(app: App) -> None:
    panel = PlacardView(app)
    app.bind({Action.LEARN: lambda _: _open(app)})
    app.on(Change.ADVICE, lambda _: panel.show(), early=True)
    dom.listen(dom.by_id("learn-dialog"), "change", lambda _: _plan())
    panel.show()


class PlacardView:
    def __init__(self, app: App) -> None:
        self._app, self._shown = app, Placard()

    def show(self) -> None:
        if (placard := self._app.desk.top.placard) == self._shown:
            return
        self._shown, (brief, options) = placard, placard
        dom.by_id("placard").hidden = not (brief or options)
        dom.write("brief", *filter(None, [brief]))
        dom.by_id("options").replaceChildren(*map(_button, options))


def _button(option: Option) -> Element:
    label = dom.make("span", option.label)
    button = dom.make("button", label, data_action=Action.ANSWER, data_value=option.value)
    if option.is_right is not None:
        button.setAttribute("data-answer", "right" if option.is_right else "wrong")
    return button


async def _open(app: App) -> None:
    from clover.activities.posed import theme_name
    from clover.analysis.posing.course import STEPS

    game, lesson_steps, passed, step, grade, mistakes = await app.house.doors.school.overview()
    dom.write("learn-title", Door.TITLE(game=game))
    dom.write("learn-lesson", Door.LESSON(count=lesson_steps))
    course = Door.COURSE_ON(number=len(passed), total=len(STEPS), chapter=step.title)
    if len(passed) in (0, len(STEPS)):
        course = Door.COURSE_DONE(total=len(STEPS)) if passed else Door.COURSE_NEW(count=len(STEPS))
    dom.write("learn-course", course)
    dom.write("learn-mistakes", Door.WAITING(count=mistakes) if mistakes else Door.NONE_WAITING())
    dom.set_attribute(dom.by_id("own-mistakes"), "aria-disabled", None if mistakes else "true")
    dom.write("own-grade", Door.OWN_GRADE(grade=grade, top=TOP_GRADE))

    chapters = []
    for name, group in groupby(STEPS, lambda each: each.chapter):
        steps = list(group)
        done = Door.DONE(number=len(passed.intersection(steps)), total=len(steps))
        parts = dom.make("span", steps[0].title), dom.make("small", done)
        chapters.append(dom.make("button", *parts, data_action=Action.COURSE, data_value=name))
        chapters[-1].toggleAttribute("data-done", passed.issuperset(steps))
    dom.by_id("chapters").replaceChildren(*chapters)

    select, themes = dom.by_id("puzzle-theme"), themes_of(game)
    chosen = select.value if select.value in themes else ""
    options = [dom.make("option", theme_name(theme), value=theme) for theme in themes]
    select.replaceChildren(dom.make("option", Door.ANY_THEME(), value=""), *options)
    select.value = chosen
    _plan()
    dialogs.show("learn")


def _plan() -> None:
    theme, level = dom.by_id("puzzle-theme").value, dom.by_id("puzzle-level").value
    dom.by_id("begin-puzzles").setAttribute("data-value", f"{theme}/{level}")
