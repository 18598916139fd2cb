"""`MonkeyPatch`."""

from __future__ import annotations

import builtins
import importlib
import inspect
import os
import sys
import warnings
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import contextmanager, suppress
from functools import partial
from os import chdir, getcwd
from typing import TypeVar

from .._api.warning_types import PytestWarning

K = TypeVar("K")
V = TypeVar("V")
ABSENT = object()


def _resolve(path: object, must_exist: bool) -> tuple[object, str]:
    """The object and the attribute that a dotted name such as `os.path.exists` stands for."""
    if not isinstance(path, str) or "." not in path:
        raise TypeError(f"must be absolute import path string, not {path!r}")
    reached, *middle, attribute = path.split(".")
    __import__(reached)
    owner: object = sys.modules[reached]
    for name in middle:
        reached += f".{name}"
        if not hasattr(owner, name):
            __import__(reached)
        owner = getattr(owner, name)
    if must_exist and not hasattr(owner, attribute):
        raise AttributeError(f"{type(owner).__name__!r} object at {reached} has no attribute {attribute!r}")
    return owner, attribute


def _undoing(target: object, name: str) -> Callable[[], object]:
    # A class's own entry keeps a staticmethod or a property as it is, and tells it from an inherited one.
    old = vars(target).get(name, ABSENT) if inspect.isclass(target) else getattr(target, name, ABSENT)
    return partial(delattr, target, name) if old is ABSENT else partial(setattr, target, name, old)


def _undoing_item(mapping: MutableMapping[K, V], key: K) -> Callable[[], object]:
    def remove() -> None:
        with suppress(KeyError):
            del mapping[key]

    return partial(mapping.__setitem__, key, mapping[key]) if key in mapping else remove


class MonkeyPatch:
    __module__ = "_pytest.monkeypatch"

    def __init__(self) -> None:
        self._undo: list[Callable[[], object]] = []

    @classmethod
    @contextmanager
    def context(cls) -> Iterator[MonkeyPatch]:
        patch = cls()
        try:
            yield patch
        finally:
            patch.undo()

    def setattr(self, target: object, name: object, value: object = ABSENT, raising: bool = True) -> None:
        if value is ABSENT:
            if not isinstance(target, str):
                raise TypeError(
                    "use setattr(target, name, value) or setattr(target, value) with target being a dotted "
                    "import string"
                )
            value = name
            target, name = _resolve(target, raising)
        if not isinstance(name, str):
            raise TypeError("use setattr(target, name, value) with name being a string")
        if raising and not hasattr(target, name):
            raise AttributeError(f"{target!r} has no attribute {name!r}")
        undo = _undoing(target, name)
        builtins.setattr(target, name, value)
        self._undo.append(undo)

    def delattr(self, target: object, name: str | None = None, raising: bool = True) -> None:
        if name is None:
            target, name = _resolve(target, raising)
        if hasattr(target, name):
            undo = _undoing(target, name)
            builtins.delattr(target, name)
            self._undo.append(undo)
        elif raising:
            raise AttributeError(name)

    def setitem(self, dic: MutableMapping[K, V], name: K, value: V) -> None:
        self._undo.append(_undoing_item(dic, name))
        dic[name] = value

    def delitem(self, dic: MutableMapping[K, V], name: K, raising: bool = True) -> None:
        if name in dic:
            self._undo.append(_undoing_item(dic, name))
            del dic[name]
        elif raising:
            raise KeyError(name)

    def setenv(self, name: str, value: object, prepend: str | None = None) -> None:
        if not isinstance(value, str):
            warnings.warn(
                f"Value of environment variable {name} type should be str, but got {value!r} "
                f"(type: {type(value).__name__}); converted to str implicitly",
                PytestWarning,
                stacklevel=2,
            )
        rest = prepend + os.environ[name] if prepend and name in os.environ else ""
        self.setitem(os.environ, name, str(value) + rest)

    def delenv(self, name: str, raising: bool = True) -> None:
        self.delitem(os.environ, name, raising)

    def syspath_prepend(self, path: object) -> None:
        self._undo.append(partial(sys.path.__setitem__, slice(None), list(sys.path)))
        sys.path.insert(0, str(path))
        importlib.invalidate_caches()

    def chdir(self, path: str | os.PathLike[str]) -> None:
        self._undo.append(partial(chdir, getcwd()))
        chdir(path)

    def undo(self) -> None:
        while self._undo:
            self._undo.pop()()
