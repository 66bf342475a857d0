"""Export and Import, in slices and with their progress shown."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from clover.activities.actions import Action
from clover.activities.importing import import_backup
from clover.errors import CloverError
from clover.messages import Message
from clover.profile.saves import backup
from clover.profile.saves.merging import Report
from clover.slices import in_slices
from clover.words.saves import Backups
from ui import dialogs, dom
from ui.app import App
from ui.deals import catch_up


def install(app: App) -> None:
    def choose_file() -> None:
        if not dialogs.is_open("settings"):
            app.act(Action.SETTINGS)
        dom.by_id("backup-file").click()

    app.bind(
        {
            Action.EXPORT: lambda _: _export(app),
            Action.IMPORT: lambda _: choose_file(),
            Action.BACKUP: lambda _: _import(app),
        }
    )


@contextmanager
def _busy(text: Message) -> Iterator[Report]:
    """The dialog stays open meanwhile, so that no move is made in the middle of a merge."""
    dialog, bar, shown = dom.by_id("settings-dialog"), dom.by_id("backup-progress"), -1.0

    def report(share: float) -> None:
        nonlocal shown
        if abs(share - shown) > 0.02:
            bar.value = shown = share

    _say(text)
    bar.removeAttribute("value")
    bar.hidden = False
    dialog.setAttribute("aria-busy", "true")
    try:
        yield report
    finally:
        bar.hidden = True
        dialog.removeAttribute("aria-busy")


async def _export(app: App) -> None:
    if dom.by_id("settings-dialog").hasAttribute("aria-busy"):
        return
    app.session.bank_time()
    with _busy(Backups.EXPORTING()):
        text = await in_slices(backup.exporting(app.session.profile))
    url = window.URL.createObjectURL(window.Blob.new(to_js([text]), type="application/json"))
    name = f"clover-{app.session.now().date()}.json"
    dom.make("a", href=url, download=name).click()
    dom.later(60, lambda: window.URL.revokeObjectURL(url))
    _say(Backups.EXPORTED(name=name))


async def _import(app: App) -> None:
    field = dom.by_id("backup-file")
    if not field.files.length or dom.by_id("settings-dialog").hasAttribute("aria-busy"):
        return
    try:
        backup.check_size((file := field.files.item(0)).size)
        with _busy(Backups.READING()) as report:
            data = (await file.arrayBuffer()).to_bytes()
            outcome = await import_backup(app.desk, app.house.dealer, data, report)
        _say(outcome)
        await catch_up(app)
    except CloverError as error:
        _say(Backups.REFUSED(cause=error.cause))
    except JsException:
        _say(Backups.UNREADABLE())
    finally:
        field.value = ""


def _say(message: Message | None) -> None:
    dom.write("backup-status", *filter(None, [message]))
