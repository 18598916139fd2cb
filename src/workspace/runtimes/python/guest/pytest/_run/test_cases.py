"""Runs a method of a `unittest.TestCase`, which does its own setUp, tearDown and cleanups."""

import unittest
from typing import cast

from .._api.outcomes import Exit, Failed, Skipped, XFailed
from .._collect.nodes import Function
from .subtests import subtest_report

ExcInfo = tuple[object, BaseException | None, object]


def _skipped(reason: str) -> Skipped:
    skipped = Skipped(reason)
    skipped.at_test = True
    return skipped


def skip_if_class_is_skipped(test: Function) -> None:
    if getattr(test.cls, "__unittest_skip__", False):
        raise _skipped(getattr(test.cls, "__unittest_skip_why__", ""))


class _Result(unittest.TestResult):
    def __init__(self, test: Function) -> None:
        super().__init__()
        self._test = test
        self.raised: list[BaseException] = []

    def addError(self, test: unittest.TestCase, err: ExcInfo) -> None:
        if isinstance(err[1], Exit):
            raise err[1]
        self.raised.append(cast(BaseException, err[1]))

    addFailure = addError

    def addSkip(self, test: unittest.TestCase, reason: str) -> None:
        if test is self._test.instance:
            self.raised.append(_skipped(reason))
        else:
            self._log_subtest(test, _skipped(reason))

    def addExpectedFailure(self, test: unittest.TestCase, err: ExcInfo) -> None:
        self.raised.append(XFailed(""))

    def addUnexpectedSuccess(self, test: unittest.TestCase) -> None:
        self.raised.append(Failed("Unexpected success", pytrace=False))

    def addSubTest(self, test: unittest.TestCase, subtest: unittest.TestCase, err: ExcInfo | None) -> None:
        self._log_subtest(subtest, err[1] if err else None)

    def _log_subtest(self, subtest: unittest.TestCase, error: BaseException | None) -> None:
        # A subtest with no message has a bare object in its place.
        message = vars(subtest)["_message"]
        report = subtest_report(
            self._test, None if type(message) is object else message, vars(subtest)["params"], error
        )
        with self._test.session.capture.suspended():
            self._test.session.log(report)


def run_test_case(test: Function) -> list[BaseException]:
    """Gives what it raised. A test that fails and then fails again in tearDown gives two errors."""
    result = _Result(test)
    cast(unittest.TestCase, test.instance)(result)
    return result.raised
