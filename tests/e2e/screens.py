"""Every screen and dialog, and a check that nothing on them overlaps or is cut off.

The screens are reached by actions and ids, never by words, so they serve any language.
"""

from pathlib import Path
from typing import NamedTuple

from clover import deal
from e2e.player import link_to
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


HARDEST = (
    View(320, 568),
    View(320, 568, large=True),
    View(640, 280, large=True),
    View(1100, 560, large=True),
    View(360, 640, font=32),
    View(1366, 650, font=32),
)
OTHERS = (
    View(390, 720),
    View(740, 304),
    View(568, 320),
    View(768, 1024, large=True),
    View(900, 500, large=True),
    View(1440, 900),
    View(360, 640, large=True, font=32),
    # A window of 1280 by 1024, and one of 1920 by 960, at 400% zoom.
    View(320, 256),
    View(480, 240),
)


def act(player, action, value="", until=None):
    player.page.evaluate("([action, value]) => clover.act(action, value)", [action, value])
    if until:
        player.wait(until)


def _dialog(name, action, value="", link="three-shuffles-and-a-draw/123456789012"):
    def show(player):
        player.show(link)
        act(player, action, value, f"#{name}-dialog[open]:not(:has([inert], [aria-busy=true]))")

    return show


def _new_deal(player):
    act(player, "switch", "alexander-the-great", "html[data-game=alexander-the-great] #level")
    player.wait("#corner-level:not([hidden])")


def _never_winnable(player):
    player.show("clover-leaf/36")
    act(player, "check", until="#offer-new:not([hidden])")


def _lost(player):
    player.show("clover-leaf/617")
    for move in ("2C>home", "6C>1"):
        act(player, "play", move)
    act(player, "hint", until="[data-blamed]")


def _why(player):
    _lost(player)
    act(player, "why", until="[data-core]")


def _asked(player):
    _lost(player)
    act(player, "resign", until="#ask-dialog[open]")


def _review(player):
    _asked(player)
    player.page.evaluate("document.getElementById('ask-choices').lastChild.click()")
    player.wait("[data-stage=analysis] #offer-why:not([hidden])")


def _summary(player):
    _review(player)
    act(player, "summary", until="#review-dialog[open] .entry")


def _daily(player):
    act(player, "daily")
    player.until("() => /\\d{4}/.test(document.getElementById('deal-name').textContent)")
    player.wait("#working[hidden]")
    act(player, "hint", until="[data-hint]")


def _daily_win(player):
    _daily(player)
    player.win_by_hints()
    player.wait("#victory:not([inert]) #victory-daily:not([hidden])")


def _records(player):
    _daily_win(player)
    act(player, "records", until="#records-dialog[open] dl")


def _puzzle(player):
    player.show("three-shuffles-and-a-draw/5")
    act(player, "puzzle", until="[data-stage=puzzle] #message:not([data-verdict=thinking], :empty)")


def _lesson(player):
    act(player, "lesson", until="[data-stage=lesson] #message:not(:empty)")


def _show_me(player):
    player.show(deal("midnight-clover", 1))
    act(player, "show", until="[data-stage=show] [data-hint]")
    act(player, "pause")


def _notice(player):
    player.show("fan/2").follow("not-a-game/1")
    player.wait("#notice:not([hidden])")


def _unfinished(player):
    _lost(player)
    player.show("trefoil/2").wait("#unfinished:not([hidden])")
    act(player, "unfinished", until="#unfinished-dialog[open]")


def _menu(player):
    _lost(player)
    player.show("trefoil/2").wait("#unfinished:not([hidden])")
    act(player, "menu", until="#menu-dialog[open]")


def _draft(player):
    act(player, "share", until="#share-dialog[open]")
    player.page.fill("#pasted", str(deal("three-shuffles-and-a-draw", 1)).partition("\n")[2])
    act(player, "paste", until="#draft-dialog[open]")


SCREENS = {
    "new deal": _new_deal,
    "never winnable": _never_winnable,
    "lost": _lost,
    "why": _why,
    "ask": _asked,
    "review": _review,
    "summary": _summary,
    "daily": _daily,
    "win": _daily_win,
    "records": _records,
    "puzzle": _puzzle,
    "lesson": _lesson,
    "show me": _show_me,
    "notice": _notice,
    "menu": _menu,
    "unfinished": _unfinished,
    "draft": _draft,
    "fan": _dialog("fan", "open-fan", "0", link_to(with_long_fan("clover-leaf"))),
    **{name: _dialog(name, name) for name in ("share", "calendar", "settings", "keys", "help")},
}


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


def faults_of(player, screens, views):
    """`screens` are names in `SCREENS`. Each is shown once, to a player with nothing stored."""
    faults = []
    for count, name in enumerate(screens):
        if count:
            player.start_over()
        SCREENS[name](player)
        player.still()
        for view, (found, _) in sweep(player, views).items():
            faults += [f"{name}, {tuple(view)}: {fault}" for fault in found]
    return faults


def _set_font(player, size):
    player.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": size}})
