"""Storage and a backup in each version of the format. Never edit one; add the next beside it."""

import json
from pathlib import Path

from clover.profile.saves.fields import VERSION
from harness.device import DAY, Device
from harness.tabs import Tab

FOLDER = Path(__file__).parent.parent / "samples"
VERSIONS = range(1, VERSION + 1)
STORAGE = {n: json.loads((FOLDER / f"storage-v{n}.json").read_bytes()) for n in VERSIONS}
BACKUPS = {n: (FOLDER / f"backup-v{n}.json").read_bytes() for n in VERSIONS}


def device_of(version):
    """A browser as that version left it, at noon on the day that the sample was made."""
    stored = STORAGE[version]
    device = Device(stored if version < 3 else stored["localStorage"])
    device.database.put({} if version < 3 else stored["indexedDB"])
    device.clock.seconds = DAY // 2
    return device


def imported(data):
    """A new browser's tab, having taken the backup and its settings."""
    tab = Tab()
    tab.choice = 1
    tab.take(data)
    tab.choice = -1
    return tab


def games_of(tab):
    """Those in use, by address."""
    shelf = tab.session.shelf
    return {spine.address: tab.run(shelf.find(spine.id)) for spine in shelf.spines()}


def told(tab):
    return [str(notice) for notice in tab.profile.vault.take_notices()]
