"""Plays the built site the way a person does, through the page's documented hooks."""

import json
import time

from playwright.sync_api import expect

from clover import GAMES, Card, Move, Position, Suit, solve
from clover.play.links import Link

DESKTOP, PHONE = (1440, 900), (390, 844)

_CARDS = """() => [...document.querySelectorAll("[data-card]")]
    .map(({dataset}) => [dataset.card, dataset.pile, Number(dataset.depth)])"""
_STILL = "() => document.getAnimations().every((each) => each.playState !== 'running')"

# In the page, which spares a round trip and a frame for each of some 150 presses.
_PRESS_HINT_UNTIL_WON = """async () => {
    const has = (selector) => document.querySelector(selector);
    for (let presses = 0; presses < 600; presses++) {
        if (has("#board[data-won]")) return "won";
        if (has("[data-verdict=lost]")) return "lost";
        has("#hint").click();
        while (has("[data-verdict=thinking]")) {
            await new Promise((changed) => new MutationObserver((_, observer) => {
                observer.disconnect();
                changed();
            }).observe(has("[data-verdict]"), {attributes: true}));
        }
    }
    return "going round in circles";
}"""

expect.set_options(timeout=30_000)


def new_context(browser, size=DESKTOP, touch=False, **options):
    viewport = {"width": size[0], "height": size[1]}
    options = {"reduced_motion": "reduce", **options}
    return browser.new_context(viewport=viewport, has_touch=touch, is_mobile=touch, **options)


def link_to(position):
    return str(Link(position, None))


