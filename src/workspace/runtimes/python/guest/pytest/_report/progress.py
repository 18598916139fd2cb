"""The letters, words and percentages that appear while tests run."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .._assertion.reprs import safe_repr
from .._fixtures.declaration import SCOPES
from .words import fitted

if TYPE_CHECKING:
    from .._collect.nodes import Function
    from .._fixtures.request import SubRequest
    from .._run.reports import TestReport
    from .._run.session import Session

# The letter, the word and the colour of each category.
STATUSES = {
    "passed": (".", "PASSED", "green"),
    "failed": ("F", "FAILED", "red"),
    "error": ("E", "ERROR", "red"),
    "skipped": ("s", "SKIPPED", "yellow"),
    "xfailed": ("x", "XFAIL", "yellow"),
    "xpassed": ("X", "XPASS", "yellow"),
    "subtests passed": ("u", "PASSED", "green"),
}
SUBTEST_LETTERS = {"skipped": "-", "xfailed": "y"}


def status_of(report: TestReport) -> tuple[str, str, str]:
    letter, word, colour = STATUSES.get(report.category) or (
        report.outcome[:1],
        report.outcome.upper(),
        "yellow",
    )
    if report.subtest:
        return SUBTEST_LETTERS.get(report.category, "u"), f"SUB{word}{report.subtest}", colour
    return letter, word, colour


def overall_colour(session: Session, finished: bool) -> str:
    stats = session.terminal.stats
    if "failed" in stats or "error" in stats:
        return "red"
    if session.warnings.entries or "xpassed" in stats:
        return "yellow"
    return "green" if "passed" in stats or not finished else "yellow"


class Progress:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._terminal = session.terminal
        self._config = config = session.config
        self._reported: set[str] = set()
        self._log_heading: tuple[str | None, str] | None = None
        self._running: str | None = None
        self._test_label = ""
        style = config.text("console_output_style")
        is_crowded = config.option.capture == "no" and style != "progress-even-when-capture-no"
        self._meter_style = None if is_crowded or config.option.setupshow or style == "classic" else style

    @property
    def _verbosity(self) -> int:
        return self._config.get_verbosity("test_cases")

    def _meter(self) -> str:
        done, total = len(self._reported), self._session.testscollected
        if self._meter_style == "count":
            return f" [{done:>{len(str(total))}}/{total}]"
        return f" [{done * 100 // total if total else 100:3d}%]"

    def _write_meter(self) -> None:
        if self._meter_style:
            terminal = self._terminal
            colour = overall_colour(self._session, len(self._reported) == self._session.testscollected)
            terminal.write(self._meter().rjust(terminal.width - terminal.column - 1), colour)

    def _open_line(self, label: str) -> None:
        terminal = self._terminal
        if terminal.open_line != label:
            if terminal.open_line is not None and self._verbosity <= 0:
                self._write_meter()
            terminal.write(f"\n{label} ")
            terminal.open_line = label

    def _label(self, test: Function) -> str:
        label = self._config.cwd_relative_nodeid(test.nodeid)
        file = test.definition_site[0]
        return (
            f"{label} <- {self._config.shown_path(file)}"
            if self._verbosity > 1 and file != test.file
            else label
        )

    def start(self, test: Function) -> None:
        self._running = test.nodeid
        if self._verbosity > 0:
            self._test_label = self._label(test)
            self._open_line(self._test_label)
        elif self._verbosity == 0:
            self._open_line(self._config.cwd_relative_nodeid(test.nodeid.partition("::")[0]))
        # If the test never ends, what has been written by now is all that its user will see.
        self._terminal.flush()

    def show(self, report: TestReport) -> None:
        if not report.category:
            return
        self._reported.add(report.nodeid)
        if self._verbosity > 0:
            self._show_word(report)
        else:
            self._show_letter(report)
        self._terminal.flush()

    def _show_letter(self, report: TestReport) -> None:
        terminal = self._terminal
        letter, _, colour = status_of(report)
        terminal.write(letter, colour)
        is_last = len(self._reported) == self._session.testscollected
        if self._meter_style and not is_last and terminal.column + len(self._meter()) + 1 >= terminal.width:
            terminal.write(f"{self._meter()}\n", overall_colour(self._session, False))

    def _show_word(self, report: TestReport) -> None:
        terminal = self._terminal
        _, word, colour = status_of(report)
        self._open_line(self._test_label)
        terminal.write(word, colour)
        if report.reason:
            room = terminal.width - terminal.column - len(" [100%]") - 1
            terminal.write(
                f" ({report.reason})" if self._verbosity > 1 else fitted(" ({})", report.reason, room)
            )
        self._write_meter()
        # A second report about this test, such as an error in its teardown, gets a line of its own.
        terminal.open_line = ""

    def finish(self) -> None:
        if self._verbosity <= 0 and self._reported:
            self._write_meter()

    def show_log(self, phase: str, line: str) -> None:
        terminal = self._terminal
        with self._session.capture.suspended():
            if self._log_heading != (self._running, phase):
                self._log_heading = (self._running, phase)
                if terminal.column or self._running is None:
                    terminal.write("\n")
                terminal.section(f"live log {phase}", "-", bold=True)
            terminal.write(f"{line}\n", flush=True)

    def show_fixture(self, action: str, request: SubRequest) -> None:
        indent = "  " * SCOPES.index(request.scope)
        text = f"\n{indent}{action:<8} {request.scope[0].upper()} {request.fixturename}"
        used = sorted(name for name in request.definition.argnames if name != "request")
        if action == "SETUP" and used:
            text += f" (fixtures used: {', '.join(used)})"
        if hasattr(request, "param"):
            ids = request.definition.ids
            named = (
                ids(request.param)
                if callable(ids)
                else list(ids)[request.param_index]
                if ids
                else request.param
            )
            text += f"[{safe_repr(named, 42)}]"
        with self._session.capture.suspended():
            self._terminal.write(text, flush=True)

    def show_test(self, test: Function, fixtures: list[str]) -> None:
        used = f" (fixtures used: {', '.join(sorted(fixtures))})" if fixtures else ""
        self._terminal.write(f"\n        {test.nodeid}{used} ")
