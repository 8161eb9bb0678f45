"""Export and Import, and the question about a game that was played two ways."""

from collections.abc import Callable

import upcard_host
from pyscript import document, window

from game.browser.chores import Chores
from game.browser.dom import Act, Bindings, Js, plain
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.browser.panels.sharing import offer_text
from game.browser.panels.statistics import StatisticsPanel
from game.errors import InputError
from game.messages import worded
from game.records.transfer.export_file import export_record, refuse_oversize
from game.records.transfer.importing import Fork, Imported, importing, settle_fork
from game.ui.progress.import_words import copy_detail, import_report
from game.ui.switcher import Switcher
from game.work import Work


class TransferPanel:
    def __init__(
        self,
        dialogs: Dialogs,
        bindings: Bindings,
        act: Act,
        switcher: Switcher,
        commands: Commands,
        statistics: StatisticsPanel,
        on_record_changed: Callable[[], None],
    ) -> None:
        self._dialogs = dialogs
        self._bindings = bindings
        self._act = act
        self._switcher = switcher
        self._record = switcher.record
        self._report = statistics.report
        self._on_record_changed = on_record_changed
        self._imports = Chores(bindings)
        self._exported_url = ""
        self._forks: list[Fork] = []
        chooser = dialogs["statistics"].querySelector("[type=file]")
        commands.add(
            {
                "export": self._export,
                "choose-import": lambda: chooser.click(),
                "keep-own-copy": lambda: self._settle(take_file=False),
                "take-imported-copy": lambda: self._settle(take_file=True),
            }
        )
        bindings.listen(chooser, "change", self._on_file)

    def _save_clock(self) -> None:
        if play := self._switcher.play:
            play.save_clock()

    def _export(self) -> None:
        self._save_clock()
        if upcard_host.isSandboxed:  # It would block the download, and not say so.
            how = worded("import.no_files")
            offer_text(self._dialogs, worded("import.copy_title"), how, export_record(self._record))
            return
        system = self._record.system
        window.URL.revokeObjectURL(self._exported_url)
        file = window.Blob.new(plain([export_record(self._record)]), type="application/json")
        link = document.createElement("a")
        link.href = self._exported_url = window.URL.createObjectURL(file)
        link.download = f"upcard-{system.local_day(system.now()).isoformat()}.json"
        link.click()
        self._report(worded("import.exported", file=link.download))

    def _on_file(self, event: Js) -> None:
        if event.target.files.length:
            self._bindings.run(self._read(event.target.files.item(0)))
            event.target.value = ""  # So that the same file can be chosen again.

    async def _read(self, file: Js) -> None:
        try:
            refuse_oversize(file.size)
        except InputError as error:
            self._refuse(error)
            return
        self._report(worded("import.busy"))
        self._imports.add(self._importing((await file.arrayBuffer()).to_bytes()))

    def _importing(self, data: bytes) -> Work[None]:
        self._save_clock()
        try:
            imported = yield from importing(self._record, data)
        except InputError as error:
            self._refuse(error)
        else:
            yield
            self._act(lambda: self._show(imported))

    def _refuse(self, error: InputError) -> None:
        self._report(worded("import.refused", error=error), problem=True)

    def _show(self, imported: Imported) -> None:
        self._switcher.take_up_imports(imported.games)
        self._on_record_changed()
        play = self._switcher.play
        self._report(import_report(imported, play.attempt if play else None))
        self._forks = imported.forks
        self._ask_about_fork()

    def _ask_about_fork(self) -> None:
        """Closing the question keeps the games as they are here. The file still has its own."""
        if not self._forks:
            self._dialogs.close("fork")
            return
        (here, in_file), find = self._forks[0], self._dialogs["fork"].querySelector
        find("h2").textContent = worded("import.fork", game=here.rules.title, deal=here.deal)
        find("[data-command=keep-own-copy] span").textContent = copy_detail(here)
        find("[data-command=take-imported-copy] span").textContent = copy_detail(in_file)
        self._dialogs.open("fork")

    def _settle(self, *, take_file: bool) -> None:
        if self._forks:
            settle_fork(self._record, self._forks.pop(0), take_file=take_file)
            self._on_record_changed()
        self._ask_about_fork()
