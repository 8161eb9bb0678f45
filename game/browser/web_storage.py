"""localStorage and sessionStorage, as the mapping that game.records.store.storage expects."""

import json
from collections.abc import Iterator, MutableMapping
from functools import cached_property
from typing import Literal

from pyodide.ffi import JsException, create_once_callable
from pyscript import window

from game.browser.dom import Js, or_none


class WebStorage(MutableMapping[str, str]):
    def __init__(self, name: Literal["localStorage", "sessionStorage"]) -> None:
        self._name = name
        self._keys: set[str] | None = None

    @cached_property
    def _store(self) -> Js:
        # Merely naming the store throws where it is blocked, and some web views leave it null.
        store = or_none(getattr(window, self._name))
        if store is None:
            raise OSError(f"{self._name} is missing")
        return store

    def __getitem__(self, key: str) -> str:
        value: str | None = or_none(self._call("getItem", key))
        if value is None:
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: str) -> None:
        self._call("setItem", key, value)
        if self._keys is not None:
            self._keys.add(key)

    def __delitem__(self, key: str) -> None:
        self._call("removeItem", key)
        if self._keys is not None:
            self._keys.discard(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self._listed())

    def __len__(self) -> int:
        return len(self._listed())

    def _call(self, method: str, *arguments: str) -> Js:
        try:
            return getattr(self._store, method)(*arguments)
        except JsException as error:
            raise OSError(str(error)) from None

    def _listed(self) -> set[str]:
        """Listing 1,000 keys takes 2 ms, and one tap may ask for them twenty times.

        So the list is kept until Python returns to the browser. No other tab's change shows sooner.
        """
        if self._keys is None:
            try:
                self._keys = set(json.loads(window.JSON.stringify(window.Object.keys(self._store))))
            except JsException as error:
                raise OSError(str(error)) from None
            window.queueMicrotask(create_once_callable(self._forget_keys))
        return self._keys

    def _forget_keys(self) -> None:
        self._keys = None
