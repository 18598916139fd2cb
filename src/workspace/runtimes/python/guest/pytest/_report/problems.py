"""Prints what stops a session before or between its tests."""

import sys
import traceback
from collections.abc import Callable

from .._api.outcomes import UsageError
from .._config.config import Config
from .frames import RUNNER_FOLDER
from .tracebacks import Layout


def print_usage_error(error: UsageError) -> None:
    for message in error.args:
        print(f"ERROR: {message}\n", file=sys.stderr)


def print_conftest_error(path: str, error: BaseException, config: Config) -> None:
    lines = Layout(config, "short").lines(error)
    print(f"ImportError while loading conftest '{path}'.", *lines, sep="\n", file=sys.stderr)


def crash_lines(error: BaseException) -> list[str]:
    summary = traceback.TracebackException.from_exception(error)
    summary.stack[:] = [entry for entry in summary.stack if not entry.filename.startswith(RUNNER_FOLDER)]
    return "".join(summary.format()).splitlines()


def print_internal_error(error: BaseException, write_line: Callable[[str], None]) -> None:
    for line in crash_lines(error):
        write_line(f"INTERNALERROR> {line}")