class Player:
    def __init__(self, context, host):
        self.context, self.host = context, host
        self.page = context.new_page()
        self.problems = []
        """Console errors and warnings, uncaught errors, and requests to other origins."""
        self.page.on("console", self._logged)
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        context.on("request", self._requested)
        self.message = self.page.locator("[data-verdict]")
        self.notice = self.page.locator("#notice")
        self.dialog = self.page.locator("dialog[open]")
        self._devtools = None
        self._born = time.time() + 60

    def _logged(self, message):
        if message.type in ("error", "warning"):
            self.problems.append(f"{message.text} ({message.location['url']})")

    def _requested(self, request):
        if not request.url.removeprefix("blob:").startswith(self.host.origin + "/"):
            self.problems.append(f"a request to {request.url}")

    def forgive(self, *causes):
        """Accept the console's reports of a fault that the test caused on purpose."""
        self.problems = [text for text in self.problems if not any(c in text for c in causes)]

    # Getting there

    def open(self, link="", wait=True):
        self.page.goto(self.host.url + (f"#{link}" if link else ""))
        return self.ready() if wait else self

    def ready(self):
        self.wait("html[data-state=ready]")
        return self

    def reload(self):
        self.page.reload()
        return self.ready()

    def follow(self, link):
        """Open a link in the running page."""
        self.page.evaluate(
            """(link) => new Promise((done) => {
                addEventListener("hashchange", () => done(), {once: true});
                location.hash = link;
            })""",
            link,
        )

    def wait(self, selector):
        self.page.locator(selector).first.wait_for(state="attached", timeout=60_000)

    def until(self, predicate, argument=None):
        self.page.wait_for_function(predicate, arg=argument)

    def still(self):
        self.until(_STILL)

    # Looking

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def place(self, move):
        move = Move.parse(str(move))
        home = f'[data-home="{move.card.suit.letter}"]'
        return self.page.locator(home if move.to == "home" else f'[data-fan="{move.to + 1}"]')

    def marked(self, mark):
        """The cards and places that carry `data-MARK`, by id."""
        return set(self.page.locator(f"[data-{mark}]").evaluate_all("all => all.map(e => e.id)"))

    @property
    def position(self):
        """The position that the page shows."""
        root = self.page.locator("html")
        rules = GAMES[root.get_attribute("data-game")]
        fans, home = [[] for _ in range(rules.fan_count)], [0] * len(Suit)
        for name, pile, depth in sorted(self.page.evaluate(_CARDS), key=lambda card: card[2]):
            card = Card.parse(name)
            if pile == "home":
                assert depth == home[card.suit] == rules.step(card)
                home[card.suit] += 1
            else:
                assert depth == len(fans[int(pile) - 1])
                fans[int(pile) - 1].append(card)
        can_draw = root.get_attribute("data-draw") == "unused"
        return Position(rules, tuple(map(tuple, fans)), tuple(home), can_draw)

    def stored(self, prefix=""):
        items = self.page.evaluate("() => Object.entries(localStorage)")
        return {k[7:]: text for k, text in items if k.startswith(f"clover:{prefix}")}

    def results(self):
        return sorted(map(json.loads, self.stored("result/").values()), key=lambda r: r["ended"])

    def figures(self):
        """The figures in the open dialog, by name."""
        names, values = (self.dialog.locator(tag).all_inner_texts() for tag in ("dt", "dd"))
        return dict(zip(names, values, strict=True))

    def records(self):
        self.menu("Records")
        figures = self.figures()
        self.press("Close")
        return figures

    def expect_verdict(self, verdict):
        expect(self.message).to_have_attribute("data-verdict", verdict)

    # Acting

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def menu(self, name):
        if self.button("Menu").is_visible():
            self.press("Menu")
        self.page.locator("#menu").get_by_role("button", name=name).click()

    def set(self, label, value):
        self.menu("Settings")
        control = self.dialog.get_by_label(label)
        control.set_checked(value) if isinstance(value, bool) else control.select_option(value)
        self.press("Close")

    def deal(self, number):
        self.menu("Deal by number")
        self.page.get_by_label("Deal number").fill(str(number))
        self.press("Deal")
        expect(self.page.locator("#deal-name")).to_have_text(f"Deal {number}")

    def point(self, target):
        """The middle of a place, or of the part of a card that shows."""
        self.still()
        target = self.card(target) if isinstance(target, str | Card) else target
        box = target.bounding_box()
        buried = target.evaluate("(e) => e.matches('[data-card]:not([data-top])')")
        down = min(box["width"] * 0.15, 10) if buried else box["height"] / 2
        return box["x"] + box["width"] / 2, box["y"] + down

    def click(self, card, **options):
        self.page.mouse.click(*self.point(card), **options)

    def drag(self, card, target, release=True):
        start, end = self.point(card), self.point(target)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end, steps=3)
        if release:
            self.page.mouse.up()

    def play(self, *moves):
        for move in (Move.parse(str(each)) for each in moves):
            if move.to == "top":
                self.click(move.card, button="right")
            else:
                self.drag(move.card, self.place(move))

    @property
    def devtools(self):
        self._devtools = self._devtools or self.context.new_cdp_session(self.page)
        return self._devtools

    def touch(self, kind, *points, at=None):
        """A real touch event: `Start`, `Move`, `End` or `Cancel`, and the fingers then down."""
        fingers = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(points)]
        event = {"type": f"touch{kind}", "touchPoints": fingers}
        when = {} if at is None else {"timestamp": self._born + at}
        self.devtools.send("Input.dispatchTouchEvent", event | when)

    def swipe(self, start, end, release=True):
        self.touch("Start", start)
        for share in (0.3, 0.6, 1):
            self.touch("Move", tuple(a + (b - a) * share for a, b in zip(start, end, strict=True)))
        if release:
            self.touch("End")

    def follow_line(self, count=None):
        """Drag the first moves of a win, or all of them. Returns the position reached."""
        for move in solve(self.position).line[:count]:
            if not self.is_won:
                self.play(move)
        return self.position

    @property
    def is_won(self):
        return bool(self.page.locator("#board[data-won]").count())

    def win_by_hints(self):
        assert self.page.evaluate(_PRESS_HINT_UNTIL_WON) == "won"
