"""Tells the harness the results.

A report is entered before any hook sees it, and a test keeps the worst that was entered for it. So a hook
can change what pytest prints and how it exits, but it cannot make the harness count a failure as a pass.
"""

from collections.abc import Iterable

# Bound now, so that replacing them in their module changes nothing.
from _turnlab.test_report import begin, end, error, printed, result

from .._collect.nodes import Function
from .._report.tracebacks import Failure
from .reports import TestReport


def _headline(report: TestReport) -> str:
    text = report.longrepr.headline if isinstance(report.longrepr, Failure) else report.longreprtext
    return text.partition("\n")[0]


class Ledger:
    """Says nothing until it is opened, which a session that runs no tests never does."""

    def __init__(self) -> None:
        self._is_open = False
        self._finished: set[Function] = set()
        self._clear()

    def _clear(self) -> None:
        self._failures: list[str] = []
        self._passed = self._skipped = self._inverted = False

    def open(self) -> None:
        if not self._is_open:
            self._is_open = True
            begin()

    def close(self) -> None:
        if self._is_open:
            self._is_open = False
            end()

    def printed(self, text: str) -> None:
        if self._is_open:
            printed(text)

    def error(self, file: str | None, message: str) -> None:
        if self._is_open:
            error(file, message.strip().partition("\n")[0])

    def enter_collection(self, report: TestReport) -> None:
        if report.failed:
            self.error(report.node.file, _headline(report))
        elif report.skipped and self._is_open:
            result(report.node.file, report.node.name, "skipped")

    def enter(self, report: TestReport) -> None:
        if report.failed and _headline(report) not in self._failures:
            self._failures.append(_headline(report))
        # An expected failure counts as a skip, so that adding the mark never makes a test pass.
        is_xfail = report.skipped and hasattr(report, "wasxfail")
        self._inverted |= is_xfail
        self._skipped |= is_xfail or (report.skipped and not report.subtest)
        self._passed |= report.passed and report.when == "call"

    def finish(self, test: Function) -> None:
        status = "failed" if self._failures else "passed" if self._passed and not self._skipped else "skipped"
        if self._is_open:
            result(test.file, " > ".join(test.local_names), status, "\n".join(self._failures), self._inverted)
        self._finished.add(test)
        self._clear()

    def finish_unrun(self, tests: Iterable[Function]) -> None:
        """Tests that were deselected, or that the session stopped before, count as skipped."""
        for test in tests:
            if test not in self._finished:
                self.finish(test)
