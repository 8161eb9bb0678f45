"""The name of everything that a button or a key can ask for.

Markup gives one as `data-command`. A board does not start unless each has a handler.
"""

from typing import Literal, TypeAlias

Command: TypeAlias = Literal[
    # On the table
    "draw-or-pause",
    "undo",
    "redo",
    "auto-finish",
    "cancel",
    "escape",
    "move-cursor",
    "press",
    "read-tops",
    "read-pile",
    "read-moves",
    # Help
    "how-to-play",
    "seen-cards",
    "hint",
    "ask-to-autoplay",
    "autoplay",
    "ask-to-peek",
    "peek",
    "back-to-winnable",
    # Changing the game
    "new-game",
    "restart",
    "todays-deal",
    "leave",
    "keep-playing",
    "choose-deal",
    "play-typed-deal",
    "other-deals",
    "deal-kind",
    "games-in-progress",
    "resume",
    "rule-set",
    "family",
    "variant",
    # The result
    "toggle-result",
    "easier-deal",
    # The record
    "statistics",
    "replay-result",
    "review-result",
    "export",
    "choose-import",
    "keep-own-copy",
    "take-imported-copy",
    "reset",
    # Sharing
    "share-result",
    "share-replay",
    "copy-report",
    "copy-text",
    "error-details",
    # The board itself
    "menu",
    "settings",
    "full-screen",
    "open",
    "close",
    # Looking back
    "review",
    "turn-page",
    "try-again",
    "show-win",
    "watch-best",
    "play-this-deal",
    "go-back",
    # Learning
    "start-over",
    "show-solution",
    "back-to-exercise",
    "take-back",
    "leave-line",
    "rejoin-line",
    "copy-position",
    "resume-stranded",
    "lesson",
    "leave-lesson",
    "decline-lesson",
    "next-puzzle",
    "puzzle-of-the-day",
    "puzzles-of",
    "leave-puzzles",
]
