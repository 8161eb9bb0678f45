"""What to do about browsers that clear storage. No feature tells them apart, so their names do."""

from game.messages import worded
from game.records.record import Record

GAMES_WORTH_KEEPING = 3
_ASKED = "asked-to-keep"
_TOLD = "told-of-clearing"


def was_asked(record: Record) -> bool:
    return record.storage.text(_ASKED) is not None


def may_ask(record: Record, agent: str) -> bool:
    """Firefox puts the question to the player, so it is asked once. Others may yet say yes."""
    if was_asked(record):
        return "Firefox/" not in agent
    return record.storage.try_write(_ASKED, {})


def clears_storage(agent: str) -> bool:
    """Safari does, and so does every browser on an iPhone. Chromium also names WebKit."""
    return "AppleWebKit/" in agent and "Chrome/" not in agent


def warning_once(record: Record, *, can_install: bool) -> str:
    """Empty if it has been given, or there is little to lose yet."""
    if record.storage.text(_TOLD) is not None:
        return ""
    figures = [record.ledgers[rules.id].figures() for rules in record.rule_sets()]
    has_won = any(each.won for each in figures)
    is_worth_keeping = has_won or sum(each.played for each in figures) >= GAMES_WORTH_KEEPING
    if not (is_worth_keeping and record.storage.try_write(_TOLD, {})):
        return ""
    if can_install:
        return worded("storage.safari")
    return worded("storage.safari_guest")
