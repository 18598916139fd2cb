"""`pytest.warns`, `pytest.deprecated_call` and the recorder behind `recwarn`."""

import pprint
import re
import warnings
from collections.abc import Iterator
from types import TracebackType
from typing import Self, cast

from .exception_info import Pattern
from .outcomes import Exit, fail

Categories = type[Warning] | tuple[type[Warning], ...]
Recorded = list[warnings.WarningMessage]


class WarningsRecorder:
    def __init__(self) -> None:
        self.list: Recorded = []

    def __enter__(self) -> Self:
        self._catcher = warnings.catch_warnings(record=True)
        self.list = self._catcher.__enter__()
        warnings.simplefilter("always")
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, tb: TracebackType | None
    ) -> None:
        self._catcher.__exit__(kind, error, tb)

    def __getitem__(self, index: int) -> warnings.WarningMessage:
        return self.list[index]

    def __iter__(self) -> Iterator[warnings.WarningMessage]:
        return iter(self.list)

    def __len__(self) -> int:
        return len(self.list)

    def __repr__(self) -> str:
        return f"{type(self).__name__}(record=True)"

    def pop(self, cls: type[Warning] = Warning) -> warnings.WarningMessage:
        candidates = [each for each in self.list if issubclass(each.category, cls)]
        if not candidates:
            raise AssertionError(f"{cls!r} not found in warning list")
        chosen = next((each for each in candidates if each.category is cls), candidates[0])
        self.list.remove(chosen)
        return chosen

    def clear(self) -> None:
        self.list.clear()


class WarningsChecker(WarningsRecorder):
    def __init__(self, expected: Categories, match: Pattern | None) -> None:
        super().__init__()
        self._expected = expected if isinstance(expected, tuple) else (expected,)
        self._match = match
        for category in self._expected:
            if not (isinstance(category, type) and issubclass(category, Warning)):
                raise TypeError(f"exceptions must be derived from Warning, not {type(category)}")

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, tb: TracebackType | None
    ) -> None:
        super().__exit__(kind, error, tb)
        if error is not None and (isinstance(error, Exit) or not isinstance(error, Exception)):
            return
        of_kind = [each for each in self if issubclass(each.category, self._expected)]
        matched = [each for each in of_kind if re.search(self._match or "", str(each.message))]
        for each in self:
            if each not in matched:
                warnings.warn_explicit(each.message, each.category, each.filename, each.lineno)
        if matched:
            return
        emitted = f" Emitted warnings: {pprint.pformat([each.message for each in self], indent=2)}."
        if not of_kind:
            fail(f"DID NOT WARN. No warnings of type {self._expected} were emitted.\n{emitted}")
        fail(
            f"Regex pattern did not match any of the {len(of_kind)} warnings emitted.\n"
            f" Regex: {self._match!r}\n{emitted}"
        )


def warns(expected_warning: Categories = Warning, *args: object, **kwargs: object) -> object:
    if not args:
        if unknown := sorted(set(kwargs) - {"match"}):
            raise TypeError(
                f"Unexpected keyword arguments passed to pytest.warns: {', '.join(unknown)}\n"
                "Use context-manager form instead?"
            )
        return WarningsChecker(expected_warning, cast(Pattern | None, kwargs.get("match")))
    function, *rest = args
    if not callable(function):
        raise TypeError(f"{function!r} object (type: {type(function)}) must be callable")
    with WarningsChecker(expected_warning, None):
        return function(*rest, **kwargs)


def deprecated_call(*args: object, **kwargs: object) -> object:
    return warns((DeprecationWarning, PendingDeprecationWarning, FutureWarning), *args, **kwargs)
