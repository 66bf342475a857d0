"""The records dialog, for one game or across all of them."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Sequence

from clover.activities.actions import Action
from clover.analysis.principles import Principle
from clover.messages import Message
from clover.profile.records import reports
from clover.profile.records.rating import Rating
from clover.profile.records.reports import figure
from clover.profile.records.results import DealResult, Outcome
from clover.profile.records.summary import Records
from clover.profile.saves.notes import ATTEMPTS, SLIPS, TALLIES
from clover.rules import GAMES
from clover.slices import in_slices
from clover.tasks import Task
from clover.words.games import Title
from clover.words.records import Entry, Figure, Rated, Remark
from ui import dialogs, dom, rating_chart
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
    found = {each: (await profile.records(each), await profile.rating(each)) for each in games}
    weakest, puzzles = await in_slices(_habits(app, None if game == _ALL else game))
    if game == _ALL:
        parts = [*_across(found), *map(_note, puzzles)]
    else:
        records, rating = found[game]
        reviewable = await profile.shelf.with_moves([each.id for each in records.recent])
        headline = reports.headline(records.played, records.won, records.clean)
        parts = [
            rating_chart.section(rating),
            *([_weakest(game, *weakest)] if weakest else []),
            dialogs.figures(headline | {Figure.STREAK(): figure(records.streak)}),
            _folded(Remark.MORE(), _more(records, puzzles)),
        ]
        # The list is as much work again, so it has a turn of its own.
        await asyncio.sleep(0)
        parts.append(_folded(Remark.RECENT(), _recent(records.recent, reviewable)))
        await asyncio.sleep(0)
    if choice.value == game:
        body.replaceChildren(*parts)


def _weakest(game: str, idea: Principle, count: int) -> Element:
    text = dom.make("p", dom.make("small", Remark.WEAKEST(count=count)), idea.idea)
    action = {"data_action": Action.PRACTISE, "data_value": f"{game}/{idea}", "data_closes": ""}
    button = dom.make("button", Remark.PRACTISE(), class_="primary", **action)
    return dom.make("div", text, button, class_="entry", id="weakest")


def _more(records: Records, puzzles: list[Message]) -> list[Element]:
    titles = [Figure.LEVEL(), Figure.PLAYED(), Figure.WON(), Figure.WIN_RATE()]
    notes = *puzzles, *reports.remarks(records), Remark.CLEAN(), Rated.HOW()
    tiles = dialogs.figures(reports.figures(records))
    return [tiles, _table(titles, reports.by_level(records)), *map(_note, notes)]


def _recent(results: Sequence[DealResult], reviewable: set[str]) -> list[Element]:
    if not results:
        return [_note(Remark.NONE_YET())]
    entries = (_entry(result, result.id in reviewable) for result in reversed(results))
    return [_chart(results), _note(Remark.CHART()), *entries]


def _across(found: dict[str, tuple[Records, Rating]]) -> list[Element]:
    counts = {game: (each.played, each.won, each.clean) for game, (each, _) in found.items()}
    rows = [
        [Title.GAME(game=GAMES[game]), reports.rating_figure(rating), *map(figure, counts[game])]
        for game, (_, rating) in found.items()
    ]
    totals = reports.headline(*map(sum, zip(*counts.values(), strict=True)))
    last = [Figure.ALL(), Figure.NONE(), *totals.values()]
    return [_table([Figure.GAME(), Rated.TITLE(), *totals], [*rows, last])]


def _folded(title: Message, parts: list[Element]) -> Element:
    return dom.make("details", dom.make("summary", title), dom.make("div", *parts))


def _note(message: Message) -> Element:
    return dom.make("p", message, class_="note")


def _habits(app: App, game: str | None) -> Task[tuple[tuple[Principle, int] | None, list[Message]]]:
    notes = app.session.profile.notes
    slips = [slip for slip in notes.all(SLIPS) if game in (None, slip.game)]
    yield
    attempts = [each for each in notes.all(ATTEMPTS) if game in (None, each.game)]
    yield
    rounds = reports.perfect_rounds([t for t in notes.all(TALLIES) if game in (None, t.game)])
    return (yield from reports.weakest(slips, attempts)), rounds + reports.puzzles(attempts)


def _table(titles: list[Message], rows: list[list[Message]]) -> Element:
    """The last row is the total."""
    head = dom.make("tr", *(dom.make("th", title, scope="col") for title in titles))
    *body, total = (
        dom.make("tr", dom.make("th", name, scope="row"), *(dom.make("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return dom.make("table", dom.make("tbody", head, *body), dom.make("tfoot", total))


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
