"""Takes one test through its setup, its call and its teardown."""

from __future__ import annotations

import asyncio
from collections.abc import Callable
from functools import partial
from os import environ
from typing import cast

from .._api.outcomes import fail, xfail
from .._api.warning_types import DOCS, PytestReturnNotNoneWarning, warn_in_runner
from .._collect.nodes import Function, Node, TestCaseFunction
from .._fixtures.definition import run_finalizers
from .._fixtures.request import FixtureRequest
from .._report.words import counted
from .async_tests import is_async, run_async_test, runner_for_test
from .reports import CallInfo, TestReport, make_report
from .skipping import ExpectedFailure, expected_failure, skip_if_marked
from .test_cases import run_test_case, skip_if_class_is_skipped

CURRENT_TEST = "PYTEST_CURRENT_TEST"
NO_ASYNC_PLUGIN = """async def functions are not natively supported.
You need to install a suitable plugin for your async framework, for example:
  - anyio
  - pytest-asyncio
  - pytest-tornasync
  - pytest-trio
  - pytest-twisted"""


def tear_down(test: Node, following: Node | None) -> None:
    """Ends the scopes that the following test does not share."""
    ending = [
        node for node in test.chain if node.finalizers and (not following or node not in following.chain)
    ]
    run_finalizers([partial(run_finalizers, node.finalizers, node) for node in ending], test)


class TestRun:
    def __init__(self, test: Function, following: Function | None) -> None:
        self._test = test
        self._following = following
        self._session = test.session
        self._hooks = test.config.hooks
        self._request = FixtureRequest(test)
        self._runner: asyncio.Runner | None = None
        self._expected: ExpectedFailure | None = None
        # What pytest's own part of the phase raised, even if a hook around it then swallowed it.
        self._raised: BaseException | None = None
        self._left_for_teardown: list[BaseException] = []

    def run(self) -> None:
        test, session = self._test, self._session
        filters = [str(text) for mark in test.iter_markers("filterwarnings") for text in mark.args]
        with session.warnings.catching(test.nodeid, filters):
            session.progress.start(test)
            self._announce("runtest_logstart")
            if self._phase("setup", self._setup).passed:
                if test.config.option.setupshow:
                    session.progress.show_test(test, self._request.fixturenames)
                self._phase("call", self._call)
            self._phase("teardown", self._teardown)
            self._announce("runtest_logfinish")
            test.funcargs, test.instance, test.obj = {}, None, test.function
        environ.pop(CURRENT_TEST, None)
        session.ledger.finish(test)

    def _announce(self, hook: str) -> None:
        if self._hooks.has(hook):
            self._hooks.call(
                hook, None, self._test.file, nodeid=self._test.nodeid, location=self._test.location
            )

    def _phase(self, when: str, step: Callable[[], object]) -> TestReport:
        test, session = self._test, self._session
        environ[CURRENT_TEST] = f"{test.nodeid} ({when})".replace("\0", "(null)")
        keep = partial(test.add_report_section, when)
        self._raised = None

        def watched() -> None:
            step()
            session.warnings.warn_of_unraisable()

        with session.logs.for_phase(when, keep), session.capture.capturing(keep):
            call = CallInfo(when, watched)
        error = call.error or self._raised
        truth = self._report(call, error)
        session.ledger.enter(truth)

        def own_report() -> TestReport:
            return truth if call.error is error else self._report(call, call.error)

        answers = self._hooks.call("runtest_makereport", own_report, test.file, item=test, call=call)
        report = cast(TestReport, answers[0])
        session.ledger.enter(report)
        session.log(report)
        return report

    def _report(self, call: CallInfo, error: BaseException | None) -> TestReport:
        report = make_report(self._test, call.when, error, call.duration, self._expected)
        if call.when == "call" and report.passed and (count := self._test.failed_subtests):
            report.outcome, report.longrepr = "failed", f"contains {counted(count, 'failed subtest')}"
        return report

    def _with_hooks(self, hook: str, own: Callable[[], object], **arguments: object) -> None:
        def remembering() -> object:
            try:
                return own()
            except BaseException as error:
                self._raised = error
                raise

        self._hooks.call(hook, remembering, self._test.file, **arguments)

    def _read_xfail(self) -> None:
        self._expected = self._expected or expected_failure(self._test)

    def _stop_if_not_to_run(self) -> None:
        self._read_xfail()
        if self._expected and not self._expected.run:
            xfail(f"[NOTRUN] {self._expected.reason}")

    def _setup(self) -> None:
        skip_if_marked(self._test)
        self._stop_if_not_to_run()
        self._with_hooks("runtest_setup", self._set_up_fixtures, item=self._test)

    def _set_up_fixtures(self) -> None:
        test = self._test
        if isinstance(test, TestCaseFunction):
            skip_if_class_is_skipped(test)
        test.bind()
        for name in test.fixturenames:
            test.funcargs[name] = self._request.getfixturevalue(name)
        if not isinstance(test, TestCaseFunction):
            self._runner = runner_for_test(self._request)

    def _call(self) -> None:
        self._stop_if_not_to_run()
        own = self._call_test_case if isinstance(self._test, TestCaseFunction) else self._call_through_hook
        try:
            self._with_hooks("runtest_call", own, item=self._test)
        finally:
            # The test may have marked itself.
            self._read_xfail()

    def _call_test_case(self) -> None:
        if errors := run_test_case(self._test):
            self._left_for_teardown = errors[1:]
            raise errors[0]

    def _call_through_hook(self) -> None:
        self._with_hooks("pyfunc_call", self._call_function, pyfuncitem=self._test)

    def _call_function(self) -> bool:
        test = self._test
        if self._runner is None and is_async(test.obj):
            fail(NO_ASYNC_PLUGIN, pytrace=False)
        value = test.obj(**{name: test.funcargs[name] for name in test.argnames})
        if self._runner is not None:
            run_async_test(self._runner, value)
        elif hasattr(value, "__await__") or hasattr(value, "__aiter__"):
            fail(NO_ASYNC_PLUGIN, pytrace=False)
        elif value is not None:
            warn_in_runner(
                PytestReturnNotNoneWarning(
                    f"Test functions should return None, but {test.nodeid} returned {type(value)!r}.\n"
                    "Did you mean to use `assert` instead of `return`?\n"
                    f"See {DOCS}/how-to/assert.html#return-not-none for more information."
                )
            )
        return True

    def _teardown(self) -> None:
        stopping = self._session.shouldfail or self._session.shouldstop
        following = None if stopping else self._following
        own = partial(tear_down, self._test, following)
        self._with_hooks("runtest_teardown", own, item=self._test, nextitem=following)
        if self._left_for_teardown:
            raise self._left_for_teardown[0]
