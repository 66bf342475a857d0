"""What a win is an occasion for: a flourish on the table, and once an invitation to install."""

from __future__ import annotations

from enum import Enum, StrEnum, auto

from clover.messages import Message
from clover.profile.records.results import DealResult, Outcome
from clover.profile.records.summary import Records
from clover.profile.saves.notes import TOLD
from clover.profile.saves.profile import Profile
from clover.words.page import Notice

_WINS_TO_INVITE = 3
_TOPIC = "install"


class Flourish(StrEnum):
    CLEAN = "clean"
    DAILY = "daily"
    BEST = "best"


class Installing(Enum):
    """How this browser puts the game on the device."""

    BY_BUTTON = auto()
    BY_HAND = auto()
    """From Safari's Share menu. The installed app has storage of its own, which starts empty."""


def flourishes(result: DealResult | None, records: Records) -> list[Flourish]:
    if result is None or result.outcome is not Outcome.WON:
        return []
    bests = {best.id for best in (records.fastest, records.shortest) if best}
    earned = {
        Flourish.CLEAN: not result.helped and result.undos == 0,
        Flourish.DAILY: bool(result.day),
        # A first win has beaten nothing.
        Flourish.BEST: result.id in bests and records.unaided > 1,
    }
    return [flourish for flourish in Flourish if earned[flourish]]


def invite(profile: Profile, way: Installing | None) -> Message | None:
    """The invitation, if it is due. It is not given again."""
    if way is None or profile.notes.has(TOLD, _TOPIC):
        return None
    if sum(each.outcome is Outcome.WON for each in profile.ledger.all()) < _WINS_TO_INVITE:
        return None
    profile.notes.add(TOLD, _TOPIC)
    return Notice.INSTALL() if way is Installing.BY_BUTTON else Notice.INSTALL_BY_HAND()
