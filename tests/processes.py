"""Commands that run until a test stops them."""

import os
import signal
import subprocess
from contextlib import contextmanager, suppress


@contextmanager
def running(command, **options):
    """Start a command as a terminal would. Nothing of it outlives the block, even on a failure."""
    with subprocess.Popen(
        command, start_new_session=True, preexec_fn=_heed_signals, **options
    ) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


def stop(process, number=signal.SIGINT):
    """Signal the command and its children, as Ctrl-C does, and give its exit status."""
    os.killpg(process.pid, number)
    return process.wait()


def _heed_signals():
    # Under nohup, or in a script's background job, these are ignored, and children inherit that.
    for number in (signal.SIGHUP, signal.SIGINT):
        signal.signal(number, signal.SIG_DFL)
