"""Killing the page at each write in turn."""

import itertools

from harness.device import KilledError
from harness.tabs import Tab


def killed_at_each_write(device, act, link=""):
    """Copies of the device, as a tab left them that died in `act`; the last one finished it."""
    for writes in itertools.count():
        tab = Tab(device.copy(), link)
        tab.device.fuse.writes_left = writes
        try:
            act(tab)
        except KilledError:
            tab.kill()
            yield tab.device
        else:
            tab.kill()
            assert writes, "nothing was written"
            yield tab.device
            return


def killed_while_opening(device):
    """The same, for a page that died as it started."""
    for writes in itertools.count():
        copy = device.copy()
        copy.fuse.writes_left = writes
        try:
            Tab(copy).kill()
        except KilledError:
            yield copy
        else:
            yield copy
            return
