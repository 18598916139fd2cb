"""Writes lines, rules and colours. A conftest gets this object as `terminalreporter`."""

from __future__ import annotations

import os
from time import perf_counter, time
from typing import TYPE_CHECKING, TextIO

from .._api.refusals import lacking
from .words import columns

if TYPE_CHECKING:
    from .._config.config import Config
    from .._run.reports import TestReport

COLOURS = ("black", "red", "green", "yellow", "blue", "purple", "cyan", "white")
CODES = {**{name: 30 + n for n, name in enumerate(COLOURS)}, "bold": 1, "light": 2, "blink": 5, "invert": 7}


def terminal_width() -> int:
    given = os.environ.get("COLUMNS", "")
    return int(given) if given.isdigit() and int(given) >= 40 else 80


def _wants_colour(choice: str) -> bool:
    if choice != "auto":
        return choice == "yes"
    if os.environ.get("PY_COLORS") in ("0", "1"):
        return os.environ["PY_COLORS"] == "1"
    return bool(os.environ.get("FORCE_COLOR")) and not os.environ.get("NO_COLOR")


@lacking("terminalreporter", "rewrite summary_stats summary_failures short_test_summary hasopt")
class TerminalReporter:
    def __init__(self, config: Config, stream: TextIO) -> None:
        self.config = config
        self._stream = stream
        self._coloured = _wants_colour(config.option.color)
        self.width = terminal_width()
        self.column = 0
        # What the unfinished line of progress is about: a file, or a test.
        self.open_line: str | None = None
        self.stats: dict[str, list[TestReport]] = {}
        self.started_at, self._began = time(), perf_counter()

    @property
    def verbosity(self) -> int:
        return self.config.get_verbosity()

    @property
    def elapsed(self) -> float:
        return perf_counter() - self._began

    def getreports(self, name: str) -> list[TestReport]:
        return self.stats.get(name, [])

    def paint(self, text: str, *styles: str) -> str:
        if not (self._coloured and styles):
            return text
        return "".join(f"\x1b[{CODES[style]}m" for style in styles) + f"{text}\x1b[0m"

    def write(self, content: str, *styles: str, flush: bool = False, **markup: bool) -> None:
        _, newline, last = content.rpartition("\n")
        self.column = columns(last) + (0 if newline else self.column)
        painted = self.paint(content, *styles, *filter(markup.get, markup)) if content else ""
        self._stream.write(painted.encode(errors="backslashreplace").decode())
        if flush:
            self.flush()

    def flush(self) -> None:
        self._stream.flush()

    def ensure_newline(self) -> None:
        if self.open_line is not None:
            self.open_line = None
            self.write("\n")

    def line(self, msg: str = "", *styles: str, **markup: bool) -> None:
        self.write(msg, *styles, **markup)
        self.write("\n")

    def write_line(self, line: str, *styles: str, **markup: bool) -> None:
        self.ensure_newline()
        self.line(line, *styles, **markup)

    def rule(self, sep: str, title: str | None, width: int) -> str:
        side = sep * max((width - len(title or "") - 2) // (2 * len(sep)), 1)
        text = sep * (width // len(sep)) if title is None else f"{side} {title} {side}"
        return text + sep.rstrip() if len(text) + len(sep.rstrip()) <= width else text

    def write_sep(self, sep: str, title: str | None = None, *styles: str, **markup: bool) -> None:
        self.write_line(self.rule(sep, title, self.width), *styles, **markup)

    def section(self, title: str, sep: str = "=", **markup: bool) -> None:
        self.line(self.rule(sep, title, self.width), **markup)
