"""What Clover raises for bad input. Every message is one line that names the cause."""


class CloverError(ValueError):
    """The base of every error that a user's input can cause."""


class NotationError(CloverError):
    """Text that is not a card, move, position, game or deal number."""


class IllegalMoveError(CloverError):
    """A well-formed move that the rules forbid in this position."""


def quote(text: str, limit: int = 24) -> str:
    """A user's text, made short and printable enough to stand in a one-line message."""
    shown = "".join(char if char.isprintable() else "?" for char in text[:limit])
    return f"'{shown}...'" if len(text) > limit else f"'{shown}'"
