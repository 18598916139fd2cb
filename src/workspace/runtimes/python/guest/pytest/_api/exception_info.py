"""`ExceptionInfo`: what `pytest.raises` and the hooks hand over about an exception."""

from __future__ import annotations

import builtins
import re
import traceback
from types import TracebackType
from typing import Generic, TypeVar

from .._assertion.reprs import safe_repr
from .refusals import lacking

E = TypeVar("E", bound=BaseException)
Pattern = str | re.Pattern[str]
Kinds = type[BaseException] | tuple[type[BaseException], ...]


def searchable_text(error: BaseException) -> str:
    return "\n".join([str(error), *getattr(error, "__notes__", [])])


def mismatch(pattern: Pattern, text: str) -> str:
    compiled = re.compile(pattern)
    shown = compiled.pattern if compiled.flags == re.UNICODE else compiled
    hint = "\n Did you mean to `re.escape()` the regex?" if compiled.pattern == text else ""
    return f"Regex pattern did not match.\n  Expected regex: {shown!r}\n  Actual message: {text!r}{hint}"


def describe_exception(error: BaseException, shorten: bool = False) -> str:
    """The exception's last lines in a traceback. `shorten` drops the type before a plain `assert`."""
    text = "".join(traceback.format_exception_only(error)).rstrip()
    if (
        shorten
        and isinstance(error, AssertionError)
        and safe_repr(error).startswith("AssertionError('assert ")
    ):
        return text.removeprefix("AssertionError: ")
    return text


@lacking("ExceptionInfo", "traceback getrepr")
class ExceptionInfo(Generic[E]):
    def __init__(self, error: E | None = None) -> None:
        self._error = error

    @classmethod
    def from_exception(cls, exception: E) -> ExceptionInfo[E]:
        return cls(exception)

    def _filled(self, attribute: str) -> E:
        if self._error is None:
            raise AssertionError(f".{attribute} can only be used after the context manager exits")
        return self._error

    @property
    def value(self) -> E:
        return self._filled("value")

    @property
    def type(self) -> builtins.type[E]:
        return type(self._filled("type"))

    @property
    def typename(self) -> str:
        return type(self._filled("typename")).__name__

    @property
    def tb(self) -> TracebackType | None:
        return self._filled("tb").__traceback__

    def __repr__(self) -> str:
        if self._error is None:
            return "<ExceptionInfo for raises contextmanager>"
        return f"<ExceptionInfo {safe_repr(self._error)} tblen={len(list(traceback.walk_tb(self.tb)))}>"

    def exconly(self, tryshort: bool = False) -> str:
        return describe_exception(self.value, tryshort)

    def errisinstance(self, exc: Kinds) -> bool:
        return isinstance(self.value, exc)

    def match(self, regexp: Pattern) -> bool:
        text = searchable_text(self.value)
        if not re.search(regexp, text):
            raise AssertionError(mismatch(regexp, text))
        return True

    def group_contains(
        self, expected_exception: Kinds, *, match: Pattern | None = None, depth: int | None = None
    ) -> bool:
        if not isinstance(self.value, BaseExceptionGroup):
            raise AssertionError("Captured exception is not an instance of `BaseExceptionGroup`")
        members: list[tuple[int, BaseException]] = [(1, error) for error in self.value.exceptions]
        for level, error in members:
            if isinstance(error, BaseExceptionGroup):
                members.extend((level + 1, inner) for inner in error.exceptions)
        return any(
            depth in (None, level)
            and isinstance(error, expected_exception)
            and (match is None or re.search(match, searchable_text(error)))
            for level, error in members
        )
