"""A seeded random player. After every action the page must show the stored game's 52 cards."""

import json
import random

from clover import GAMES
from clover.cards import DECK
from clover.game.scene import place_id
from clover.game.surface import destination
from clover.profile.saves.formats import reading_game
from clover.tasks import finish
from e2e.database import IS_COMMITTED
from e2e.player import DESKTOP, PHONE, TABLE

_SIZES = (DESKTOP, PHONE, (844, 390), (320, 568), (768, 1024))
_BOX = "(id) => document.getElementById(id).getBoundingClientRect().toJSON()"
# The page may be moving cards by itself, so a look counts only if nothing changed during it.
_STATE = f"""async () => {{
    const has = (selector) => Boolean(document.querySelector(selector));
    const look = () => [({TABLE})(), has(":modal"), has("[data-stage]")];
    const text = async (key) => {{
        const asked = new TextEncoder().encode(JSON.stringify([key]));
        return JSON.parse(await clover.database.get(asked))[0][1];
    }};
    for (;;) {{
        const [before, wasCommitted] = [look(), ({IS_COMMITTED})()];
        const game = await text(`game/${{JSON.parse(await text("last"))?.id}}`);
        const isSteady = wasCommitted && ({IS_COMMITTED})() && `${{before}}` === `${{look()}}`;
        if (isSteady) return [game, ...before];
    }}
}}"""


class Monkey:
    def __init__(self, player, seed, reloads=True):
        self.player, self.page, self.chance = player, player.page, random.Random(seed)
        self.actions = {
            self.tap: 20,
            self.drag: 25,
            self.draw: 2,
            self.key: 25,
            self.hint: 20,
            self.switch: 3,
            self.new_deal: 1,
            self.resize: 3,
            player.reload: int(reloads),
        }

    def run(self, count):
        for action in self.chance.choices(list(self.actions), list(self.actions.values()), k=count):
            action()
            self.check()

    def check(self):
        stored, table, has_dialog, has_stage = self.page.evaluate(_STATE)
        # A stored game is all that the page can show, unless something stands in for it.
        if not has_stage:
            shown = self.player.position_in(table)
            kept = finish(reading_game(json.loads(stored))).position
            assert shown.fans == kept.fans, f"The page shows\n{shown}\nand has stored\n{kept}"
        if has_dialog or has_stage:
            self.page.keyboard.press("Escape")
        assert not self.player.marked("dragged")
        assert self.player.problems == []

    def spot(self, element):
        """Where the element is this instant, gliding or not."""
        box = self.page.evaluate(_BOX, element)
        return box["x"] + box["width"] / 2, box["y"] + box["height"] * self.chance.random()

    def any_card(self):
        return f"card-{self.chance.choice(DECK)}"

    def tap(self):
        if not self.player.is_won:
            self.player.click_at(*self.spot(self.any_card()))

    def draw(self):
        self.player.click_at(*self.spot(self.any_card()), button="right")

    def drag(self):
        position = self.player.position
        moves = [move for move in position.legal_moves() if move.to not in ("top", "redeal")]
        if moves and not position.is_won:
            move = self.chance.choice(moves)
            place = place_id(destination(position, move))
            target = place if self.chance.random() < 0.8 else self.any_card()
            start, end = self.spot(f"card-{move.card}"), self.spot(target)
            self.player.drag_between(start, end, release=False)
            if self.chance.random() < 0.05:
                self.key()
            self.player.mouse("Released", *end)

    def key(self):
        keys = ["u", "u", "r", "w", "d", "c", "Space", "Enter", "ArrowDown", "ArrowRight"]
        key = self.chance.choice(keys)
        on_table = self.page.evaluate("document.activeElement.matches('[data-fan], [data-home]')")
        self.page.keyboard.press(key if on_table or len(key) == 1 else "ArrowDown")

    def hint(self):
        self.page.keyboard.press("h")
        if self.chance.random() < 0.7:
            self.player.wait("[data-verdict]:not([data-verdict=thinking])")
            self.page.keyboard.press("h")

    def switch(self):
        self.player.switch(self.chance.choice(list(GAMES)))

    def new_deal(self):
        address = self.page.url
        self.page.keyboard.press("n")
        self.player.until(
            "(old) => location.href !== old || document.querySelector(':modal')", address
        )
        if self.player.dialog.count():
            self.player.press(answer := self.player.dialog.locator(".primary").inner_text())
            # A question that the last key raised may have opened just before this one.
            if answer == "Redeal anyway":
                return
        self.player.until("(old) => location.href !== old", address)

    def resize(self):
        self.player.resize(self.chance.choice(_SIZES))
