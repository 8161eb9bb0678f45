"""Sharing a game, and reporting a problem with one."""

import traceback

import upcard_host
from pyodide.ffi import JsException
from pyscript import document, window

from game.browser.dom import Act, Bindings, plain
from game.browser.input.commands import Commands
from game.browser.page.site_links import board_url
from game.browser.panels.dialogs import Dialogs
from game.messages import worded
from game.records.statistics.results import MOST_MOVES
from game.ui import links
from game.ui.learn import study_buttons
from game.ui.switcher import Switcher


def offer_text(dialogs: Dialogs, title: str, explanation: str, text: str) -> None:
    """Show a text for the player to copy."""
    find = dialogs.open("copy").querySelector
    find("h2").textContent = title
    find("p").textContent = explanation
    find("textarea").value = text
    find(".primary").textContent = worded("share.copy")


class SharingPanel:
    def __init__(
        self, dialogs: Dialogs, bindings: Bindings, act: Act, switcher: Switcher, commands: Commands
    ) -> None:
        self._dialogs = dialogs
        self._bindings = bindings
        self._act = act
        self._switcher = switcher
        self._error_details = ""
        commands.add(
            {
                "share-result": self._share_result,
                "share-replay": self._share_replay,
                "copy-report": lambda: bindings.run(
                    self._copy(self._report(), worded("share.details_copied"))
                ),
                "copy-position": self._copy_position,
                "error-details": self._show_error_details,
                "copy-text": self._copy_offered_text,
            }
        )

    def prepare_menu(self) -> None:
        find = self._dialogs["menu"].getRootNode().querySelector
        # A sandboxed frame opens no links.
        target = "" if upcard_host.isSandboxed else upcard_host.reportTarget
        if target:
            find("[data-link=report]").href = links.report_link(target, self._report())
        find("[data-link=report]").hidden = not target
        find("[data-command=copy-report]").hidden = bool(target)

    def show_error(self, error: Exception) -> None:
        self._error_details = self._report() + "".join(traceback.format_exception(error))
        self._dialogs.open("error")

    def _show_error_details(self) -> None:
        details = self._error_details
        offer_text(self._dialogs, worded("share.error_title"), worded("share.error_note"), details)

    def _report(self) -> str:
        session = self._switcher.session
        return links.report_text(session.rules, session.deal, session.history.moves)

    def _share_result(self) -> None:
        if play := self._switcher.play:
            today = self._switcher.record.system.today()
            self._share(links.share_text(play, today, board_url()))

    def _share_replay(self) -> None:
        session = self._switcher.session
        if 0 < session.history.move_count <= MOST_MOVES and session.deal:
            self._share(links.replay_text(session, board_url()))
        else:
            self._dialogs.close_all()
            session.say(worded("share.no_replay", most=MOST_MOVES), warning=True)

    def _copy_position(self) -> None:
        self._dialogs.close_all()
        self._bindings.run(
            self._copy(study_buttons.position_text(self._switcher), worded("share.position_copied"))
        )

    def _share(self, text: str) -> None:
        self._dialogs.close_all()
        self._bindings.run(self._send(text))

    async def _send(self, text: str) -> None:
        try:
            await window.navigator.share(plain({"text": text}))
        except (AttributeError, JsException) as error:
            if getattr(error, "name", "") != "AbortError":  # The player closed the sheet.
                await self._copy(text, worded("share.ready"))

    async def _copy(self, text: str, confirmation: str) -> None:
        try:
            await window.navigator.clipboard.writeText(text)
        except (AttributeError, JsException):
            offer_text(
                self._dialogs, worded("share.copy_title"), worded("share.no_clipboard"), text
            )
        else:
            self._act(lambda: self._switcher.session.say(confirmation))

    def _copy_offered_text(self) -> None:
        # The old way of copying works where the clipboard's own interface is refused.
        find = self._dialogs["copy"].querySelector
        find("textarea").select()
        if document.execCommand("copy"):
            find(".primary").textContent = worded("share.copied")
