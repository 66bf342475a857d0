"""Break each of the solver's prunings in turn, and check that a test notices.

    python tests/solver/mutate.py [FILE ...]

The faults go into a copy of the package. Exits 1 if any of them gets past the tests.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).parents[2]

# For each file: the fault, the text that it replaces, and what it puts there.
FAULTS = {
    "both_ways/chains.py": [
        ("every lift counts as harmless", "liftable & loose << 1 & loose >> 1", "liftable"),
        ("loose below is harmless", "& loose << 1 & loose >> 1", "& loose << 1"),
        ("loose above is harmless", "& loose << 1 & loose >> 1", "& loose >> 1"),
        ("one fan serves every suit", ">= (LASTS & ~home).bit_count()", ">= 1"),
        ("a held fan is lent again", "> holders.bit_count() else", "> 0 else"),
        ("a holder loses its fan", "bit_count() else holders", "bit_count() else 0"),
        ("any loose last card holds a fan", "= starts_loose & loose & LASTS", "= loose & LASTS"),
        ("any chain goes home", "home | (in_play ^ ends_loose)", "home | in_play"),
        ("only a slack chain goes home", "home | (in_play ^ ends_loose)", "home | slack"),
        ("a chain may start loose", "~(starts_loose | ends_loose)", "~ends_loose"),
        ("no lift goes down", "(slack << 1 | slack >> 1 |", "(slack >> 1 |"),
        ("no lift takes a fan", "slack >> 1 | with_fan)", "slack >> 1)"),
        ("a bar never lifts", "if not progress & bar[0]]", "]"),
    ],
    "both_ways/search.py": [
        (
            "the ghost test stops short",
            "state, ghosts=GhostLifts.ALL",
            "state, ghosts=GhostLifts.NONE",
        ),
        ("a dead end ignores progress", "DeadEnd(~stuck.progress,", "DeadEnd(0,"),
        ("a dead end ignores what is spent", "progress, stuck.spent)", "progress, 0)"),
        ("a bar comes two lifts early", "missing.bit_count() == 1", "missing.bit_count() <= 2"),
        ("widening goes unchecked", "if (bars := _bars(trial, near)) is not None:", "if False:"),
    ],
    "one_way/ghosts.py": [
        ("no King ever moves", "self._bottom_kings & ~drawn if", "LASTS if"),
        ("a bottom King is not drawn out", "self._bottom_kings & ~drawn", "self._bottom_kings"),
        ("a King at home keeps its fan", "if not king & home:", "if True:"),
        ("a waiting card never moves", "wait & ~(left >> 1)", "wait"),
        ("a spared card is no parent", "uncovered | drawn | spared", "uncovered | drawn"),
        ("every game refills a fan", "if self.layout.refills else", "if True else"),
    ],
    "one_way/search.py": [
        ("a child never waits", "terms._replace(wait=terms.wait | parent >> 1),", ""),
        ("a parent never stays", "terms._replace(stay=terms.stay | parent),", ""),
        ("a move pins nothing", "each(moves & moved << 1 & ~terms.unpinned)", "()"),
        ("Kings share a fan", "moved, crowded = 0, False", "moved, crowded = 0, True"),
        ("Kings queue by suit", "in each(others)]", "in each(others & -others)]"),
        ("a top card is never drawn", "enumerate(fan):", "enumerate(fan[:-1]):"),
    ],
    "one_way/draw.py": [
        ("no draw to leave", "yield Terms(drawn=card, gates=(Gate(card, child),))", "pass"),
        ("no draw from under a child", "yield Terms(unpinned=card,", "Terms(unpinned=card,"),
        ("a laden child follows", "Gate(card, child >> 1)", "Gate(card, 0)"),
        ("a played card is built on", "if layout.draw_plays:", "if False:"),
        ("every drawn card is played", "if layout.draw_plays:", "if True:"),
        ("no draw to be built on", "enumerate(above):", "():"),
        ("no draw onto a run", "top >>= 1", "top = 0"),
        ("a frozen card goes home", "from_home=top", "from_home=0"),
        ("a frozen card moves", "base | top >> 1", "top >> 1"),
        ("a frozen card is built on", "base | top >> 1", "base"),
    ],
    "layout.py": [
        ("the draw comes in any round", "position.may_draw,", "position.can_draw,"),
    ],
    "rounds.py": [
        ("the first gain is the most", "most = more", "return more"),
        ("a round gains two cards or none", "goal=most + 1", "goal=most + 2"),
        (
            "a tie has one side",
            "in (yield from best_homes(position))",
            "in (yield from best_homes(position))[:1]",
        ),
    ],
    "by_colour/levels.py": [
        ("safe with the children home", " & (done << 4 | 0b1111)", ""),
        ("safe with the children out", "(done << 2 | 0b11) & ", ""),
        ("safe with one twin home", "done &= done >> HALF", "done |= done >> HALF"),
        ("an open bit pins a parent", "crossed, known | low & high", "crossed, LOW"),
        ("loose twins pin nothing", "crossed, known | low & high", "crossed, known"),
        ("two parents take one child", " | two >> 2 & ~(loose & loose >> HALF)", ""),
        ("a hop needs no parent", "single & (table & table >> HALF) >> 2", "single"),
        ("a pinned card hops", "spare & ~pinned", "spare"),
    ],
    "by_colour/sketch.py": [
        ("no card is taken back", "if away & room:", "if False:"),
        ("no card is bared to hop", "yield card, BARE", "pass"),
        ("a King at home keeps its fan", "empty_fans += bool(card & KINGS)", "pass"),
        ("Kings share a fan", "empty_fans -= 1", "pass"),
        ("a used bit stays open", "known |= level >> 2", "pass"),
        ("a ghost King keeps its fan", " + bool(ghosts & KINGS)", ""),
        ("a ghost at home is no parent", "table = passed = runs", "table, passed = 0, runs"),
        (
            "a ghost leaves only for home",
            "homeward | with_room(table, loose, empty_fans)",
            "homeward",
        ),
    ],
    "by_colour/ghosts.py": [
        ("ghosts take nothing back", "rest = away & room", "rest = 0 & room"),
        ("ghosts never hop", "hops = known &", "hops = 0 &"),
        ("ghosts free no fan", "if homeward & loose & KINGS:", "if False:"),
        ("ghosts put one child on twins", " | two >> 2 & ~(low & high)", ""),
    ],
    "by_colour/best_first.py": [
        ("a crossed bit is the same", " and crossed & old_known == old_crossed", ""),
        ("a settled bit covers an open one", "not old_known & ~known and ", ""),
        ("taking back is put off for ever", "heapq.heappush(self._queue, later)", "pass"),
    ],
    "by_colour/search.py": [
        (
            "a borrowed win that fails is a loss",
            "if (yield from search.run(_PER_GUIDE)):",
            "if (yield from search.run(0)) or True:",
        ),
        ("a hard kernel is lost", "                break", "                return None"),
        ("a failed plan is lost", "return plan, ghosts[0]", "return None, 0"),
    ],
    "../safety.py": [
        ("a draw for home is harmless", "return not position.spends_draw(move)", "return True"),
        ("its own colour may lag by four", "(2 if", "(3 if"),
        ("the other may lag by three", "else 1)", "else 2)"),
    ],
}


def broken_copy(folder: Path, file: str, old: str, new: str) -> None:
    shutil.copytree(
        ROOT / "pycore/clover", folder / "clover", ignore=shutil.ignore_patterns("__pycache__")
    )
    path = folder / "clover/solver" / file
    source = path.read_text(encoding="utf-8")
    if source.count(old) != 1:
        sys.exit(f"{file} no longer holds exactly one {old!r}")
    path.write_text(source.replace(old, new), encoding="utf-8")


def first_failure(folder: Path) -> str | None:
    """The name of the first test to fail with the package in this folder."""
    names = "prunings", "rounds", "safety", "soundness"
    tests = [f"tests/solver/test_{name}.py" for name in names]
    report = subprocess.run(
        [sys.executable, "-m", "pytest", "-xq", "--tb=no", "-p", "no:cacheprovider", *tests],
        cwd=ROOT,
        env={**os.environ, "PYTHONPATH": str(folder)},
        capture_output=True,
        text=True,
    )
    failure = re.search(r"^FAILED \S+::(\w+)", report.stdout, re.MULTILINE)
    return failure[1] if failure else None


def main() -> int:
    failures = []
    for file in sys.argv[1:] or FAULTS:
        for name, old, new in FAULTS[file]:
            with tempfile.TemporaryDirectory() as folder:
                broken_copy(Path(folder), file, old, new)
                failures.append(first_failure(Path(folder)))
            print(f"{file:24} {name:34} {failures[-1] or 'NOT CAUGHT'}", flush=True)
    print(f"{sum(map(bool, failures))} of {len(failures)} faults caught")
    return 0 if all(failures) else 1


if __name__ == "__main__":
    sys.exit(main())
