"""Every screen and dialog, and a check that nothing on them overlaps or is cut off.

The screens are reached by actions and ids, never by words, so they serve any language.
"""

from pathlib import Path
from typing import NamedTuple

from clover import deal
from positions import with_long_fan

_FAULTS = Path(__file__).with_name("overlaps.js").read_text("utf-8").rstrip(";\n")
# Three frames: one to lay out, one for `fit.js` to hear of it, and one for it to act.
_SETTLED = """async (isLarge) => {
    if (isLarge) root.dataset.print = "large";
    else delete root.dataset.print;
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
}"""
_CARDS = """[...document.querySelectorAll(".card")].map((card) => card.getBoundingClientRect())
    .flatMap(({x, y, width, height}) => [x, y, width, height]).join()"""


class View(NamedTuple):
    width: int
    height: int
    large: bool = False
    font: int = 16
    """The browser's own, in pixels."""


HARDEST = (View(320, 568, large=True), View(640, 280, large=True), View(360, 640, font=32))
DESKTOPS = (View(1100, 560, large=True), View(1366, 650, font=32))
OTHERS = (
    View(320, 568),
    View(390, 720),
    View(740, 304),
    View(568, 320),
    View(768, 1024, large=True),
    View(760, 500, large=True),
    View(1440, 900),
    View(360, 640, large=True, font=32),
    # A window of 1280 by 1024, and one of 1920 by 960, at 400% zoom.
    View(320, 256),
    View(480, 240),
)


SPEAKING = "#message:not([data-verdict=thinking], :empty)"


def act(player, action, value="", until=None):
    player.page.evaluate("([action, value]) => clover.act(action, value)", [action, value])
    if until:
        player.wait(until)


def _opened(player, name, action=None, value=""):
    """A dialog, which is closed again after it has been looked at."""
    act(player, action or name, value)
    player.wait(f"#{name}-dialog[open]:not(:has([inert], [aria-busy=true]))")
    yield name
    player.page.evaluate("document.querySelector(':modal').close()")
    player.wait(f"#{name}-dialog:not([open])")


def a_loss(player):
    player.show("clover-leaf/36")
    act(player, "check", until="#offer-new:not([hidden])")
    yield "never winnable"
    player.show("clover-leaf/617")
    for move in ("2C>home", "6C>1"):
        act(player, "play", move)
    act(player, "hint", until="[data-blamed]")
    yield "lost"
    act(player, "why", until="[data-core]")
    yield "why"
    act(player, "leave")
    act(player, "resign", until="#ask-dialog[open]")
    yield "ask"
    player.page.evaluate("document.getElementById('ask-choices').lastChild.click()")
    player.wait("[data-stage=analysis] #offer-why:not([hidden])")
    yield "review"
    act(player, "summary", until="#review-dialog[open] .entry")
    yield "summary"


def a_day(player):
    player.show("three-shuffles-and-a-draw/5")
    yield from _opened(player, "calendar")
    act(player, "daily", "clover-leaf", "html[data-game=clover-leaf] #working[hidden]")
    act(player, "hint", until="[data-hint]")
    yield "daily deal"
    player.win_by_hints()
    player.wait("#victory:not([inert]) #victory-daily:not([hidden])")
    yield "win"
    player.show("three-shuffles-and-a-draw/5")
    yield from _opened(player, "records")


def the_table(player):
    act(player, "switch", "alexander-the-great", "[data-game^=alex] #corner-level:not([hidden])")
    yield "new deal"
    player.show(deal("midnight-clover", 1))
    act(player, "show", until="[data-stage=show] [data-hint]")
    act(player, "pause")
    yield "show me"
    player.show("three-shuffles-and-a-draw/5")
    act(player, "puzzle", "trap", f"[data-stage=puzzle] {SPEAKING}")
    yield "puzzle"
    act(player, "lesson", until="[data-stage=lesson] #message:not(:empty)")
    yield "lesson"
    player.show("fan/2").follow("not-a-game/1")
    player.wait("#notice:not([hidden])")
    yield "notice"


def the_dialogs(player):
    player.show(with_long_fan("clover-leaf"))
    yield from _opened(player, "fan", "open-fan", "0")
    player.show("three-shuffles-and-a-draw/123456789012").wait("#unfinished:not([hidden])")
    for name in ("menu", "unfinished", "learn", "settings", "keys", "help"):
        yield from _opened(player, name)
    act(player, "share", until="#share-dialog[open]")
    yield "share"
    player.page.fill("#pasted", str(deal("three-shuffles-and-a-draw", 1)).partition("\n")[2])
    yield from _opened(player, "draft", "paste")


TOURS = (a_loss, a_day, the_table, the_dialogs)
"""Each brings up some screens in turn, for a player with nothing stored, and yields their names."""


def sweep(player, views):
    """For each view, the faults of what is on the page, and where its cards stand."""
    found, script = {}, f"async (large) => (await ({_SETTLED})(large), [(\n{_FAULTS})(), {_CARDS}])"
    try:
        for view in views:
            _set_font(player, view.font)
            player.resize(view)
            found[view] = player.page.evaluate(script, view.large)
    finally:
        _set_font(player, 16)
        player.page.evaluate("delete root.dataset.print")
    return found


def faults_of(player, tours, views):
    faults = []
    for count, tour in enumerate(tours):
        if count:
            player.start_over()
        for name in tour(player):
            player.still()
            for view, (found, _) in sweep(player, views).items():
                faults += [f"{name}, {tuple(view)}: {fault}" for fault in found]
    return faults


def _set_font(player, size):
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
