"""Shortened reprs that survive a broken `__repr__`."""

import itertools
import reprlib

USUAL_SIZE = 240


def _shorten(text: str, size: int | None) -> str:
    if size is None or len(text) <= size:
        return text
    head = (size - 3) // 2
    return f"{text[:head]}...{text[head + 3 - size :]}"


def _guarded_repr(value: object) -> str:
    try:
        return repr(value)
    except Exception as error:  # noqa: BLE001
        return f"<[{error!r} raised in repr()] {type(value).__name__} object at {id(value):#x}>"


class _Shortener(reprlib.Repr):
    def __init__(self, size: int) -> None:
        super().__init__()
        self.maxstring = size

    def repr_instance(self, x: object, level: int) -> str:
        return _shorten(_guarded_repr(x), self.maxstring)

    def repr_dict(self, x: dict[object, object], level: int) -> str:
        """Keeps the dictionary's own order, which reprlib would sort."""
        if x and level <= 0:
            return "{...}"
        shown = itertools.islice(x.items(), self.maxdict)
        pairs = [f"{self.repr1(key, level - 1)}: {self.repr1(value, level - 1)}" for key, value in shown]
        return "{" + ", ".join([*pairs, "..."] if len(x) > self.maxdict else pairs) + "}"


def safe_repr(value: object, size: int | None = USUAL_SIZE) -> str:
    if size is None:
        return _guarded_repr(value)
    try:
        return _shorten(_Shortener(size).repr(value), size)
    except Exception:  # noqa: BLE001
        # reprlib goes by the name of a class, so a user's own `list` or `deque` can trip it.
        return _shorten(_guarded_repr(value), size)
