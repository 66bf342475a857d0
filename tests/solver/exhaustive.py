"""The reference for the solver: every legal move of every position, and no pruning at all."""

from clover import Position


def can_be_won(position: Position, *, take_back: bool = False) -> bool:
    """Taking cards back multiplies the positions by thousands, so it is tried only on request."""
    seen, stack = {_look(position)}, [position]
    while stack:
        position = stack.pop()
        if position.is_won:
            return True
        # Last in, first out: going home is tried first, which only finds a win sooner.
        for move in sorted(position.legal_moves(), key=lambda move: move.to == "home"):
            if take_back or position.fan_of(move.card) is not None:
                child = position.play(move)
                if (look := _look(child)) not in seen:
                    seen.add(look)
                    stack.append(child)
    return False


def _look(position: Position):
    return tuple(sorted(position.fans)), position.can_draw
