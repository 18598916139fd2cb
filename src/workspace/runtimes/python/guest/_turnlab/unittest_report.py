"""Tells the harness the result of each test that `unittest`'s own runner runs."""

import re
import sys
import traceback
import unittest
from types import TracebackType

from _turnlab import host, test_report

Raised = tuple[type[BaseException], BaseException, TracebackType] | tuple[None, None, None]


def headline(raised: Raised) -> str:
    lines = traceback.format_exception_only(raised[1])
    return next((line for line in lines if not line.startswith(" ")), "").partition("\n")[0]


class ReportingResult(unittest.TextTestResult):
    mark: object = 0
    current: unittest.TestCase | None = None

    def startTestRun(self) -> None:
        super().startTestRun()
        test_report.begin()
        sys.stdout.flush()
        self.mark = host.call("outputMark")

    def stopTestRun(self) -> None:
        super().stopTestRun()
        if self.testsRun == 0 and not self.skipped and not self.errors:
            test_report.error(None, "No tests ran")
        sys.stdout.flush()
        test_report.printed(str(host.call("outputSince", self.mark)))
        test_report.end()

    def startTest(self, test: unittest.TestCase) -> None:
        super().startTest(test)
        self.current = test
        self.failed_with: list[str] = []
        self.was_skipped = False
        self.was_inverted = False

    def stopTest(self, test: unittest.TestCase) -> None:
        super().stopTest(test)
        if self.current is not test:
            return
        self.current = None
        message = "\n".join(self.failed_with)
        # The loader makes up a test for each module that it cannot import.
        if type(test).__module__ == "unittest.loader" and message:
            test_report.error(*load_failure(str(getattr(test, "_exception", "")), message))
            return
        status = "failed" if message else "skipped" if self.was_skipped else "passed"
        test_report.result(file_of(test), name_of(test), status, message, self.was_inverted)

    def note_failure(self, test: unittest.TestCase, raised: Raised) -> None:
        if test is self.current:
            self.failed_with.append(headline(raised))
        else:
            test_report.error(None, f"{test}: {headline(raised)}")

    def addError(self, test: unittest.TestCase, err: Raised) -> None:
        super().addError(test, err)
        self.note_failure(test, err)

    def addFailure(self, test: unittest.TestCase, err: Raised) -> None:
        super().addFailure(test, err)
        self.note_failure(test, err)

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: Raised | None) -> None:
        super().addSubTest(test, subtest, err)
        if err:
            self.note_failure(test, err)

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        super().addSkip(test, reason)
        self.was_skipped = test is self.current

    def addExpectedFailure(self, test: unittest.TestCase, err: Raised) -> None:
        super().addExpectedFailure(test, err)
        self.was_skipped = self.was_inverted = True

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        super().addUnexpectedSuccess(test)
        self.failed_with.append("Unexpected success")
        self.was_inverted = True


def load_failure(account: str, message: str) -> tuple[str | None, str]:
    """The file and its error, from the traceback that the loader kept. A mistyped name has no file."""
    frame = re.search(r'^  File "(/(?!usr/lib/).*)", line ', account, re.MULTILINE)
    errors = re.findall(r"^[\w.]+(?:: .*)?$", account, re.MULTILINE)
    return (frame[1], errors[-1]) if frame and errors else (None, message)


def file_of(test: unittest.TestCase) -> str:
    return getattr(sys.modules.get(type(test).__module__), "__file__", None) or "<stdin>"


def name_of(test: unittest.TestCase) -> str:
    return test.id().removeprefix(f"{type(test).__module__}.").replace(".", " > ")


def install() -> None:
    host.replace(unittest.TextTestRunner, resultclass=ReportingResult)
