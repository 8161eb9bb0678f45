"""The aim of a game, and each of its topics, in a sentence or two for somebody new to it."""

from game.lessons.topics import Topic
from game.messages import worded
from game.rules import Rules
from game.rules.piles import Places
from game.rules.rule_text import as_name
from game.table import Position


def aim_of(rules: Rules) -> str:
    if foundations := rules.table.foundations:
        return worded("aim.suits" if foundations.whole_suits else "aim.foundations")
    if rules.discards == "lower of a suit":
        return worded("aim.aces")
    return worded("aim.places" if rules.covers else "aim.columns")


def explanation(rules: Rules, position: Position, topic: Topic) -> str:
    table = rules.table
    return worded(
        f"topic.{topic}{_form_of(rules, position, topic)}",
        base=position.base,
        total=table.discard.total if table.discard else 0,
        count=len(rules.cells) if topic == "cell" else rules.turn,
    ) + _more_on(rules, topic)


def _form_of(rules: Rules, position: Position, topic: Topic) -> str:
    """What tells this game's rule from others on the topic."""
    table, columns = rules.table, rules.tableau
    is_face_up = isinstance(table.columns, Places) and not table.columns.face_down
    stock = "no card fits" if rules.waste_takes else "turns"
    if table.stock and rules.deals_on_columns:
        stock = f"deals {table.stock.waits_for or 'freely'}"
    is_last = rules.passes == position.pass_number + 1
    forms: dict[Topic, object] = {
        "score": table.foundations.start if table.foundations else rules.discards or "neighbours",
        "build": columns.build,
        "run": columns.move,
        "gap": "top card" if columns.gap == "any card" and not columns.build else columns.gap,
        "stock": stock,
        "uncover": "face up" if is_face_up else "face down",
        "turn_over": "last" if is_last else "again",
    }
    return f"_{as_name(forms[topic])}" if topic in forms else ""


def _more_on(rules: Rules, topic: Topic) -> str:
    """A rule that no move can show, since it forbids one, is told with the nearest that can."""
    foundations, more = rules.table.foundations, ""
    if topic == "build" and rules.tableau.move == "one card":
        more = worded("rule.move_one_card")
    elif topic == "score" and rules.waste_takes == "neighbours":
        more = worded("topic.no_corner")
    elif topic == "score" and foundations and not foundations.take_back:
        more = worded("topic.stays")
    elif topic == "stock" and rules.table.waste and rules.passes:
        count = rules.passes
        more = worded("topic.two_passes") if count == 2 else worded("topic.passes", count=count)
    elif topic == "stock" and rules.table.waste:
        more = worded("topic.any_passes")
    return f" {more}" if more else ""
