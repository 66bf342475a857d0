"""What Clover raises for bad input. Every message is one line that names the cause."""

from clover.messages import Message


class CloverError(ValueError):
    """The base of every error that a user's input can cause."""

    def __init__(self, cause: Message | str) -> None:
        """Plain text is for what no page shows: the faults of a command or a build."""
        super().__init__(str(cause))
        self.cause = cause


class NotationError(CloverError):
    """Text that is not a card, move, position, game or deal number."""


class IllegalMoveError(CloverError):
    """A well-formed move that the rules forbid in this position."""


class WhichGameError(NotationError):
    """A board that names no game, and fits several."""


class UnsupportedRulesError(CloverError):
    """Rules for which the solver's proofs do not hold."""


class UndecidedError(Exception):
    """An answer was needed, but time or room ran out, or a shuffle is unknown. Never a loss."""


def quote(text: str, limit: int = 24) -> str:
    """A user's text, made short and printable enough to stand in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f"'{shown}...'" if len(text) > limit else f"'{shown}'"
