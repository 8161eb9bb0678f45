"""The name of everything that a button or a key can ask for.

Markup gives one as `data-command`. A board does not start unless each has a handler.
"""

from typing import Literal, TypeAlias

from game.ui.commands.board import BoardCommand
from game.ui.commands.review import ReviewCommand
from game.ui.commands.study import StudyCommand

Command: TypeAlias = Literal[BoardCommand, ReviewCommand, StudyCommand]
