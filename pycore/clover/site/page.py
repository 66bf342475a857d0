"""`index.html`. Its styles, art and start-up script are inline, so one request paints the table."""

from __future__ import annotations

import base64
import hashlib
import html
import json
import re
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from typing import Any, cast

from clover.activities import welcome
from clover.activities.actions import Action
from clover.activities.advice import SILENCE
from clover.activities.house import House
from clover.activities.screen import screen
from clover.analysis.deal_search import winnable
from clover.analysis.level import Level
from clover.cards import Suit
from clover.game.game import Game
from clover.game.scene import MOST_FANS, place_id
from clover.game.surface import Leaf
from clover.messages import ENGLISH, Language, Message
from clover.profile.saves.profile import Profile
from clover.profile.saves.store import Store
from clover.profile.session import Session
from clover.profile.settings import Settings
from clover.rules import GAMES, Rules
from clover.site import figures, preview, wheel
from clover.site.art import deck
from clover.site.languages import offering, sources
from clover.site.tools import WEB, SiteError, fingerprint, read_tree
from clover.tasks import finish
from clover.words.games import Tag

DESCRIPTION = "Eight patience games with every card face up, and a coach that knows."

_STYLESHEETS = (
    *("theme", "frame", "heading", "corner", "tools", "loading", "notices", "wide", "bar"),
    *("learning", "timeline", "argument", "table", "cards", "victory", "dialogs", "menu"),
    *("daily", "records"),
)
_SCRIPTS = (
    *("deals", "layout", "first-paint", "language", "database", "touch", "fit", "install"),
    "loader",
)
_CLOSE = '<button class="close" aria-label="Close"><svg><use href="#icon-close"/></svg></button>'


def fill(template: str, values: Mapping[str, str]) -> str:
    return re.sub(r"\{\{([\w-]+)\}\}", lambda match: values[match[1]], template)


def integrity(data: bytes) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(data).digest()).decode()


def render(
    settings: Mapping[str, object],
    python: Mapping[str, object],
    app: str,
    url: str = "",
    translations: Mapping[str, Language] = {},
) -> bytes:
    """`settings` are for the start-up script, `python` for PyScript."""
    settings = {
        **settings,
        **_first_paints(),
        "names": [rules.name for rules in GAMES.values()],
        "worded": sources.ATTRIBUTES,
        # A stored snapshot is replayed only by the code that could have made it.
        "stamp": fingerprint(
            wheel.sources() | read_tree(WEB, "**/*.html") | read_tree(WEB, "**/*.po")
        ),
    }
    styles = "".join(_read(f"css/{name}.css") for name in _STYLESHEETS)
    styles = re.sub(r"/\*.*?\*/", "", styles, flags=re.DOTALL)
    floor = _read("js/choose-language.js") + _read("js/floor.js")
    script = "".join(_read(f"js/{name}.js") for name in _SCRIPTS)
    parts = {name: _read(f"html/{name}.html") for name in ("menu", "dialogs", "help", "icons")}
    values = {
        "policy": _policy(styles, floor, script),
        "description": DESCRIPTION,
        "url": html.escape(url),
        "styles": styles,
        "floor": floor,
        "script": script,
        "settings": json.dumps(settings, default=str, separators=(",", ":")),
        "python": json.dumps(python),
        # PyScript would fetch its plugins for MicroPython, though the page has none.
        "no-plugins": json.dumps({"plugins": python.get("plugins", [])}),
        "app": app,
        "close": _CLOSE,
        "levels": _read("html/levels.html"),
        "symbols": deck.symbols(),
        "cards": deck.cards(),
        "places": _places(),
        "games": "\n".join(_game_row(rules) for rules in GAMES.values() if not rules.variant_of),
        "game-options": "".join(
            f'<option value="{r.id}">{r.name}</option>' for r in GAMES.values()
        ),
        "usual-choice": json.dumps(Settings().language_choice),
        **figures.by_id(ENGLISH),
        **offering.blanks(translations, app),
    }
    values |= {name: fill(part, values) for name, part in parts.items()}
    page = fill(_read("index.html"), values)
    check_actions(page)
    # Every drawing stands beside words, or inside an element with a name.
    return re.sub("<svg(?! aria-hidden)", '<svg aria-hidden="true"', page).encode()


def english() -> str:
    """The page, for the words in it."""
    return render({}, {}, "").decode()


def messages() -> list[Message]:
    """Those that the page has ready for its first paint."""
    found: list[Message] = []
    json.dumps(_first_paints(), default=found.append)
    return found


def check_actions(page: str) -> None:
    named = re.findall(r' data-(?:action|submit|change)="(.*?)"', page)
    if unknown := set(named) - set(Action):
        raise SiteError(f"the page names actions that do not exist: {', '.join(sorted(unknown))}")


@cache
def _first_paints() -> dict[str, object]:
    return {
        "first": _first_snapshot(),
        **preview.facts(),
    }


def _first_snapshot() -> dict[str, object]:
    """What a newcomer sees, drawn by the code that will take it over."""
    rules = next(iter(GAMES.values()))
    number, level = finish(winnable(rules, Level.EASY, seed="welcome"))
    nowhere = cast(Any, None)
    profile = Profile(Store(nowhere, nowhere, nowhere))
    house = House(Session(profile, Game.dealt(rules, number, level=level), datetime.now), nowhere)
    house.desk.advise(welcome.greeting(house.session) or SILENCE)
    scene = screen(house.desk) | {"message": {"text": house.desk.advice.thoughts[0]}}
    return {"address": house.desk.address, "key": house.key, "scene": scene}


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
        '<svg class="clover shadow"><use href="#clover"/></svg>'
        '<svg class="clover growth"><use href="#clover"/></svg>'
        f'<svg class="suit"><use href="#suit-{suit.letter}"/></svg>'
        '<svg class="way"><use href="#icon-way"/></svg></button>'
        for suit in Suit
    )
    return "\n".join([*leaves, *fans])


def _game_row(rules: Rules) -> str:
    variants = "".join(_variant_button(r) for r in GAMES.values() if r.variant_of == rules.id)
    button = _game_button(rules)
    return f'<div class="list variants">{button}{variants}</div>' if variants else button


def _variant_button(rules: Rules) -> str:
    return (
        f'<button data-action="switch" data-value="{rules.id}" id="game-{rules.id}" '
        f'title="{rules.name}">{welcome.about(Tag, rules)}</button>'
    )


def _game_button(rules: Rules) -> str:
    name = f"game-{rules.id}"
    return (
        f'<button data-action="switch" data-value="{rules.id}" id="{name}" '
        f'aria-labelledby="{name}-name" aria-describedby="{name}-tag">'
        f'<svg class="badge"><use href="#clover"/></svg>'
        f'<span><span id="{name}-name">{rules.name}</span>'
        f'<small id="{name}-tag" data-note="{welcome.about(Tag, rules)}"></small>'
        "</span></button>"
    )
