"""The parts of the page that load after `ready`, and the work that is then done unasked."""

from __future__ import annotations

import asyncio
from collections.abc import Iterator
from importlib import import_module

from pyscript import window

from clover.activities.actions import OF_THE_PAGE
from ui import dom, progress
from ui.app import App
from ui.worker_link import loading_solver

# The likeliest to be wanted come first. Each has an `install(app)`.
_PARTS = (
    *("victory", "fanfare", "deals", "menu", "sounds", "review", "argument", "learning"),
    *("sharing", "records_dialog", "calendar_dialog", "settings_dialog", "backups"),
)


def load(app: App) -> Iterator[None]:
    yield from loading_solver()
    for name in _PARTS:
        import_module(f"ui.{name}").install(app)
        yield
    if unhandled := set(OF_THE_PAGE) - app.handlers.keys():
        raise LookupError(f"nothing handles {', '.join(sorted(unhandled))}")


async def work_in_background(app: App) -> None:
    from ui.deals import catch_up
    from ui.offline import Offline

    # Only now: two interpreters starting together slow the page by half.
    worker, offline = app.worker.start(), dom.spawn(Offline(app).register())
    with progress.uncollected():
        await app.session.profile.read_all()
    await catch_up(app)
    await asyncio.wait([worker, offline])
    await app.house.dealer.deal_ahead()
    # Last of all, the image of the interpreter that makes the next start quick.
    window.clover.makeImage()
