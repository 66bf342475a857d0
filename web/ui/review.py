"""The end of a game: the win, giving up, and the review of either."""

from __future__ import annotations

import asyncio

from clover.play.coach import Mistake, UndecidedError
from clover.play.game import Origin
from clover.play.phrases import clock, counted, harm, sentence
from clover.play.records import Outcome
from clover.solver import Verdict
from ui import dialogs, dom
from ui.app import App
from ui.coaching import Coaching
from ui.dom import Element
from ui.solver import SolverDownError


class Review:
    def __init__(self, app: App, coaching: Coaching) -> None:
        self._app, self._coaching = app, coaching
        self._mistakes: list[Mistake] = []
        self._task: asyncio.Future[None] | None = None
        app.actions |= {
            "resign": lambda _: self._resign(),
            "review": lambda _: self._show(),
            "retry-from": lambda index: coaching.return_to(self._mistakes[int(index)]),
        }
        app.on_change.append(self._changed)
        dom.listen(dom.by_id("review-dialog"), "close", lambda _: self._closed())

    def _changed(self) -> None:
        if self._task:
            dom.by_id("review-dialog").close()
        if self._app.position.is_won:
            dom.later(0, self._celebrate)

    def _celebrate(self) -> None:
        session, game = self._app.session, self._app.game
        finish = session.profile.finish(game.id)
        earned = finish is not None and finish.outcome is Outcome.WON
        title = "You won" if earned else "All home"
        text = f"{counted(game.history.move_count, 'move')} in {clock(game.seconds)}"
        if earned and (streak := session.records().streak) > 1:
            text += f"\n{streak} wins in a row"
        dom.by_id("victory-title").textContent = title
        dom.by_id("victory-text").textContent = text
        if dom.by_id("board").matches(":has(:focus-visible)"):
            dom.by_id("play-on").focus()
        self._app.messages.announce(f"{title}! {text}.")

    async def _resign(self) -> None:
        app, game = self._app, self._app.game
        if game.in_progress:
            text = "You will see where it went wrong."
            if game.risks_streak:
                text += " It ends your streak, unless the deal could never have been won."
            if not await dialogs.ask("Give up?", text, "Keep playing", "Give up and review"):
                return
            if app.game.id != game.id:
                return
            app.session.give_up()
            app.changed()
            app.act("settle")
        elif not game.closed:
            app.messages.flash("There is nothing to give up before the first move.")
            return
        self._show()

    def _show(self) -> None:
        game = self._app.game
        figures = {
            "Moves": f"{game.history.move_count:,}",
            "Time": clock(game.seconds),
            "Hints": f"{game.hints:,}",
            "Undos": f"{game.undos:,}",
        }
        dom.by_id("review-figures").replaceChildren(dialogs.figures(figures))
        dom.by_id("review-findings").replaceChildren(dom.make("p", "Going over your moves…"))
        dialogs.show("review")
        if self._task:
            self._task.cancel()
        self._task = dom.spawn(self._fill())

    def _closed(self) -> None:
        if self._task and not dom.by_id("review-dialog").open:
            self._task.cancel()
            self._task = None

    async def _fill(self) -> None:
        try:
            findings = await self._findings()
        except SolverDownError as error:
            findings = [dom.make("p", sentence(str(error)))]
        except UndecidedError:
            findings = [dom.make("p", "The solver could not settle this game in time.")]
        dom.by_id("review-findings").replaceChildren(*findings)

    async def _findings(self) -> list[Element]:
        game = self._app.game
        result = await self._app.oracle.solve(game.history.start)
        if result.verdict is Verdict.UNKNOWN:
            raise UndecidedError
        if result.verdict is Verdict.LOST:
            safe = "" if game.origin is Origin.PRACTICE else " It costs you no streak."
            return [dom.make("p", f"This deal was never winnable.{safe}")]
        yours = f"; you took {game.history.move_count:,}" if game.position.is_won else ""
        length = f"The solver found a win in {counted(len(result.line), 'move')}{yours}."
        self._mistakes = await self._coaching.coach.mistakes(game.history)
        verdict = f"{counted(len(self._mistakes), 'move')} threw the game away"
        heading = verdict if self._mistakes else "No move threw the game away"
        entries = (_entry(index, mistake) for index, mistake in enumerate(self._mistakes))
        return [dom.make("p", length), dom.make("h3", heading), *entries]


def _entry(index: int, mistake: Mistake) -> Element:
    why = dom.make("small", *dom.with_suits(sentence(harm(mistake.position, mistake.move))))
    return dom.make(
        "div",
        dom.make("p", *dom.with_suits(sentence(str(mistake))), why),
        dom.make("button", "Try again from here", data_action="retry-from", data_value=str(index)),
        class_="entry",
    )
