"""A few soft sounds, made as they are needed, and a light vibration. Both are off until chosen."""

from __future__ import annotations

from typing import Any

from pyscript import window

from clover.cards import RANKS
from clover.moves import HOME, REDEAL
from clover.profile.changes import Change, Changed
from ui import dom
from ui.app import App

Note = tuple[float, float, float]
"""Its pitch in hertz, its delay, and how long it rings."""

_PENTATONIC = (0, 2, 4, 7, 9)
_VOLUME = 0.07
_BEAT = 0.085


def install(app: App) -> None:
    context: Any = None

    def wake() -> None:
        """iOS starts sound only on a tap, and interrupts it whenever the screen locks."""
        nonlocal context
        if app.session.profile.settings.sound and _is_touched():
            context = context or window.AudioContext.new()
            if context.state != "running":
                context.resume()

    def changed(change: Changed) -> None:
        settings, navigator = app.session.profile.settings, window.navigator
        if change.kind & Change.ELSEWHERE:
            return
        shakes = settings.vibration and change.kind & Change.MOVE and hasattr(navigator, "vibrate")
        if shakes and _is_touched():
            navigator.vibrate(30 if app.position.is_won else 8)
        # Notes that cannot start now would all sound together later.
        if settings.sound and context and context.state == "running":
            for note in _notes(app, change):
                _play(context, *note)

    for kind in ("pointerdown", "touchend", "keydown", "change"):
        dom.listen(window, kind, lambda _: wake())
    app.on(Change.MOVE | Change.TRAVEL, changed)


def _is_touched() -> bool:
    """Neither may start before the player has touched the page."""
    activation = getattr(window.navigator, "userActivation", None)
    return not activation or bool(activation.hasBeenActive)


def _notes(app: App, change: Changed) -> list[Note]:
    if not change.kind & Change.MOVE or not change.moves:
        return [(196, 0, 0.07)]
    if app.position.is_won:
        return [(_pitch(degree), 0.2 + n * 0.11, 0.7) for n, degree in enumerate((0, 2, 3, 5, 7))]
    if change.moves[0] == REDEAL:
        return [(220 + 12 * n, 0.3 + n * 0.06, 0.05) for n in range(8)]
    # A card going home rings higher the further its suit has got.
    ordinal = app.position.rules.ordinal
    return [
        (_pitch(ordinal(card) * 8 // len(RANKS)), n * _BEAT, 0.25)
        if card and to == HOME
        else (247, 0, 0.08)
        for n, (card, to) in enumerate(change.moves[:6])
    ]


def _pitch(degree: int) -> float:
    octave, place = divmod(degree, len(_PENTATONIC))
    return float(392 * 2 ** (octave + _PENTATONIC[place] / 12))


def _play(context: Any, pitch: float, delay: float, length: float) -> None:
    start, tone, level = (
        context.currentTime + delay,
        context.createOscillator(),
        context.createGain(),
    )
    tone.frequency.value = pitch
    level.gain.setValueAtTime(0, start)
    level.gain.linearRampToValueAtTime(_VOLUME, start + 0.008)
    level.gain.exponentialRampToValueAtTime(0.0001, start + length)
    tone.connect(level).connect(context.destination)
    tone.start(start)
    tone.stop(start + length)
