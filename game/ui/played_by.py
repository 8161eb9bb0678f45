"""Who played a game that is reviewed. The coach gives nobody credit for another's moves."""

from typing import Literal, TypeAlias, get_args

PlayedBy: TypeAlias = Literal["you", "you and hint", "anyone"]
"""With "you and hint", Watch it play made some or all of the moves."""
EVERY_PLAYED_BY: tuple[PlayedBy, ...] = get_args(PlayedBy)
