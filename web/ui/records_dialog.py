"""The records dialog, for one game or across all of them."""

from __future__ import annotations

import asyncio
from collections.abc import Sequence

from clover.play.actions import Action
from clover.play.phrases import counted
from clover.play.puzzles import book
from clover.play.records import Finish, Outcome, Records, words
from clover.play.saves.notes import ATTEMPTS, SLIPS
from clover.play.settings import LEVELS
from clover.play.slices import in_slices
from clover.rules import GAMES
from clover.tasks import Task
from ui import dialogs, dom
from ui.app import App
from ui.dom import Element

_ALL = "all"


def install(app: App) -> None:
    app.bind({Action.RECORDS: lambda game: _show(app, game or app.game.rules.id)})


async def _show(app: App, game: str) -> None:
    body, choice = dom.by_id("records"), dom.by_id("records-game")
    choice.value = game
    body.replaceChildren(bar := dom.make("progress", aria_label="Reading your results", max="1"))
    if not dialogs.is_open("records"):
        dialogs.show("records")
        # Opening a dialog has the whole page styled again, which is enough for one turn.
        await asyncio.sleep(0)
    found = await in_slices(_reading(app, list(GAMES) if game == _ALL else [game], bar))
    habits = await in_slices(_habits(app, None if game == _ALL else game))
    if choice.value == game:
        body.replaceChildren(
            *(_across(found, habits) if game == _ALL else _of_game(app, found[game], habits))
        )
        app.report_storage()


def _reading(app: App, games: list[str], bar: Element) -> Task[dict[str, Records]]:
    ledger, found = app.session.profile.ledger, {}
    for count, _ in enumerate(ledger.reading()):
        if not count % 200:
            bar.value = ledger.progress
        yield
    for game in games:
        found[game] = yield from ledger.records(game, app.session.now())
    return found


def _of_game(app: App, records: Records, habits: list[str]) -> list[Element]:
    parts = [dialogs.figures(words.figures(records))]
    if records.levels:
        counts = {level: records.levels.get(level, (0, 0)) for level in LEVELS}
        rows = [
            [n.title(), f"{all_:,}", f"{won:,}", words.share(won, all_)]
            for n, (won, all_) in counts.items()
        ]
        parts.append(_table(["Level", "Played", "Won", "Win rate"], rows))
    notes = [words.trend(records), *habits, *words.dates(records)]
    parts += [
        *(dom.make("p", note, class_="note") for note in notes if note),
        dom.make("h3", "Recent deals"),
    ]
    if not records.recent:
        return [*parts, dom.make("p", "The deals you finish will be listed here.", class_="note")]
    caption = "Oldest first. A solid bar is a win; the taller, the longer it took."
    parts += [_chart(records.recent), dom.make("p", caption, class_="note")]
    return parts + [_entry(app, result) for result in reversed(records.recent)]


def _across(found: dict[str, Records], habits: list[str]) -> list[Element]:
    played, won, unaided = (
        sum(getattr(records, name) for records in found.values())
        for name in ("played", "won", "unaided")
    )
    totals = {"Played": f"{played:,}", "Won": f"{won:,}", "Won without help": f"{unaided:,}"}
    rows = [
        [
            GAMES[game].name,
            f"{each.played:,}",
            words.share(each.won, each.played),
            f"{each.streak:,}",
        ]
        for game, each in found.items()
    ]
    return [
        dialogs.figures(totals | {"Win rate": words.share(won, played)}),
        _table(["Game", "Played", "Win rate", "Streak"], rows),
        *(dom.make("p", note, class_="note") for note in habits),
    ]


def _habits(app: App, game: str | None) -> Task[list[str]]:
    notes = app.session.profile.notes
    slips = [slip for slip in notes.all(SLIPS) if game in (None, slip.game)]
    yield
    attempts = [each for each in notes.all(ATTEMPTS) if game in (None, each.game)]
    yield
    return words.habits(book.most_missed(slips), len(slips), attempts)


def _table(titles: list[str], rows: list[list[str]]) -> Element:
    head = dom.make("tr", *(dom.make("th", title, scope="col") for title in titles))
    body = (
        dom.make("tr", dom.make("th", name, scope="row"), *(dom.make("td", cell) for cell in cells))
        for name, *cells in rows
    )
    return dom.make("table", head, *body)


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


def _entry(app: App, result: Finish) -> Element:
    def button(label: str, action: Action, value: str) -> Element:
        name = f"{label} deal {result.number}"
        return dom.make(
            "button", label, aria_label=name, data_action=action, data_value=value, data_closes=""
        )

    buttons = [button("Replay", Action.REPLAY, f"{result.game}/{result.number}")]
    if app.session.profile.archive.has(result.id):
        buttons.insert(0, button("Review", Action.REVIEW_OLD, result.id))
    text = dom.make("p", words.deal_name(result), dom.make("small", words.outcome(result)))
    return dom.make("div", text, *buttons, class_="entry")
