"""The dialogs that say what something will cost, and wait for a yes."""

from game.browser.dom import Act, Bindings, Js
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.ui.play import assistance
from game.ui.play.questions import Question
from game.ui.switcher import Switcher


class Questions:
    def __init__(
        self, dialogs: Dialogs, bindings: Bindings, act: Act, switcher: Switcher, commands: Commands
    ) -> None:
        self._dialogs = dialogs
        self._act = act
        self._switcher = switcher
        self._asked: Question | None = None
        commands.add(
            {
                "leave": lambda: switcher.answer(leave=True),
                "keep-playing": lambda: switcher.answer(leave=False),
                "ask-to-autoplay": self._ask_to_autoplay,
                "autoplay": self._autoplay,
                "ask-to-peek": self._ask_to_peek,
                "peek": self._peek,
            }
        )
        bindings.listen(dialogs["question"], "close", self._on_question_closed)

    def show(self) -> None:
        """The question about giving a game up is open while the switcher has one."""
        question, asked = self._switcher.question, self._asked
        self._asked = question
        if question and question is not asked:
            self._dialogs.open("question")
        elif asked and not question:
            self._dialogs.close("question")

    def _on_question_closed(self, event: Js) -> None:
        # This comes a moment late, and must not answer a question that was asked since.
        if not event.target.open and self._switcher.question:
            self._act(lambda: self._switcher.answer(leave=False))

    def _ask_to_autoplay(self) -> None:
        if assistance.autoplay_cost(self._switcher.session):
            self._dialogs.open("autoplay")
        else:
            self._autoplay()

    def _autoplay(self) -> None:
        self._dialogs.close_all()
        assistance.autoplay(self._switcher.session)

    def _ask_to_peek(self) -> None:
        if assistance.peek_has_a_cost(self._switcher.session):
            self._dialogs.open("peek")
        else:
            self._peek()

    def _peek(self) -> None:
        self._dialogs.close_all()
        assistance.can_i_win(self._switcher.session)
