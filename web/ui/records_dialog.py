"""The records dialog, for one game or across all of them."""

from __future__ import annotations

from collections.abc import Awaitable, Sequence

from clover.activities.actions import Action
from clover.analysis.level import Level
from clover.messages import Message
from clover.profile import practice
from clover.profile.records import reports
from clover.profile.records.reports import figure, share
from clover.profile.records.results import DealResult, Outcome
from clover.profile.records.summary import Records
from clover.profile.saves.notes import ATTEMPTS, SLIPS, TALLIES
from clover.rules import GAMES
from clover.slices import in_slices
from clover.tasks import Task
from clover.words.games import Title
from clover.words.records import Entry, Figure, Remark
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element

_ALL = "all"


def install(app: App) -> None:
    def show(game: str) -> Awaitable[None]:
        dom.by_id("records-game").value = game = game or app.position.rules.id
        bar = dom.make("progress", aria_label=Remark.READING())
        dom.by_id("records").replaceChildren(bar)
        if not dialogs.is_open("records"):
            dialogs.show("records")
        return _fill(app, game)

    app.bind({Action.RECORDS: show})


async def _fill(app: App, game: str) -> None:
    body, choice = dom.by_id("records"), dom.by_id("records-game")
    profile, games = app.session.profile, GAMES if game == _ALL else [game]
    found = {each: await profile.records(each) for each in games}
    habits = await in_slices(_habits(app, None if game == _ALL else game))
    if game == _ALL:
        parts = _across(found, habits)
    else:
        reviewable = await profile.shelf.with_moves([each.id for each in found[game].recent])
        parts = _of_game(found[game], habits, reviewable)
    if choice.value == game:
        body.replaceChildren(*parts)


def _of_game(records: Records, habits: list[Message], reviewable: set[str]) -> list[Element]:
    parts = [dialogs.figures(reports.figures(records))]
    if records.levels:
        counts = {level: records.levels.get(level, (0, 0)) for level in Level}
        rows = [
            [reports.level_name(level), figure(played), figure(won), figure(share(won, played))]
            for level, (won, played) in counts.items()
        ]
        parts.append(
            _table([Figure.LEVEL(), Figure.PLAYED(), Figure.WON(), Figure.WIN_RATE()], rows)
        )
    parts += [*map(_note, [*habits, *reports.remarks(records)]), dom.make("h3", Remark.RECENT())]
    if not records.recent:
        return [*parts, _note(Remark.NONE_YET())]
    parts += [_chart(records.recent), _note(Remark.CHART())]
    return parts + [_entry(result, result.id in reviewable) for result in reversed(records.recent)]


def _across(found: dict[str, Records], habits: list[Message]) -> list[Element]:
    played, won, unaided = (
        sum(getattr(records, name) for records in found.values())
        for name in ("played", "won", "unaided")
    )
    totals = {
        Figure.PLAYED: played,
        Figure.WON: won,
        Figure.UNAIDED: unaided,
        Figure.WIN_RATE: share(won, played),
    }
    rows = [
        [
            Title.GAME(game=GAMES[game]),
            *map(figure, (each.played, share(each.won, each.played), each.streak)),
        ]
        for game, each in found.items()
    ]
    return [
        dialogs.figures({name(): figure(value) for name, value in totals.items()}),
        _table([Figure.GAME(), Figure.PLAYED(), Figure.WIN_RATE(), Figure.STREAK()], rows),
        *map(_note, habits),
    ]


def _note(message: Message) -> Element:
    return dom.make("p", message, class_="note")


def _habits(app: App, game: str | None) -> Task[list[Message]]:
    notes = app.session.profile.notes
    slips = [slip for slip in notes.all(SLIPS) if game in (None, slip.game)]
    yield
    attempts = [each for each in notes.all(ATTEMPTS) if game in (None, each.game)]
    yield
    rounds = reports.perfect_rounds([t for t in notes.all(TALLIES) if game in (None, t.game)])
    return rounds + reports.habits(practice.most_missed(slips), len(slips), attempts)


def _table(titles: list[Message], rows: list[list[Message]]) -> Element:
    head = dom.make("tr", *(dom.make("th", title, scope="col") for title in titles))
    body = (
        dom.make("tr", dom.make("th", name, scope="row"), *(dom.make("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return dom.make("table", head, *body)


def _chart(results: Sequence[DealResult]) -> Element:
    wins = [result for result in results if result.outcome is Outcome.WON]
    longest = max([1, *(win.seconds for win in wins)])
    bars = (
        dom.make("i", class_="won", style=f"height:{25 + 75 * result.seconds / longest:.0f}%")
        if result in wins
        else dom.make("i")
        for result in results
    )
    label = Remark.CHART_ALOUD(number=len(wins), count=len(results))
    return dom.make("div", *bars, class_="chart", role="img", aria_label=label)


def _entry(result: DealResult, has_moves: bool) -> Element:
    def button(label: Message, name: Message, action: Action, value: str) -> Element:
        return dom.make(
            "button", label, aria_label=name, data_action=action, data_value=value, data_closes=""
        )

    number = str(result.number)
    buttons = [
        button(
            Entry.REPLAY(),
            Entry.REPLAY_DEAL(number=number),
            Action.REPLAY,
            f"{result.game}/{result.number}",
        )
    ]
    if has_moves:
        buttons.insert(
            0,
            button(Entry.REVIEW(), Entry.REVIEW_DEAL(number=number), Action.REVIEW_OLD, result.id),
        )
    text = dom.make("p", reports.deal_name(result), dom.make("small", reports.outcome(result)))
    return dom.make("div", text, *buttons, class_="entry")
