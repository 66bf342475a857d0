"""Every step of a game, the undone ones included, as a tree with a cursor."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from clover.cards import Card
from clover.errors import CloverError, NotationError, quote
from clover.moves import REDEAL, Move
from clover.position import Position
from clover.tasks import Task
from clover.words.moves import Refusal
from clover.words.saves import Damage

MAX_MOVES = 100_000
TOO_LONG = Refusal.TOO_LONG(count=MAX_MOVES)
_LOOSE_WORDS = 1000


class Step(NamedTuple):
    """The player's move, then any that followed by themselves."""

    parent: int
    moves: tuple[Move, ...]
    position: Position
    move_count: int
    taken_back: frozenset[Card] = frozenset()
    """The cards whose last move was back from home."""
    is_coached: bool = False
    """It was first made by Show me, or on the coach's advice."""
    is_joined: bool = False
    """It goes on with its parent's run. Any move of a run can lose, so each is a step."""


class History:
    """Steps are numbered in the order they were first made. Step 0 is the start."""

    def __init__(self, start: Position) -> None:
        self.steps = [Step(0, (), start, 0)]
        self.cursor = 0
        self._journal: list[str] = []
        self._redo: list[int] = []
        self._children: dict[tuple[int, tuple[Move, ...], bool], int] = {}
        self._size = 0

    @property
    def start(self) -> Position:
        return self.steps[0].position

    @property
    def position(self) -> Position:
        return self.steps[self.cursor].position

    @property
    def move_count(self) -> int:
        return self.steps[self.cursor].move_count

    @property
    def is_just_redealt(self) -> bool:
        return self.steps[self.cursor].moves[:1] == (REDEAL,)

    @property
    def tip(self) -> int:
        """The step that Redo leads to in the end."""
        return self._redo[0] if self._redo else self.cursor

    @property
    def upcoming(self) -> Step | None:
        """The step that Redo would make."""
        return self.steps[self._redo[-1]] if self._redo else None

    @property
    def journal(self) -> str:
        """The tree as text. Each step is written once, so saving never walks a long game."""
        return " ".join(self._journal)

    def path(self, step: int) -> list[int]:
        """The steps from the start to this one, both included."""
        path = [step]
        while path[-1]:
            path.append(self.steps[path[-1]].parent)
        return path[::-1]

    def gesture(self, step: int) -> list[int]:
        """The steps that one Undo takes back from this one: itself, or its run so far."""
        found = [step]
        while self.steps[found[-1]].is_joined:
            found.append(self.steps[found[-1]].parent)
        return found[::-1]

    def before(self, step: int) -> int:
        """Where one Undo leads from this step."""
        return self.steps[self.gesture(step)[0]].parent

    def ends(self) -> list[int]:
        """The last step of every branch."""
        parents = {step.parent for step in self.steps[1:]}
        return [number for number in range(len(self.steps)) if number not in parents]

    def moves(self) -> list[Move]:
        """The moves from the start to the cursor."""
        return [move for number in self.path(self.cursor) for move in self.steps[number].moves]

    def taken_back_after(self, move: Move) -> frozenset[Card]:
        """`Step.taken_back`, once this move has been made."""
        cards = self.steps[self.cursor].taken_back
        if move.card is None:
            return frozenset()
        if self.position.fan_of(move.card) is None:
            return cards | {move.card}
        return cards - {move.card} if move.card in cards else cards

    def add(self, moves: Sequence[Move], is_coached: bool = False, is_joined: bool = False) -> None:
        """Make one step. A step that was made from here before is followed, not copied."""
        key = self.cursor, tuple(moves), is_joined and bool(self.cursor)
        if key not in self._children:
            self._children[key] = self._append(key[1], is_coached, key[2])
        self.cursor = self._children[key]
        if self._redo and self._redo.pop() != self.cursor:
            self._redo.clear()

    def add_run(self, moves: Sequence[Move], is_coached: bool = False) -> None:
        """A step for each move, for one Undo to take back."""
        for count, move in enumerate(moves):
            self.add([move], is_coached, is_joined=count > 0)

    def undo(self) -> None:
        if self.cursor:
            self._redo += reversed(self.gesture(self.cursor))
            self.cursor = self.before(self.cursor)

    def redo(self) -> None:
        if self._redo:
            self.cursor = self._redo.pop()
        while self._redo and self.steps[self._redo[-1]].is_joined:
            self.cursor = self._redo.pop()

    def go_to(self, step: int, tip: int) -> None:
        """Put the cursor on a step, with Redo leading on to `tip`."""
        path = self.path(tip) if 0 <= tip < len(self.steps) else []
        if step not in path:
            raise CloverError(Damage.NO_PATH(step=step, tip=tip))
        self.cursor, self._redo = step, path[: path.index(step) : -1]

    def replaying(self, journal: str) -> Task[None]:
        """Rebuild the tree from its text. On a fault, the steps before it are kept."""
        if journal.count(">") > MAX_MOVES:
            raise CloverError(TOO_LONG)
        for token in journal.split():
            yield
            if not token.startswith("@"):
                moves = [Move.parse(text) for text in token.lstrip("!&").split("+")]
                self.add(moves, token.startswith("!"), "&" in token[:2])
            elif token[1:].isdecimal() and len(token) < 9 and int(token[1:]) < len(self.steps):
                self.cursor = int(token[1:])
            else:
                raise NotationError(Damage.NO_STEP(text=quote(token)))

    def absorb(self, other: History) -> Task[list[int]]:
        """Add the steps of another tree from the same start. Gives the number here of each."""
        cursor, tip, numbers = self.cursor, self.tip, [0]
        for step in other.steps[1:]:
            yield
            self.cursor = numbers[step.parent]
            self.add(step.moves, step.is_coached, step.is_joined)
            numbers.append(self.cursor)
        self.go_to(cursor, tip)
        return numbers

    def _append(self, moves: tuple[Move, ...], is_coached: bool, is_joined: bool) -> int:
        if self._size + len(moves) > MAX_MOVES:
            raise CloverError(TOO_LONG)
        position = self.position
        for move in moves:
            position = position.play(move)
        if self.cursor != len(self.steps) - 1:
            self._journal.append(f"@{self.cursor}")
        self._journal.append("!" * is_coached + "&" * is_joined + "+".join(map(str, moves)))
        if len(self._journal) > _LOOSE_WORDS:
            self._journal = [self.journal]
        count, taken_back = self.move_count + len(moves), self.taken_back_after(moves[0])
        self.steps.append(
            Step(self.cursor, moves, position, count, taken_back, is_coached, is_joined)
        )
        self._size += len(moves)
        return len(self.steps) - 1
