"""`index.html`. Its styles, art and start-up script are inline, so one request paints the table."""

from __future__ import annotations

import base64
import hashlib
import json
import re
from collections.abc import Mapping

from clover.cards import Suit
from clover.play.dealer import Deals, choose
from clover.play.game import Game
from clover.play.settings import Settings
from clover.play.table.scene import MOST_FANS, place_id, snapshot
from clover.play.table.surface import Leaf
from clover.rules import GAMES
from clover.site.art import deck
from clover.site.tools import PACKAGE, WEB, fingerprint, read_tree
from clover.tasks import finish

_STYLESHEETS = ("theme", "frame", "table", "cards", "dialogs")
_CLOSE = '<button class="close" aria-label="Close"><svg><use href="#icon-close"/></svg></button>'


def fill(template: str, values: Mapping[str, str]) -> str:
    return re.sub(r"\{\{([\w-]+)\}\}", lambda match: values[match[1]], template)


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def render(settings: Mapping[str, object], python: Mapping[str, object], app: str) -> bytes:
    """`settings` are for the start-up script, `python` for PyScript."""
    rules = next(iter(GAMES.values()))
    first = Game.dealt(rules, finish(choose(rules, Deals.EASY, seed="welcome")))
    settings = {
        **settings,
        "first": snapshot(first, Settings()),
        # A stored snapshot is replayed only by the code that could have made it.
        "stamp": fingerprint(read_tree(PACKAGE / "play" / "table", "*.py")),
    }
    styles = "".join(_read(f"css/{name}.css") for name in _STYLESHEETS)
    script = _read("js/first-paint.js") + _read("js/loader.js")
    parts = {name: _read(f"html/{name}.html") for name in ("menu", "dialogs", "help", "icons")}
    values = {
        "policy": _policy(styles, script),
        "styles": styles,
        "script": script,
        "settings": json.dumps(settings, separators=(",", ":")),
        "python": json.dumps(python),
        "app": app,
        "close": _CLOSE,
        "symbols": deck.symbols(),
        "cards": deck.cards(),
        "places": _places(),
        "games": _game_buttons(),
    }
    values |= {name: fill(part, values) for name, part in parts.items()}
    # Every drawing stands beside words, or inside an element with a name.
    return fill(_read("index.html"), values).replace("<svg", '<svg aria-hidden="true"').encode()


def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")


def _policy(styles: str, script: str) -> str:
    return "; ".join(
        (
            "default-src 'none'",
            # PyScript builds its worker's hooks with `Function`, and will not start without it.
            f"script-src 'self' 'unsafe-eval' '{integrity(script.encode())}'",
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


def _game_buttons() -> str:
    return "\n".join(
        f'<button data-action="switch" data-value="{rules.id}" id="game-{rules.id}">'
        f'<svg class="badge"><use href="#clover"/></svg>{rules.name}</button>'
        for rules in GAMES.values()
    )
