"""An import from start to end: read, ask, merge, and see to the game in hand."""

from __future__ import annotations

from dataclasses import replace

from clover.activities import prompts
from clover.activities.house import House
from clover.game.game import Life, Origin
from clover.messages import Message
from clover.profile.saves import backup
from clover.profile.saves.backup import Report, quietly
from clover.profile.saves.merging import plan
from clover.profile.saves.shelf import GAME
from clover.slices import in_slices
from clover.words.saves import Backups


async def import_backup(house: House, data: bytes, report: Report = quietly) -> Message | None:
    """Says how it went, or raises `CloverError` having changed nothing."""
    session, profile = house.session, house.session.profile
    found = await in_slices(backup.reading(data, report))
    session.bank_time()
    merge = await plan(profile, found.texts)
    # Watch me counts as help, so only the player turns it on.
    settings = replace(found.settings, watch=profile.settings.watch)
    if not merge.rows and settings == profile.settings:
        return Backups.NOTHING_NEW()
    prompt = prompts.import_backup(merge, has_settings=settings != profile.settings)
    if not (choice := await house.desk.page.ask(prompt)):
        return None
    # The player or another tab may have moved meanwhile.
    house.is_importing, was_closed = True, session.game.closed
    try:
        while not await profile.store.commit(merge.rows):
            merge = await plan(profile, found.texts)
    finally:
        house.is_importing = False
    if prompt.choices[choice] != Backups.MERGE():
        session.change_settings(replace(settings, watch=profile.settings.watch))
    game, own = session.game, profile.shelf.own(session.game.rules)
    is_idle = game.life is Life.UNSTARTED and game.origin is Origin.OWN
    has_ended = game.closed and not (was_closed or game.is_kept)
    is_over = has_ended or profile.store.text(GAME + game.id) is None
    if is_over or (is_idle and own and own.in_progress):
        await house.dealer.move_on()
    return Backups.IMPORTED()
