"""All that the page draws of an activity: its table, its heading and its controls."""

from __future__ import annotations

from datetime import timedelta

from clover.activities.actions import OF_ACTIVITIES, Action
from clover.activities.advice import THINKING
from clover.activities.desk import Desk
from clover.analysis.mistakes import still_to_come, verdict_of
from clover.game.scene import Attributes, Scene, flag, table_scene
from clover.profile.settings import Felt
from clover.rules import GAMES
from clover.verdict import Verdict
from clover.words.coach import Asking, Outlook
from clover.words.games import Button, Spoken, Title
from clover.words.learning import Course

SUGGESTIBLE = (
    *(Action.SUMMARY, Action.WHY, Action.REVIEW, Action.RESIGN, Action.IMPORT, Action.SHARE_PUZZLE),
    *(Action.PUZZLE, Action.NUDGE, Action.PAUSE, Action.STEP, Action.REWIND, Action.NEW),
    *(Action.RETRY, Action.LESSON, Action.COURSE, Action.NEXT, Action.DAILY, Action.REPLAY),
    *(Action.BETTER, Action.LEAVE),
)
"""Each has a button beside the coach's words."""


def screen(desk: Desk) -> Scene:
    top, settings, position = desk.top, desk.session.profile.settings, desk.position
    found = table_scene(position, settings.large_print, settings.mark_wanted, top.is_drawing)
    found["root"] |= {
        "data-theme": settings.theme,
        "data-felt": None if settings.felt is Felt.AUTO else settings.felt,
        "data-cards": "light" if settings.light_cards else None,
        "data-menu": "folded" if settings.folded_menu else None,
        "data-colours": "4" if settings.four_colours else "2",
        "data-print": "large" if settings.large_print else None,
        "data-figures": "hidden" if settings.hide_figures else None,
        "data-stage": None if desk.is_game else top.name,
    }
    found["board"]["data-won"] = flag(position.is_won and not top.covers_game)
    found["fold-menu"] = {"aria-pressed": "false" if settings.folded_menu else "true"}
    for game in GAMES:
        found[f"game-{game}"] = {"aria-current": "true" if game == position.rules.id else None}
    return found | _heading(desk) | controls(desk)


def controls(desk: Desk) -> Scene:
    """The part that advice can change."""
    top, position, offers = desk.top, desk.position, desk.offers()
    withheld = [action for action in OF_ACTIVITIES if action not in offers]
    suggested = [action for action in top.advice.suggests if action not in withheld]
    found: Scene = {
        f"offer-{each}": {"hidden": flag(each not in suggested), "data-value": top.advice.subject}
        for each in SUGGESTIBLE
    }
    found["offer-pause"]["text"] = Button.PLAY() if top.is_paused else Button.PAUSE()
    found["offer-step"]["text"] = top.step_label
    found["offer-course"]["text"] = Course.LEARN_THIS() if top.advice.subject else Course.BEGIN()
    is_level = Action.LEVEL in offers and len(suggested) < 2
    is_watched = desk.session.profile.settings.watch and Action.CHECK in offers
    is_crowded = is_level or (suggested not in ([], [Action.LESSON]) and not is_watched)
    return found | {
        "app": {"data-withheld": " ".join(withheld)},
        "corner-level": {"hidden": flag(not is_level)},
        "corner-check": {"hidden": flag(is_crowded or Action.CHECK in withheld)}
        | (_watched(desk) if is_watched else {"text": Asking.CHECK(), "data-shows": None}),
        "leave-label": {"text": top.leave_label},
        "draw": {
            "aria-pressed": "true" if top.is_drawing else "false",
            "aria-description": Spoken.DRAW_UNUSED() if position.can_draw else Spoken.DRAW_USED(),
        },
        "redeal": {
            "aria-description": Spoken.REDEALS(count=position.redeals),
            "data-count": str(position.redeals),
        },
    }


def _watched(desk: Desk) -> Attributes:
    """Under Watch me, the button that would ask for the verdict shows it."""
    position = desk.position
    worth = desk.solver.known_worth(position)
    if worth is None and desk.advice.verdict == THINKING:
        return {"text": Outlook.THINKING(), "data-shows": THINKING}
    if worth is None:
        return {"text": Asking.CHECK(), "data-shows": None}
    if (verdict := verdict_of(position, worth)) is Verdict.REDEAL:
        more = still_to_come(position, worth)
        words = Asking.ROUND(count=more) if more else Asking.ROUND_DONE()
    else:
        words = Asking.WINNABLE() if verdict is Verdict.WINNABLE else Asking.LOST()
    return {"text": words, "data-shows": verdict}


def _heading(desk: Desk) -> Scene:
    game, (title, subtitle, note) = desk.session.game, desk.top.heading
    is_shown = not desk.top.covers_game
    return {
        "game-name": {"text": title},
        "deal-name": {"text": subtitle},
        "deal-level": {"text": note or ""},
        "move-count": {"text": Title.MOVES(count=game.history.move_count) if is_shown else ""},
        "clock": {"text": Title.CLOCK(time=timedelta(seconds=game.seconds)) if is_shown else ""},
        "to-beat": {"text": Title.TO_BEAT(moves=game.beat) if game.beat and is_shown else ""},
    }
