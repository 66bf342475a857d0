"""Plays the built site the way a person does, through the page's documented hooks."""

import itertools
import json
import re
import time

from playwright.sync_api import Error, expect

from clover import GAMES, Card, Move, Position, Suit, solve
from clover.activities.welcome import about
from clover.game.links import Link
from clover.words.games import Tag
from e2e import database
from e2e.hands import Hands

DESKTOP, PHONE = (1440, 900), (390, 844)
PATIENCE = 30_000

TABLE = """() => JSON.stringify([
    document.documentElement.dataset,
    [...document.querySelectorAll("[data-card]")]
        .map(({dataset}) => [dataset.card, dataset.pile, Number(dataset.depth)]),
])"""
_IDS = "(selector) => [...document.querySelectorAll(selector)].map(({id}) => id)"
_STILL = "() => document.getAnimations().every((each) => each.playState !== 'running')"

# In the page, which spares a round trip and a frame for each of some 150 presses.
_PRESS_HINT_UNTIL_WON = """async () => {
    const has = (selector) => document.querySelector(selector);
    for (let presses = 0; presses < 900; presses++) {
        if (has("#board[data-won]")) return "won";
        if (has("[data-stage=puzzle]") && !has("[data-card]:not([data-pile=home])")) return "won";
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

# Waits for a button of that name to be at rest, and what a finger would touch. Asking Playwright
# for the same takes several times as long as the press itself.
_AIM = """async ({within, name, exact, patience}) => {
    const nameOf = (button) => (button.ariaLabel ?? button.innerText).trim();
    const fits = (text) => text.split("\\n")[0] === name || (!exact && text.startsWith(name));
    const isMoving = (button) => document.getAnimations().some(({effect, playState}) =>
        playState === "running" && effect.target.contains(button));
    for (const end = performance.now() + patience; performance.now() < end; ) {
        for (const button of document.querySelectorAll(`${within} button`)) {
            if (!button.checkVisibility() || !fits(nameOf(button)) || isMoving(button)) continue;
            button.scrollIntoView({block: "nearest"});
            const {x, y, width, height} = button.getBoundingClientRect();
            const spot = [x + width / 2, y + height / 2];
            const isLive = !button.matches(":disabled, [aria-disabled=true]");
            if (isLive && button.contains(document.elementFromPoint(...spot))) return spot;
        }
        await new Promise(requestAnimationFrame);
    }
    throw new Error(`no button named ${name} can be pressed`);
}"""

_POINT = f"""async (element) => {{
    while (!({_STILL})()) await Promise.allSettled(document.getAnimations()
        .filter((each) => each.playState === "running").map((each) => each.finished));
    const {{x, y, width, height}} = element.getBoundingClientRect();
    const isBuried = element.matches("[data-card]:not([data-top])");
    return [x + width / 2, y + (isBuried ? Math.min(width * 0.15, 10) : height / 2)];
}}"""
_SHOWS = """(piles) => Object.entries(piles).every(([card, pile]) => {
    const {dataset} = document.getElementById(`card-${card}`);
    return `${dataset.pile} ${dataset.depth}` === pile;
})"""
_FORGET = """() => {
    localStorage.clear();
    sessionStorage.clear();
    document.activeElement.blur();
}"""
_CLOSE_DIALOGS = """() => Promise.all([...document.querySelectorAll("dialog[open]")].map(
    (dialog) => new Promise((done) => {
        dialog.addEventListener("close", () => done(), {once: true});
        dialog.close();
    }),
))"""
_UNPLAYED = itertools.count(10**6)

# The offset is kept in the tab, so that the date holds through a reload.
_FAKE_DATE = """{
    const tab = location.host ? sessionStorage : {};
    window.Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : [Date.now()])); }
        static now() { return super.now() + Number(tab.ahead ?? 0); }
    };
}"""
# The page takes a closed dialog's entry out of the history, and the browser does that later.
# No person could reach the address bar or the Back button first, so no test may.
_WATCH_HISTORY = """{
    const go = history.go.bind(history);
    history.go = (steps) => ((window.isGoingBack ||= steps < 0), go(steps));
    addEventListener("popstate", () => (window.isGoingBack = false));
}"""
_READ_CLIPBOARD = """async (old) => {
    let text;
    while ((text = await navigator.clipboard.readText()) === old);
    return text;
}"""
_POSE = """(name) => {
    const real = navigator.userAgent;
    Object.defineProperty(navigator, "userAgent", {
        configurable: true,
        get: () => (document.documentElement?.dataset.state === "ready" ? name : real),
    });
}"""
_HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""

expect.set_options(timeout=PATIENCE)


def new_context(browser, size=DESKTOP, touch=False, **options):
    viewport = {"width": size[0], "height": size[1]}
    options = {"reduced_motion": "reduce", "locale": "en-GB", "has_touch": touch, **options}
    return browser.new_context(viewport=viewport, is_mobile=touch, **options)


def link_to(position):
    return str(Link(position, None))


def _piles(link):
    position = link.start
    for move in link.moves:
        position = position.play(move)
    fans = enumerate(position.fans, 1)
    return {str(card): f"{n} {depth}" for n, fan in fans for depth, card in enumerate(fan)}


class Player(Hands):
    def __init__(self, context, host):
        self.context, self.host = context, host
        super().__init__(context.new_page())
        self.page.set_default_timeout(PATIENCE)
        self.page.add_init_script(_FAKE_DATE + _WATCH_HISTORY)
        self._blank = None
        self.problems = []
        """Console errors and warnings, uncaught errors, and requests to other origins."""
        self.page.on("console", self._logged)
        self.page.on("pageerror", lambda error: self.problems.append(str(error)))
        context.on("request", self._requested)
        self.message = self.page.locator("[data-verdict]")
        self.notice = self.page.locator("#notice")
        self.dialog = self.page.locator("dialog[open]")

    def _logged(self, message):
        # A page of plain text names no icon, so the browser looks for one.
        if message.type in ("error", "warning") and "favicon" not in message.location["url"]:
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
        self.landed().page.reload()
        return self.ready()

    def landed(self):
        self.until("() => !window.isGoingBack")
        return self

    def back(self):
        """Pressed from outside the page, since a script that leaves it may never return."""
        self.landed().page.evaluate("() => { window.isGoingBack = true }")
        found = self.devtools.send("Page.getNavigationHistory")
        entry = found["entries"][found["currentIndex"] - 1]
        self.devtools.send("Page.navigateToHistoryEntry", {"entryId": entry["id"]})
        return self.landed()

    def follow(self, link):
        """Open a link in the running page."""
        self.landed().page.evaluate(
            """(link) => new Promise((done) => {
                if (location.hash === `#${link}`) return done();
                addEventListener("hashchange", () => done(), {once: true});
                location.hash = link;
            })""",
            link,
        )

    def show(self, what):
        """Bring a link's game, or a position, to the running page."""
        link = what if isinstance(what, str) else link_to(what)
        self.follow(link)
        self.until(_SHOWS, _piles(Link.parse(link)))
        return self

    def start_over(self):
        """Make the running page forget everything, as when its storage is cleared."""
        self.with_motion(False).page.evaluate(_CLOSE_DIALOGS)
        self._blank = f"trefoil/{next(_UNPLAYED)}"
        self.show(self._blank)
        while self.notice.is_visible():
            self.page.evaluate("document.querySelector('#notice [data-action=dismiss]').click()")
        # What is still to be noted of a finished game would be stored after the rest had gone.
        self.until_stored(lambda texts: not any(key.startswith("unstudied/") for key in texts))
        self.page.evaluate(_FORGET)
        database.write(self.page, {}, erase=True)
        database.tell(self.page)
        self.problems.clear()

    def with_motion(self, motion=True):
        self.page.emulate_media(reduced_motion="no-preference" if motion else "reduce")
        return self

    def set_date(self, when):
        if not self.page.url.startswith(self.host.url):
            self.step_out()
        self.page.evaluate(f"sessionStorage.ahead = {(when.timestamp() - time.time()) * 1000:.0f}")
        return self

    def pose_as(self, user_agent):
        """From the next load on, and only once it is ready: the image is sealed with the name."""
        self.page.add_init_script(f"({_POSE})({json.dumps(user_agent)})")
        return self

    def hide(self, hidden=True):
        self.page.evaluate(_HIDE, hidden)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def step_out(self):
        """Go to a page of the same origin that is not the game."""
        self.landed().page.goto(self.host.url + "licences/index.txt")

    def leave(self):
        """Close the tab, and erase what the player has stored."""
        self.context.remove_listener("request", self._requested)
        if self.page.is_closed():
            self.page = self.context.new_page()
        self.step_out()
        database.delete(self.page)
        self.page.close()

    def wait(self, selector):
        try:
            self.page.locator(selector).first.wait_for(state="attached", timeout=2 * PATIENCE)
        except Error as error:
            error.add_note("\n".join(self.problems))
            raise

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
        return set(self.page.evaluate(_IDS, f"[data-{mark}]"))

    @property
    def position(self):
        """The position that the page shows."""
        return self.position_in(self.page.evaluate(TABLE))

    def position_in(self, table):
        root, cards = json.loads(table)
        rules = GAMES[root["game"]]
        fans, home = [[] for _ in range(rules.fan_count)], [0] * len(Suit)
        for name, pile, depth in sorted(cards, key=lambda card: card[2]):
            card = Card.parse(name)
            if pile == "home":
                assert depth == home[card.suit] == rules.ordinal(card)
                home[card.suit] += 1
            else:
                assert depth == len(fans[int(pile) - 1])
                fans[int(pile) - 1].append(card)
        can_draw, redeals = root.get("draw") == "unused", int(root.get("redeals") or 0)
        number = re.search(r"#[\w-]+/(\d+)", self.page.url) if redeals else None
        fans = tuple(map(tuple, fans))
        return Position(rules, fans, tuple(home), can_draw, redeals, number and int(number[1]))

    def stored(self, prefix=""):
        """The database's texts by key, once it has all that is in the journal."""
        self.until(database.IS_COMMITTED)
        return {k: text for k, text in database.read(self.page).items() if k.startswith(prefix)}

    def until_stored(self, condition):
        end = time.monotonic() + 2 * PATIENCE / 1000
        while not condition(texts := self.stored()):
            assert time.monotonic() < end, f"The database still holds {list(texts)}"
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def games(self):
        """The stored games in which a move has been made, by key."""
        games = {key: json.loads(text) for key, text in self.stored("game/").items()}
        return {key: game for key, game in games.items() if game["steps"]}

    def clipboard(self, other_than):
        return self.page.evaluate(_READ_CLIPBOARD, other_than)

    @property
    def is_running(self):
        return bool(self.page.locator("html[data-state=ready]").count())

    def results(self):
        return sorted(map(json.loads, self.stored("result/").values()), key=lambda r: r["ended"])

    def figures(self):
        """The figures in the open dialog, by name."""
        names, values = (self.dialog.locator(tag).all_text_contents() for tag in ("dt", "dd"))
        return dict(zip(names, values, strict=True))

    def records(self):
        self.menu("Records")
        expect(self.dialog).to_contain_text("Played")
        figures = self.figures()
        self.press("Close")
        return figures

    @property
    def stage(self):
        """What lies over the game, if anything."""
        return self.page.evaluate("document.documentElement.dataset.stage")

    @property
    def focused(self):
        return self.page.evaluate("document.activeElement.id")

    def expect_position(self, position):
        self.until(_SHOWS, _piles(Link(position, None)))
        assert str(self.position.fans) == str(position.fans)

    def expect_verdict(self, verdict):
        expect(self.message).to_have_attribute("data-verdict", verdict)

    # Acting

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name, times=1):
        self._press({"within": "body", "name": name, "exact": True}, times)

    def hit(self, control):
        control.click(trial=True)
        box = control.bounding_box()
        self.click_at(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def open_menu(self):
        if not self.page.evaluate("document.getElementById('menu').checkVisibility()"):
            self.press("Menu")

    def menu(self, name):
        self.open_menu()
        self._press({"within": "#menu", "name": name, "exact": False})

    def _press(self, wanted, times=1):
        spot = self.page.evaluate(_AIM, wanted | {"patience": PATIENCE})
        self.click_at(*spot, times=times)

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def switch(self, game):
        rules = GAMES[game]
        self.menu(str(about(Tag, rules)) if rules.variant_of else rules.name)
        # After `start_over` the table has that game already, but not the player's own deal.
        self.until("(blank) => location.hash !== `#${blank}`", self._blank)
        self.wait(f"html[data-game={game}]")
        return self

    def paste(self, text):
        if not self.dialog.count():
            self.menu("Share or open")
        self.page.get_by_label("Open a deal number, a link or a board").fill(text)
        self.press("Open")

    def export(self, path):
        with self.page.expect_download() as download:
            self.press("Export")
        download.value.save_as(path)
        return path

    def choose_backup(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.press("Import")
        chooser.value.set_files(path)

    def set(self, label, value):
        self.menu("Settings")
        control = self.dialog.get_by_label(label)
        if not isinstance(value, bool):
            control.select_option(value)
        elif control.is_checked() != value:
            self.hit(control)
        self.press("Close")

    def deal(self, number):
        self.paste(str(number))
        expect(self.page.locator("#deal-name")).to_have_text(re.compile(rf" {number}$"))
        expect(self.dialog).to_have_count(0)

    def point(self, target):
        """The middle of a place, or of the part of a card that shows."""
        if isinstance(target, str | Card):
            return tuple(
                self.page.evaluate(f"({_POINT})(document.getElementById('card-{target}'))")
            )
        return tuple(target.evaluate(_POINT))

    def click(self, card, **options):
        self.click_at(*self.point(card), **options)

    def tap(self, card, **options):
        self.tap_at(*self.point(card), **options)

    def drag(self, card, target, release=True):
        self.drag_between(self.point(card), self.point(target), release)

    def play(self, *moves):
        for move in (Move.parse(str(each)) for each in moves):
            if move.to == "redeal":
                self.press("Redeal")
            elif self.card(move.card).get_attribute("data-top") is None:
                self.click(move.card, button="right")
            else:
                self.drag(move.card, self.place(move))

    def follow_line(self, count=None):
        """Drag the first moves of a win, or all of them. Returns the position reached."""
        for move in solve(self.position).line[:count]:
            if not self.is_won:
                self.play(move)
        return self.position

    @property
    def is_won(self):
        return bool(self.marked("won"))

    def win_by_hints(self):
        assert self.page.evaluate(_PRESS_HINT_UNTIL_WON) == "won"
