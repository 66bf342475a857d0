"""Storage and a backup in each version of the format. Never edit one; add the next beside it."""

import json
from pathlib import Path

from clover.profile.saves import backup
from clover.profile.saves.formats import VERSION
from clover.profile.saves.profile import Profile

FOLDER = Path(__file__).parent.parent / "samples"
VERSIONS = range(1, VERSION + 1)
STORAGE = {n: json.loads((FOLDER / f"storage-v{n}.json").read_bytes()) for n in VERSIONS}
BACKUPS = {n: (FOLDER / f"backup-v{n}.json").read_bytes() for n in VERSIONS}


def imported(storage, data):
    profile = Profile(storage)
    backup.apply(profile, backup.plan(profile, backup.read(data)))
    return profile
