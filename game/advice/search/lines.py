"""A line is checked by the real rules, and cleared of pointless moves, before anyone sees it."""

from game.rules import Rules
from game.table import Move, Position
from game.work import Work

_MOVES_A_SLICE = 12


def replayed(rules: Rules, start: Position, line: list[Move]) -> Work[list[Position]]:
    """The start, and the position after each move."""
    positions = [start]
    for number, move in enumerate(line):
        if move not in rules.legal_moves(positions[-1]):
            raise AssertionError(f"The solver's move {number + 1}, {move}, is not legal.")
        positions.append(rules.apply(positions[-1], move))
        if number % _MOVES_A_SLICE == 0:
            yield
    return positions


def tidied(rules: Rules, start: Position, line: list[Move], left: int) -> Work[list[Move]]:
    """The line without any move to a column that it can do without, unless cards have twins."""
    positions = yield from replayed(rules, start, line)
    if rules.cards_left(positions[-1]) != left:
        raise AssertionError(f"The solver's line does not leave {left} cards.")
    length = None
    while length != len(line):  # Dropping one move can make another pointless.
        length = len(line)
        for index in reversed(range(length)):
            if line[index].to in rules.columns and not rules.has_twins:
                shorter = yield from _without(rules, line, positions, index)
                line, positions = shorter or (line, positions)
    return line


def _without(
    rules: Rules, line: list[Move], positions: list[Position], index: int
) -> Work[tuple[list[Move], list[Position]] | None]:
    """The line and its positions if it does as well without one of its moves."""
    moves, reached = line[:index], positions[: index + 1]
    for number in range(index + 1, len(line)):
        move, position = line[number], reached[-1]
        if position == positions[number]:
            return moves + line[number:], reached + positions[number + 1 :]
        if (number - index) % _MOVES_A_SLICE == 1:
            yield
        if move.to in rules.columns and move.card in position.pile(move.to):
            continue  # This move only brought the card back.
        if move not in rules.legal_moves(position):
            return None
        if rules.is_lone(position, move) and not rules.is_lone(positions[number], move):
            return None  # Lone moves may be forbidden.
        moves.append(move)
        reached.append(rules.apply(position, move))
    as_good = rules.cards_left(reached[-1]) == rules.cards_left(positions[-1])
    return (moves, reached) if as_good else None
