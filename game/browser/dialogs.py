"""Opening and closing a board's dialogs."""

from game.browser.dom import Bindings, Js


class Dialogs:
    def __init__(self, root: Js, bindings: Bindings) -> None:
        self._root = root
        self._question = self["question"]
        self._asking = False
        self._pressed_outside = False
        bindings.listen(root, "pointerdown", self._note_press)
        bindings.listen(root, "click", self._dismiss)

    def __getitem__(self, name: str) -> Js:
        return self._root.querySelector(f"dialog.{name}")

    @property
    def any_open(self) -> bool:
        return bool(self._root.querySelector("dialog[open]"))

    def open(self, name: str) -> Js:
        dialog = self[name]
        if not dialog.open:
            dialog.showModal()
        return dialog

    def close_all(self) -> None:
        for dialog in self._root.querySelectorAll("dialog[open]"):
            dialog.close()

    def show_question(self, asking: bool) -> None:
        if asking and not self._asking:
            self._question.showModal()
        elif self._asking and not asking:
            self._question.close()
        self._asking = asking

    def offer_text(self, title: str, explanation: str, text: str) -> None:
        dialog = self.open("copy")
        dialog.querySelector("h2").textContent = title
        dialog.querySelector("p").textContent = explanation
        dialog.querySelector("textarea").value = text
        dialog.querySelector(".primary").textContent = "Copy"

    def _note_press(self, event: Js) -> None:
        # The backdrop counts as the dialog itself, so it is told apart by place.
        self._pressed_outside = False
        if event.target.localName == "dialog":
            box = event.target.getBoundingClientRect()
            inside = (
                box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom
            )
            self._pressed_outside = not inside

    def _dismiss(self, event: Js) -> None:
        if self._pressed_outside and event.target.localName == "dialog":
            event.target.close()
