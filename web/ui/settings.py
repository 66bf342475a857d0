"""The settings dialog, with Export and Import."""

from __future__ import annotations

from dataclasses import asdict

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from clover.errors import CloverError
from clover.play.phrases import counted, sentence
from clover.play.saves import backup, formats
from ui import dialogs, dom
from ui.app import App


class SettingsDialog:
    def __init__(self, app: App) -> None:
        self._app, self._profile = app, app.session.profile
        app.actions |= {
            "settings": lambda _: self._show(),
            "setting": lambda _: self._save(),
            "export": lambda _: self._export(),
            "import": lambda _: dom.by_id("backup-file").click(),
            "backup": lambda _: self._import(),
        }

    def _fill(self) -> None:
        for name, value in asdict(self._profile.settings).items():
            setattr(dom.by_id(f"setting-{name}"), _property(value), value)

    def _show(self) -> None:
        self._fill()
        self._say("")
        dialogs.show("settings")

    def _save(self) -> None:
        chosen = {
            name: getattr(dom.by_id(f"setting-{name}"), _property(value))
            for name, value in asdict(self._profile.settings).items()
        }
        self._profile.save_settings(formats.read_settings(chosen))
        self._app.changed()

    def _export(self) -> None:
        blob = window.Blob.new(to_js([backup.export(self._profile)]), type="application/json")
        url = window.URL.createObjectURL(blob)
        name = f"clover-{self._app.session.now().date()}.json"
        dom.make("a", href=url, download=name).click()
        dom.later(60, lambda: window.URL.revokeObjectURL(url))
        self._say(f"Exported as {name}.")

    async def _import(self) -> None:
        field = dom.by_id("backup-file")
        if not (file := field.files.item(0)):
            return
        try:
            backup.check_size(file.size)
            found = backup.read((await file.arrayBuffer()).to_bytes())
            if not (merge := backup.plan(self._profile, found)):
                self._say("Everything in that backup is already here.")
            elif await dialogs.ask("Import this backup?", _preview(merge), "Cancel", "Merge"):
                # Planned again: another tab may have played while the question was open.
                backup.apply(self._profile, backup.plan(self._profile, found))
                self._imported()
        except CloverError as error:
            self._say(sentence(f"That file was not imported: {error}") + " Nothing has changed.")
        except JsException:
            self._say("That file could not be read. Nothing has changed.")
        finally:
            field.value = ""

    def _imported(self) -> None:
        self._app.session.follow_other_tab()
        self._fill()
        self._app.changed()
        self._app.act("list-others")
        self._app.act("settle")
        self._say("Imported.")

    def _say(self, text: str) -> None:
        dom.by_id("backup-status").replaceChildren(*dom.with_suits(text))


def _property(value: object) -> str:
    return "checked" if isinstance(value, bool) else "value"


def _preview(merge: backup.Merge) -> str:
    finished, playing = counted(len(merge.finishes), "finished game"), len(merge.games)
    settings = ", and replaces your settings" if merge.settings else ""
    return f"It adds {finished} and {playing:,} in progress{settings}. No game of yours is lost."
