"""Buttons and keys. An element's `data-command` names what it does."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from pyscript import document, window

from game.browser.dom import Js, clone, closest
from game.browser.full_screen import FullScreen
from game.browser.record_panel import RecordPanel
from game.browser.sharing import Sharing, link_to
from game.deals import parse_deal
from game.errors import InputError
from game.rules import RULE_SETS
from game.ui.keys import REPEATING, command_for
from game.ui.modes import Replay
from game.ui.rulebook import TAGLINES, article_of, rule_lines

if TYPE_CHECKING:
    from game.browser.board import Board

MENU_GAP_PX = 6


class Commands:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self._desk = desk = board.desk
        self._menu = board.root.querySelector(".menu")
        self._table = board.root.querySelector(".table")
        self._full_screen = FullScreen(board.element, board.bindings)
        self._sharing = Sharing(board)
        self._source: Js = None
        """The button or field that gave the command in hand."""
        self._commands: dict[str, Callable[[], object]] = {
            "draw": lambda: desk.session.draw(),
            "undo": lambda: desk.session.undo(),
            "redo": lambda: desk.session.redo(),
            "hint": lambda: desk.session.hint(),
            "auto-finish": lambda: desk.session.auto_finish(),
            "escape": self._escape,
            "new-game": desk.new_game,
            "restart": desk.restart,
            "todays-deal": desk.todays_deal,
            "leave": lambda: desk.answer(leave=True),
            "family": self._choose_family,
            "variant": self._choose_variant,
            "rule-set": self._show_rules,
            "choose-deal": self._ask_for_number,
            "play-typed-deal": self._play_typed_deal,
            "shortcuts": lambda: board.dialogs.open("shortcuts"),
            "close": self._close,
            "full-screen": self._full_screen.toggle,
            "toggle-replay": lambda: desk.session.draw(),
            "play-this-deal": desk.play_replayed_deal,
            "close-replay": desk.close_replay,
            **self._sharing.commands,
            **RecordPanel(board, lambda: self._source).commands,
        }
        listen = board.bindings.listen
        listen(board.root, "click", self._on_click)
        listen(board.root.querySelector("#typed-deal"), "keydown", self._on_enter)
        listen(board.root.querySelector("[data-slide=seek]"), "input", self._on_slide)
        listen(board.dialogs["question"], "close", self._on_question_closed)
        listen(self._menu, "beforetoggle", self._prepare_menu)
        # A board that is its whole page takes keys anywhere; any other only while it has focus.
        listen(
            document if board.element.hasAttribute("page") else board.element,
            "keydown",
            self._on_key,
        )

    def _on_click(self, event: Js) -> None:
        self._source = closest(event, "[data-command]")
        if closest(event, ".menu :is(button, a)") is not None:
            self._menu.hidePopover()
        if self._source is None:
            return
        # After a click, Space should turn the stock and not press that button again.
        if event.detail and closest(event, "dialog") is None:
            self._table.focus(preventScroll=True)
        self._board.act(self._commands[self._source.dataset.command])

    def _on_key(self, event: Js) -> None:
        command = command_for(
            getattr(event, "key", ""),
            control=event.ctrlKey or event.metaKey,
            shift=event.shiftKey,
            alt=event.altKey,
        )
        target = event.composedPath()[0]
        typing = (
            target.matches("input:not([type=range]), textarea, select") or target.isContentEditable
        )
        if command is None or typing or event.defaultPrevented or self._board.dialogs.any_open:
            return
        menu_open = self._menu.matches(":popover-open")
        if (command == "draw" and target.matches("button, a")) or (
            command == "escape" and menu_open
        ):
            return
        event.preventDefault()
        if menu_open:
            self._menu.hidePopover()
        if not event.repeat or command in REPEATING:
            self._board.act(self._commands[command])

    def _on_enter(self, event: Js) -> None:
        # There is no form, because a sandboxed frame would never submit it.
        if event.key == "Enter":
            event.preventDefault()
            self._board.act(self._play_typed_deal)

    def _on_slide(self, event: Js) -> None:
        session = self._desk.session
        if isinstance(session, Replay):
            self._board.act(lambda: session.seek(int(event.target.value)))

    def _on_question_closed(self, event: Js) -> None:
        # This comes a moment late, and must not answer a question that was asked since.
        if not event.target.open and self._desk.question:
            self._board.act(lambda: self._desk.answer(leave=False))

    def _close(self) -> None:
        self._source.closest("dialog").close()
        self._desk.answer(leave=False)

    def _prepare_menu(self, event: Js) -> None:
        if event.newState != "open":
            return
        self._sharing.update_links()
        button = self._board.root.querySelector(".more").getBoundingClientRect()
        height, width = window.innerHeight, document.documentElement.clientWidth
        above, below = button.top - MENU_GAP_PX, height - button.bottom - MENU_GAP_PX
        room = max(above, below)
        self._menu.style.cssText = (
            f"--{'bottom' if above > below else 'top'}:{height - room}px;"
            f"--room:{room - MENU_GAP_PX}px;--right:{max(8, width - button.right)}px"
        )

    def _escape(self) -> None:
        if self._desk.session.selected is None:
            self._full_screen.leave()
        self._desk.session.deselect()

    def _choose_family(self) -> None:
        if self._source.value == self._desk.session.rules.family:
            self._show_rules()
        else:
            self._desk.switch_to(self._desk.variants[self._source.value])

    def _choose_variant(self) -> None:
        self._board.dialogs.close_all()
        self._desk.switch_to(RULE_SETS[self._source.value])

    def _show_rules(self) -> None:
        rules, dialog = self._desk.session.rules, self._board.dialogs["rule-set"]
        items = [document.createElement("li") for _ in rule_lines(rules)]
        for item, line in zip(items, rule_lines(rules), strict=True):
            item.textContent = line
        dialog.querySelector(".rule-lines").replaceChildren(*items)
        link_to(dialog.querySelector("a"), article_of(rules), self._board.element)
        buttons = []
        for variant in RULE_SETS.values():
            if variant.family == rules.family:
                button = clone(dialog.querySelector("template"))
                button.value, button.ariaPressed = variant.id, str(variant is rules).lower()
                button.firstChild.textContent = variant.name
                button.lastChild.textContent = TAGLINES[variant.id]
                buttons.append(button)
        dialog.querySelector(".variants").replaceChildren(*buttons)
        self._board.dialogs.open("rule-set")

    def _ask_for_number(self) -> None:
        dialog = self._board.dialogs.open("choose-deal")
        dialog.querySelector("input").value = dialog.querySelector(".problem").textContent = ""

    def _play_typed_deal(self) -> None:
        dialog = self._board.dialogs["choose-deal"]
        try:
            deal = parse_deal(dialog.querySelector("input").value, self._desk.record.world.today())
        except InputError as error:
            dialog.querySelector(".problem").textContent = str(error)
            dialog.querySelector("input").focus()
        else:
            dialog.close()
            self._desk.ask_for(deal)
