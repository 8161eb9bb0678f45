"""Playing whole games with a function that chooses each move."""

from collections.abc import Callable, Iterable
from typing import TypeAlias

from game.advice.hints import hint
from game.advice.hints.greedy import greedy_move
from game.errors import InputError, described
from game.library.errors import IllegalMove, PlayerError, shown
from game.library.games import View
from game.library.moves import legal_move
from game.library.results import Result, Results
from game.library.rule_sets import GameName, rules
from game.library.starts import Deal, checked_deal, start_of
from game.messages import quoted
from game.notation import format_move
from game.rules import Rules
from game.table import Move, view_of
from game.work import completed

Choose: TypeAlias = Callable[[View], str]

MOST_MOVES = 10_000
"""A game takes a few hundred. Only a player that moves cards to and fro gets near this."""


class _NoMoveError(InputError):
    """One of our own players can get no further."""


def autoplay(choose: Choose, game: GameName, deals: Iterable[int | str]) -> Results:
    """Play each deal to its end, asking `choose(view)` for every move. It runs in this process."""
    if not callable(choose):
        raise InputError(f"A player is a function of a view, not {shown(choose)}.")
    if isinstance(deals, str) or not isinstance(deals, Iterable):
        raise InputError(
            f"The deals are a range or a list, as in range(1, 101) or [3], not {shown(deals)}."
        )
    rule_set = rules(game)
    results = [play_out(choose, rule_set, checked_deal(deal)) for deal in deals]
    if not results:
        raise InputError("There are no deals to play.")
    return Results(rule_set, results)


def play_out(choose: Choose, rules: Rules, deal: Deal) -> Result:
    position = start_of(rules, deal)
    line: list[str] = []

    def failure(what: str) -> PlayerError:
        which = f"deal {deal}" if isinstance(deal, int) else quoted(deal)
        return PlayerError(f"At move {len(line) + 1:,} of {which}, the player {what}")

    while rules.status(position) == "playing":
        if len(line) == MOST_MOVES:
            raise failure(f"has still not ended the game. Its last moves: {' '.join(line[-6:])}")
        try:
            answer = choose(View(rules, view_of(position)))
        except _NoMoveError:
            break
        except (Exception, SystemExit) as error:
            raise failure(f"raised {described(error)}") from error
        try:
            move = legal_move(rules, position, answer)
        except IllegalMove as error:
            raise failure(f"gave no legal move: {error}") from None
        position = rules.apply(position, move)
        line.append(format_move(move))
    return Result(deal, rules.cards_left(position), line)


def hint_player(view: View) -> str:
    """The move that Hint suggests."""
    return _as_text(hint(view.rules, view._seen))


def greedy_player(view: View) -> str:
    """The move of a simple player that takes the nearest gain."""
    return _as_text(completed(greedy_move(view.rules, view._seen)))


def _as_text(move: Move | None) -> str:
    if move is None:
        raise _NoMoveError("The game is over, or can go no further, so there is no move to choose.")
    return format_move(move)
