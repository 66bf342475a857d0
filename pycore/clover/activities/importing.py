"""An import from start to end: read, ask, merge, and see to the game in hand."""

from __future__ import annotations

from clover.activities import prompts
from clover.activities.dealer import Dealer
from clover.activities.desk import Desk
from clover.messages import Message
from clover.profile.saves import backup
from clover.profile.saves.merging import Report, applying, planning, quietly
from clover.slices import in_slices
from clover.words.saves import Backups


async def import_backup(
    desk: Desk, dealer: Dealer, data: bytes, report: Report = quietly
) -> Message | None:
    """Says how it went, or raises `CloverError` having changed nothing."""
    session, profile = desk.session, desk.session.profile
    found = await in_slices(backup.reading(data, report))
    session.bank_time()
    if not (merge := await in_slices(planning(profile, found))):
        return Backups.NOTHING_NEW()
    playing = sum(game.is_kept for game in merge.games.values())
    prompt = prompts.import_backup(len(merge.finished), playing, bool(merge.settings))
    if not await desk.page.ask(prompt):
        return None
    # Planned again: another tab may have played while the prompt was open.
    merge = await in_slices(planning(profile, found))
    await in_slices(applying(profile, merge, report))
    session.take_in_import()
    if profile.game(session.slot) is None:
        await dealer.move_on()
    return Backups.IMPORTED()
