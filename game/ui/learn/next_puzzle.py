"""Which puzzle comes next. The player's own mistakes take turns with the numbered ones."""

from contextlib import suppress

from game.errors import InputError
from game.habits import HABITS
from game.messages import worded
from game.notation import parse_moves
from game.puzzles import Puzzle, find_puzzle, has_puzzles, offered_puzzles, puzzle_game, puzzles_of
from game.records.practice.mistakes import Mistake
from game.records.record import Record
from game.rules import Rules
from game.ui.learn.own_mistake import OwnMistake
from game.ui.learn.puzzle import PuzzleExercise
from game.ui.learn.puzzle_set import ANY, MISTAKES, SIZE, TOPICS, InASet, PuzzleSet
from game.ui.progress.habit import examples_of, graded_games
from game.work import completed


def puzzle_for(record: Record, rules: Rules, which: str) -> InASet:
    """`which` is a number, a date, "today" or a topic. Any other raises InputError."""
    topic = which.strip().lower()
    first: InASet | None
    if topic in TOPICS:
        first = next_in(record, rules, PuzzleSet(topic))
    else:
        first = PuzzleExercise(
            record, find_puzzle(puzzle_game(rules), which, record.system.today())
        )
    if first is None and not offered_puzzles():
        raise InputError(worded("puzzle.none"))
    if first is None:
        raise InputError(worded("set.none_due" if topic == MISTAKES else "set.none_on_habit"))
    if isinstance(first, PuzzleExercise):
        first.stand_in_for(rules)
    return first


def puzzle_after(record: Record, last: InASet) -> InASet | None:
    """A set that has ended is followed by another, on the same topic while that lasts."""
    so_far = PuzzleSet(last.puzzle_set.topic) if last.ends_the_set else last.set_so_far
    following = next_in(record, last.rules, so_far, last)
    return following or next_in(record, last.rules, PuzzleSet(ANY))


def resumed(record: Record, opened: InASet, so_far: PuzzleSet) -> InASet:
    """After a reload. An address names a numbered puzzle, but not the mistake on the table."""
    if isinstance(opened, PuzzleExercise):
        opened.join(so_far)
        return opened
    is_over = len(so_far.done) >= SIZE
    return (None if is_over else next_in(record, opened.rules, so_far)) or opened


def next_in(
    record: Record, rules: Rules, so_far: PuzzleSet, last: InASet | None = None
) -> InASet | None:
    def is_new(key: str) -> bool:
        return not (so_far.has(key) or (last and last.key == key))

    own = [pair for pair in _mistakes(record, rules, so_far.topic) if is_new(pair[1].id)]
    numbered = [one for one in _numbered(rules, so_far.topic) if is_new(str(one.id))]
    chosen: InASet | None = None
    if not (numbered and isinstance(last, OwnMistake)):
        chosen = _any_playable(record, own)
    if chosen is None and numbered:
        is_skipping = isinstance(last, PuzzleExercise) and last.done is None
        progress = record.puzzles[numbered[0].game]
        chosen = PuzzleExercise(record, progress.next_puzzle(numbered, is_skipping=is_skipping))
        numbered.pop()
    if chosen:
        was_skipped = last is not None and last.done is None
        chosen.join(so_far._replace(spare=len(own) + len(numbered) + was_skipped))
    return chosen


def _numbered(rules: Rules, topic: str) -> list[Puzzle]:
    """Another game's puzzles are borrowed only when no topic was asked for."""
    if topic == ANY:
        return puzzles_of(puzzle_game(rules)) if offered_puzzles() else []
    own = puzzles_of(puzzle_game(rules)) if topic != MISTAKES and has_puzzles(rules) else []
    return [puzzle for puzzle in own if puzzle.theme == topic]


def _mistakes(record: Record, rules: Rules, topic: str) -> list[tuple[Rules, Mistake]]:
    if topic not in HABITS:
        return record.due_mistakes(rules)
    found = []
    for relative in record.relatives_of(rules):
        for result, slip in examples_of(HABITS[topic], completed(graded_games(record, relative))):
            with suppress(InputError):  # A stored line may be damaged.
                moves = parse_moves(result.line)[: slip.worst_at]
                found.append((relative, Mistake.made_in(result.deal, moves, result.started)))
    return found


def _any_playable(record: Record, mistakes: list[tuple[Rules, Mistake]]) -> OwnMistake | None:
    """Takes it from the list. Any will do, so that a skipped one does not hold up the rest."""
    while mistakes:
        with suppress(InputError):  # An imported one may have moves that cannot be played.
            return OwnMistake(record, *mistakes.pop(record.system.random_deal() % len(mistakes)))
    return None
