"""What came of one phase of a test, or of collecting one file."""

from __future__ import annotations

import unittest
from collections.abc import Callable

# Bound now, so that a test which patches `time` does not reach the runner.
from time import perf_counter, time
from traceback import clear_frames

from .._api.exception_info import ExceptionInfo
from .._api.outcomes import Exit, Skipped, XFailed
from .._collect.nodes import Function, Node
from .._report.tracebacks import Failure, describe_failure, place_of
from .skipping import ExpectedFailure


def _clear_variables(error: BaseException | None) -> None:
    while isinstance(error, MemoryError):
        clear_frames(error.__traceback__)
        error = error.__context__


class CallInfo:
    """Runs a step and keeps its error. Only what ends the whole session gets through."""

    def __init__(self, when: str, step: Callable[[], object]) -> None:
        self.when = when
        self.excinfo: ExceptionInfo[BaseException] | None = None
        self.start, began = time(), perf_counter()
        try:
            step()
        except (Exit, KeyboardInterrupt):
            raise
        except MemoryError as error:
            # What the test piled up is in its variables, and the tests after it need the room.
            _clear_variables(error)
            self.excinfo = ExceptionInfo(error)
        except BaseException as error:  # noqa: BLE001
            self.excinfo = ExceptionInfo(error)
        self.duration = perf_counter() - began
        self.stop = self.start + self.duration

    @property
    def error(self) -> BaseException | None:
        return self.excinfo.value if self.excinfo else None


class TestReport:
    """`wasxfail` exists only where a failure was expected, which is how conftest files tell."""

    __test__ = False
    wasxfail: str

    def __init__(self, node: Node, when: str, duration: float = 0) -> None:
        self.node = node
        self.nodeid = node.nodeid
        self.when = when
        self.duration = duration
        self.outcome = "passed"
        # For a skip: the file, the line and the reason.
        self.longrepr: Failure | tuple[str, int, str] | str | None = None
        self.sections = list(node.sections) if isinstance(node, Function) else []
        self.user_properties = node.user_properties if isinstance(node, Function) else []
        self.subtest: str | None = None

    def __repr__(self) -> str:
        return f"<TestReport {self.nodeid!r} when={self.when!r} outcome={self.outcome!r}>"

    @property
    def passed(self) -> bool:
        return self.outcome == "passed"

    @property
    def failed(self) -> bool:
        return self.outcome == "failed"

    @property
    def skipped(self) -> bool:
        return self.outcome == "skipped"

    @property
    def keywords(self) -> dict[str, int]:
        return dict.fromkeys(self.node.keywords, 1)

    @property
    def location(self) -> tuple[str, int | None, str]:
        return self.node.location if isinstance(self.node, Function) else (self.nodeid, None, self.nodeid)

    @property
    def head_line(self) -> str:
        return f"{self.location[2]} {self.subtest}" if self.subtest else self.location[2]

    @property
    def longreprtext(self) -> str:
        return str(self.longrepr or "").strip()

    def _captured(self, kind: str, separator: str = "") -> str:
        return separator.join(text for title, text in self.sections if title.startswith(f"Captured {kind}"))

    @property
    def capstdout(self) -> str:
        return self._captured("stdout")

    @property
    def capstderr(self) -> str:
        return self._captured("stderr")

    @property
    def caplog(self) -> str:
        return self._captured("log", "\n")

    @property
    def reason(self) -> str:
        """Why it was skipped or expected to fail."""
        if hasattr(self, "wasxfail"):
            return self.wasxfail
        return (
            self.longrepr[2].removeprefix("Skipped").removeprefix(": ")
            if isinstance(self.longrepr, tuple)
            else ""
        )

    @property
    def message(self) -> str | None:
        """What the short summary says of a failure."""
        if isinstance(self.longrepr, Failure):
            return self.longrepr.reprcrash.message if self.longrepr.reprcrash else None
        return str(self.longrepr or "")

    @property
    def category(self) -> str:
        """The word that it is counted under, or nothing for a setup or a teardown that went well."""
        if hasattr(self, "wasxfail") and not self.failed:
            return "xfailed" if self.skipped else "xpassed"
        if self.when == "call":
            return "subtests passed" if self.subtest and self.passed else self.outcome
        return {"failed": "error", "skipped": "skipped"}.get(self.outcome, "")


def make_report(
    node: Node,
    when: str,
    error: BaseException | None,
    duration: float,
    expected: ExpectedFailure | None = None,
) -> TestReport:
    report = TestReport(node, when, duration)
    if isinstance(error, Skipped | unittest.SkipTest):
        at_test = isinstance(node, Function) and getattr(error, "at_test", False)
        file, line = node.definition_site if at_test and isinstance(node, Function) else place_of(error, node)
        report.outcome = "skipped"
        report.longrepr = (file, line, f"Skipped: {error}" if str(error) else "Skipped")
    elif error is not None:
        report.outcome, report.longrepr = "failed", describe_failure(error, node)
        if isinstance(error, XFailed) and isinstance(node, Function):
            report.outcome, report.wasxfail = "skipped", error.msg or ""
        elif expected and expected.covers(error):
            report.outcome, report.wasxfail = "skipped", expected.reason
    elif expected and when == "call":
        if expected.strict:
            report.outcome, report.longrepr = "failed", f"[XPASS(strict)] {expected.reason}"
        else:
            report.wasxfail = expected.reason
    return report
