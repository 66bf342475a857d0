"""How fast the page starts and plays, and how long any work holds it.

python benchmarks/page_speed.py [start] [link] [play] [holds] [--runs 5] [--against DIR]
"""

import argparse
from pathlib import Path

import page_holds
import page_play
import page_start
import rig

PARTS = ("start", "link", "play", "holds")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"of {', '.join(PARTS)}")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument(
        "--against", type=Path, metavar="DIR", help="another build to start and play beside"
    )
    arguments = parser.parse_args()
    parts, runs, folder = arguments.parts or PARTS, arguments.runs, arguments.against
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"no part is called {unknown[0]}")
    with rig.browser() as browser:
        others = {str(folder): rig.host_of(folder)} if folder else {}
        if "start" in parts:
            beside = others or {"stock runtime": rig.hosted(stock=True)}
            for slowdown in (1, 4):
                page_start.report(browser, runs, slowdown, beside)
        if "link" in parts:
            page_start.by_link(browser, runs, others)
        if "play" in parts:
            page_play.move_cost(browser, runs, others)
            page_play.drag_frames(browser)
        if "holds" in parts:
            page_holds.report(browser, runs)


if __name__ == "__main__":
    main()
