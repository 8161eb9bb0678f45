"""A hand that rests on the screen while it uses a pen is no input."""


class Palms:
    def __init__(self) -> None:
        self._pen: int | None = None
        self._fingers: set[int] = set()
        self._palms: set[int] = set()

    def press(self, pointer: int, kind: str) -> None:
        """A touch is a palm if it is down at any time while the pen is."""
        self._palms.discard(pointer)
        if kind == "pen":
            self._pen = pointer
            self._palms = set(self._fingers)
        elif kind == "touch":
            self._fingers.add(pointer)
            if self._pen is not None:
                self._palms.add(pointer)

    def lift(self, pointer: int) -> None:
        """A palm stays one until its pointer presses again, since a click may yet follow."""
        self._fingers.discard(pointer)
        if pointer == self._pen:
            self._pen = None

    def __contains__(self, pointer: object) -> bool:
        return pointer in self._palms
