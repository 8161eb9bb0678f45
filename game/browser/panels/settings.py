"""The Settings dialog. Each field's `name` and `value` are those of game.records.settings."""

from game.browser.dom import Act, Bindings, Js
from game.browser.input.commands import Commands
from game.browser.panels.dialogs import Dialogs
from game.records.settings import CHOICES, Settings


class SettingsPanel:
    def __init__(
        self, dialogs: Dialogs, bindings: Bindings, act: Act, settings: Settings, commands: Commands
    ) -> None:
        self._dialogs = dialogs
        self._dialog = dialogs["settings"]
        self._act = act
        self._settings = settings
        commands.add({"settings": self._open})
        bindings.listen(self._dialog, "change", self._on_change)

    def refresh(self) -> None:
        for field in self._dialog.querySelectorAll("[name]") if self._dialog.open else ():
            if field.type in ("checkbox", "radio"):
                field.checked = field.value == self._settings[field.name]
            else:
                field.value = self._settings[field.name]

    def _open(self) -> None:
        self._dialogs.open("settings")
        self.refresh()

    def _on_change(self, event: Js) -> None:
        field = event.target
        choice = field.value
        if field.type == "checkbox" and not field.checked:
            choice = next(other for other in CHOICES[field.name] if other != choice)
        self._act(lambda: self._settings.choose(field.name, choice))
        if (field.name, choice) == ("sound", "on"):
            from game.browser.view.speaker import play

            play()
