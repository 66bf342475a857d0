"""Export and Import, in slices and with their progress shown."""

from __future__ import annotations

import asyncio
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
from clover.profile.saves.backup import Report
from clover.profile.saves.places import StorageError
from clover.words.saves import Backups, Storing
from ui import dialogs, dom, progress
from ui.app import App
from ui.deals import catch_up
from ui.dom import Element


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


def _is_busy() -> bool:
    return bool(dom.by_id("settings-dialog").hasAttribute("aria-busy"))


@contextmanager
def _busy(text: Message) -> Iterator[Report]:
    dialog, bar, shown = dom.by_id("settings-dialog"), dom.by_id("backup-progress"), -1.0

    def report(share: float) -> None:
        nonlocal shown
        if abs(share - shown) > 0.02:
            bar.value = shown = share

    dom.write("backup-status", text)
    bar.removeAttribute("value")
    bar.hidden = False
    dialog.setAttribute("aria-busy", "true")
    try:
        with progress.uncollected():
            yield report
    finally:
        bar.hidden = True
        dialog.removeAttribute("aria-busy")


async def _export(app: App) -> None:
    if _is_busy():
        return
    app.session.bank_time()
    with _busy(Backups.EXPORTING()):
        file = window.Blob.new(to_js([]))
        for piece in await backup.export(app.session.profile):
            file = window.Blob.new(to_js([file, piece.encode()]), type="application/json")
            await asyncio.sleep(0)
    url, name = window.URL.createObjectURL(file), f"clover-{app.session.now().date()}.json"
    dom.make("a", href=url, download=name).click()
    dom.later(60, lambda: window.URL.revokeObjectURL(url))
    _say(app, Backups.EXPORTED(name=name))


async def _import(app: App) -> None:
    field = dom.by_id("backup-file")
    if not field.files.length or _is_busy():
        return
    file = field.files.item(0)
    try:
        with _busy(Backups.READING()) as report:
            head = (await file.slice(0, backup.HEAD).arrayBuffer()).to_bytes()
            backup.check_head(head, file.size, await _room())
            if not await window.clover.database.hasRoomFor(file):
                raise StorageError(Storing.NO_ROOM())
            outcome = await import_backup(app.house, await _bytes(file), report)
        _say(app, outcome)
        await catch_up(app)
    except CloverError as error:
        _say(app, Backups.REFUSED(cause=error.cause))
    except JsException:
        _say(app, Backups.UNREADABLE())
    finally:
        field.value = ""


async def _bytes(file: Element) -> bytes:
    return bytes((await file.arrayBuffer()).to_bytes())


async def _room() -> int | None:
    if not hasattr(storage := getattr(window.navigator, "storage", None), "estimate"):
        return None
    estimate = await storage.estimate()  # type: ignore[union-attr]
    return int(estimate.quota - estimate.usage)


def _say(app: App, message: Message | None) -> None:
    dom.write("backup-status", *filter(None, [message]))
    if message and not dialogs.is_open("settings"):
        app.notice(message)
