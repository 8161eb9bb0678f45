"""Why a game of the Acme family is over, though the stock may still have cards."""

from game.cards import name
from game.rules.acme_refusals import why_not_draw
from game.rules.specs import AcmeSpec
from game.table import Position


def why_dead_end(spec: AcmeSpec, position: Position, *, can_draw: bool) -> str:
    tops = [name(pile[-1]) for pile in (position.reserve, position.waste) if pile]
    stuck = "No card in the columns can go up."
    if tops:
        stuck = f"There is no place for the {' or the '.join(tops)}."
    if not can_draw:
        return f"{why_not_draw(spec, position)}. {stuck}"
    if spec.turn > 1 or position.pass_number != spec.passes:
        return f"No card that the stock can still turn up can be played. {stuck}"
    if len(position.stock) == 1:
        return f"You have seen the stock’s last card, and it cannot be played. {stuck}"
    return f"You have seen the stock’s {len(position.stock)} cards, and none can be played. {stuck}"
