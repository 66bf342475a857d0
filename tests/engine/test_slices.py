import asyncio
import itertools
import statistics
from types import SimpleNamespace

import pytest

from clover import tasks
from clover.slices import SLICE, in_slices


@pytest.mark.parametrize("jobs", [1, 4])
def test_any_number_of_tasks_together_hold_the_loop_for_about_one_slice(monkeypatch, jobs):
    steps, turns = [], []
    monkeypatch.setattr(tasks, "time", SimpleNamespace(monotonic=lambda: len(steps) * SLICE / 40))

    def work(name):
        for _ in range(400):
            yield steps.append(name)
        return name

    async def watch():
        running = asyncio.gather(*(in_slices(work(name)) for name in range(jobs)))
        while not running.done():
            turns.append(len(steps))
            await asyncio.sleep(0)
        return running.result()

    assert asyncio.run(watch()) == list(range(jobs))
    # A slice is 40 steps. It is shared less evenly in the turns in which tasks begin or end.
    assert 40 <= statistics.median(b - a for a, b in itertools.pairwise(turns)) <= 44
