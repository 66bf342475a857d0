"""The random player at length, with the page's memory along the way.

    python benchmarks/endurance.py [--actions 5000] [--seed 1]

A reload would hide a leak, so only the first fifth of the actions includes reloads.
"""

import argparse

import rig

_HEAPS = """
window.heaps = [];
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
    const made = await instantiate(source, imports);
    heaps.push(imports.env.memory ?? made.instance.exports.memory);
    return made;
};
"""


def memory(player: rig.Player) -> str:
    player.devtools.send("HeapProfiler.collectGarbage")
    script = player.devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6
    dom = player.devtools.send("Memory.getDOMCounters")
    python = player.page.evaluate("heaps[0].buffer.byteLength") / 1e6
    return (
        f"Python {python:.1f} MB, JavaScript {script:.1f} MB, "
        f"{dom['nodes']} nodes, {dom['jsEventListeners']} listeners"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with rig.browser() as browser, rig.visitor(browser, rig.hosted()) as player:
        player.page.add_init_script(_HEAPS)
        player.open()
        for part in range(10):
            rig.Monkey(player, f"{arguments.seed} {part}", reloads=part < 2).run(
                arguments.actions // 10
            )
            print(
                f"{(part + 1) * (arguments.actions // 10):>6} actions: {memory(player)}", flush=True
            )
        print(f"{len(player.results())} games finished; nothing reached the console")


if __name__ == "__main__":
    main()
