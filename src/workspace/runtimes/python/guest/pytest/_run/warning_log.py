"""Applies the warning filters, and keeps the warnings that pass them for the summary."""

from __future__ import annotations

import builtins
import importlib
import re
import sys
import traceback
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from .._api.outcomes import UsageError
from .._api.warning_types import DOCS, RUNNER, PytestUnraisableExceptionWarning, warn_in_runner
from .._config.config import Config

ACTIONS = ("default", "always", "ignore", "module", "once", "error")


def _category(name: str) -> type[Warning]:
    module, _, attribute = name.rpartition(".")
    found = getattr(importlib.import_module(module) if module else builtins, attribute or "Warning")
    if not (isinstance(found, type) and issubclass(found, Warning)):
        raise TypeError(f"{found} is not a Warning subclass")
    return found


def _parse_filter(text: str, literal: bool) -> Callable[[], None]:
    """`literal` is for `-W`, whose message and module are plain text, and not patterns."""
    try:
        fields = [field.strip() for field in text.split(":")]
        if len(fields) > 5:
            raise ValueError(f"Too many fields ({len(fields)}), expected at most 5 separated by colons")
        start, message, category, module, line = fields + [""] * (5 - len(fields))
        action = next(
            (each for each in ACTIONS if each.startswith("always" if start == "all" else start)), None
        )
        if action is None:
            raise ValueError(f"invalid action: {start!r}")
        if literal:
            message, module = re.escape(message), module and rf"{re.escape(module)}\Z"
        re.compile(message)
        re.compile(module)
        add: Callable[..., None] = warnings.filterwarnings
        return partial(add, action, message, _category(category), module, int(line or 0))
    except (ValueError, TypeError, AttributeError, ImportError, re.error) as error:
        raise UsageError(
            f"while parsing the following warning configuration:\n\n  {text}\n\nThis error occurred:\n\n{error}\n"
        ) from None


class LoggedWarning(NamedTuple):
    text: str
    # A test's id, or else the file and the line.
    place: str


def _format(caught: warnings.WarningMessage) -> str:
    if caught.filename == RUNNER:
        return f"{caught.category.__name__}: {caught.message}"
    text = warnings.formatwarning(
        str(caught.message), caught.category, caught.filename, caught.lineno, caught.line
    )
    if caught.source is not None:
        text += (
            "Enable tracemalloc to get traceback where the object was allocated.\n"
            f"See {DOCS}/how-to/capture-warnings.html#resource-warnings for more info."
        )
    return text


class WarningLog:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.entries: list[LoggedWarning] = []
        self._unraisable: list[str] = []

    def _filters(self, marked: Iterable[str]) -> Iterator[Callable[[], None]]:
        if not sys.warnoptions:
            yield partial(warnings.simplefilter, "always", DeprecationWarning)
            yield partial(warnings.simplefilter, "always", PendingDeprecationWarning)
        yield from (_parse_filter(text, False) for text in self._config.words("filterwarnings"))
        yield from (_parse_filter(text, True) for text in self._config.option.pythonwarnings or [])
        yield from (_parse_filter(text, False) for text in marked)

    @contextmanager
    def catching(self, nodeid: str = "", marked: Iterable[str] = ()) -> Iterator[None]:
        if self._config.pluginmanager.is_blocked("warnings"):
            yield
            return
        with warnings.catch_warnings(record=True) as caught:
            for apply in self._filters(marked):
                apply()
            try:
                yield
            finally:
                self.entries += [LoggedWarning(_format(each), nodeid or self._place(each)) for each in caught]

    def _place(self, caught: warnings.WarningMessage) -> str:
        return (
            "" if caught.filename == RUNNER else f"{self._config.shown_path(caught.filename)}:{caught.lineno}"
        )

    def watch_unraisable(self) -> None:
        """An error in `__del__` has nowhere to go, so it becomes a warning of the test that it happened in."""

        def keep(event: sys.UnraisableHookArgs) -> None:
            lines = traceback.format_exception(event.exc_type, event.exc_value, event.exc_traceback)
            self._unraisable.append(
                f"{event.err_msg or 'Exception ignored in'}: {event.object!r}\n\n{''.join(lines)}"
            )

        if not self._config.pluginmanager.is_blocked("unraisableexception"):
            self._config.add_cleanup(partial(setattr, sys, "unraisablehook", sys.unraisablehook))
            sys.unraisablehook = keep

    def warn_of_unraisable(self) -> None:
        while self._unraisable:
            warn_in_runner(PytestUnraisableExceptionWarning(self._unraisable.pop(0)))
