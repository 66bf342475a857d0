"""`index.html`. Its styles, art and start-up script are inline, so one request paints the table."""

from __future__ import annotations

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping

from clover.cards import Suit
from clover.deals import deal
from clover.play import welcome
from clover.play.actions import Action
from clover.play.dealer import Deals, choose
from clover.play.game import Game
from clover.play.settings import Settings
from clover.play.table.scene import CARD_IDS, MOST_FANS, Scene, place_id, places, snapshot
from clover.play.table.surface import Leaf
from clover.rules import GAMES, Rules
from clover.site import figures
from clover.site.art import deck
from clover.site.tools import PACKAGE, WEB, SiteError, fingerprint, read_tree
from clover.tasks import finish

DESCRIPTION = "Seven patience games with every card face up, and a coach that knows."

_STYLESHEETS = ("theme", "frame", "bar", "table", "cards", "dialogs", "menu")
_CLOSE = '<button class="close" aria-label="Close"><svg><use href="#icon-close"/></svg></button>'


def fill(template: str, values: Mapping[str, str]) -> str:
    return re.sub(r"\{\{([\w-]+)\}\}", lambda match: values[match[1]], template)


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def render(
    settings: Mapping[str, object], python: Mapping[str, object], app: str, url: str = ""
) -> bytes:
    """`settings` are for the start-up script, `python` for PyScript."""
    rules = next(iter(GAMES.values()))
    number = finish(choose(rules, Deals.EASY, seed="welcome"))
    first = snapshot(Game.dealt(rules, number, level=Deals.EASY), Settings())
    first["scene"] |= {"message": {"text": welcome.GOAL}, "offer-lesson": {"hidden": None}}
    settings = {
        **settings,
        "first": first,
        "tables": {rules.id: _empty_table(rules) for rules in GAMES.values()},
        # A stored snapshot is replayed only by the code that could have made it.
        "stamp": fingerprint(read_tree(PACKAGE / "play" / "table", "*.py")),
    }
    styles = "".join(_read(f"css/{name}.css") for name in _STYLESHEETS)
    styles = re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL)
    floor, script = _read("js/floor.js"), _read("js/first-paint.js") + _read("js/loader.js")
    parts = {name: _read(f"html/{name}.html") for name in ("menu", "dialogs", "help", "icons")}
    values = {
        "policy": _policy(styles, floor, script),
        "description": DESCRIPTION,
        "url": html.escape(url),
        "styles": styles,
        "floor": floor,
        "script": script,
        "settings": json.dumps(settings, separators=(",", ":")),
        "python": json.dumps(python),
        # PyScript would fetch its plugins for MicroPython, though the page has none.
        "no-plugins": json.dumps({"plugins": python.get("plugins", [])}),
        "app": app,
        "close": _CLOSE,
        "symbols": deck.symbols(),
        "cards": deck.cards(),
        "places": _places(),
        "games": "\n".join(map(_game_button, GAMES.values())),
        "game-options": "".join(
            f'<option value="{r.id}">{r.name}</option>' for r in GAMES.values()
        ),
        "moves": figures.moves(),
        "principles": figures.principles(),
    }
    values |= {name: fill(part, values) for name, part in parts.items()}
    page = fill(_read("index.html"), values)
    check_actions(page)
    # Every drawing stands beside words, or inside an element with a name.
    return page.replace("<svg", '<svg aria-hidden="true"').encode()


def check_actions(page: str) -> None:
    named = re.findall(r' data-(?:action|submit|change)="(.*?)"', page)
    if unknown := set(named) - set(Action):
        raise SiteError(f"the page names actions that do not exist: {', '.join(sorted(unknown))}")


def _empty_table(rules: Rules) -> Scene:
    """What a link shows until Python can deal: the places, without their cards."""
    table = places(deal(rules, 1), Settings())
    table["game-name"] = {"text": rules.name}
    return {
        name: {key: value for key, value in attributes.items() if key != "aria-label"}
        for name, attributes in table.items()
        if name not in CARD_IDS.values()
    }


def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def _policy(styles: str, *scripts: str) -> str:
    hashes = " ".join(f"'{integrity(script.encode())}'" for script in scripts)
    return "; ".join(
        (
            "default-src 'none'",
            # PyScript builds its worker's hooks with `Function`, and will not start without it.
            f"script-src 'self' 'unsafe-eval' {hashes}",
            f"style-src '{integrity(styles.encode())}'",
            # PyScript starts its worker from a blob.
            "worker-src 'self' blob:",
            "connect-src 'self'",
            "img-src 'self'",
            "manifest-src 'self'",
            "base-uri 'none'",
            "form-action 'none'",
        )
    )


def _places() -> str:
    fans = (
        f'<button class="fan" id="{place_id(index)}" tabindex="{-1 if index else 0}" hidden>'
        '<svg class="more"><use href="#icon-more"/></svg></button>'
        for index in range(MOST_FANS)
    )
    leaves = (
        f'<button class="leaf" id="{place_id(Leaf(suit))}" data-home="{suit.letter}" tabindex="-1">'
        '<svg class="clover"><use href="#clover"/></svg>'
        f'<svg class="suit"><use href="#suit-{suit.letter}"/></svg>'
        '<svg class="way"><use href="#icon-way"/></svg></button>'
        for suit in Suit
    )
    return "\n".join([*leaves, *fans])


def _game_button(rules: Rules) -> str:
    name = f"game-{rules.id}"
    return (
        f'<button data-action="switch" data-value="{rules.id}" id="{name}" '
        f'aria-labelledby="{name}-name" aria-describedby="{name}-tag">'
        f'<svg class="badge"><use href="#clover"/></svg>'
        f'<span><span id="{name}-name">{rules.name}</span>'
        f'<small id="{name}-tag" data-note="{welcome.INTRODUCTIONS[rules.id].tag}"></small>'
        "</span></button>"
    )
