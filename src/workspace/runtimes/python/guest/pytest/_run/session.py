"""`Session`: collects the tests, runs them and works out the exit code."""

from __future__ import annotations

import itertools
import sys
from collections.abc import Callable
from contextlib import suppress

from .._api.outcomes import Exit, ExitCode, Interrupted, OutcomeException, UsageError
from .._api.refusals import Refusal, lacking
from .._collect.nodes import Collector, Function, Node
from .._collect.ordering import group_by_parameters
from .._collect.selection import select
from .._collect.walking import Walk
from .._config.hooks import PluginValidationError
from .._config.startup import complain_of_unknown_keys
from .._fixtures import built_in
from .._fixtures.lookup import add_fixtures_of
from .._report import listings
from .._report.header import print_collected, print_header
from .._report.junit import write_junit
from .._report.problems import print_internal_error, print_usage_error
from .._report.progress import Progress
from .._report.summary import print_ending
from .._report.terminal import TerminalReporter
from .._report.words import counted
from .async_tests import add_loop_fixtures
from .capture import OutputCapture
from .last_failed import LastFailed
from .ledger import Ledger
from .logs import LogCapture
from .phases import TestRun, tear_down
from .reports import CallInfo, TestReport, make_report
from .warning_log import WarningLog


class _TooManyFailures(Exception):
    pass


@lacking("session", "perform_collect gethookproxy")
class Session(Collector):
    Interrupted = Interrupted
    Failed = _TooManyFailures

    def __init__(
        self, terminal: TerminalReporter, capture: OutputCapture, warnings: WarningLog, ledger: Ledger
    ) -> None:
        config = terminal.config
        super().__init__(config.rootpath.name, None, str(config.rootpath))
        self.config, self.session = config, self
        self.terminal = terminal
        self.capture = capture
        self.warnings = warnings
        self.ledger = ledger
        self.progress = Progress(self)
        self.logs = LogCapture(config, self.progress.show_log)
        self.last_failed = LastFailed(config)
        self.startpath = config.invocation_params.dir
        self.items: list[Function] = []
        self.reports: list[TestReport] = []
        self.properties: list[tuple[str, object]] = []
        self.testscollected = self.testsfailed = 0
        self.shouldstop: bool | str = False
        self.shouldfail: bool | str = False
        self.exitstatus: int = ExitCode.OK
        self.interruption: BaseException | None = None
        self.found: list[Function] = []
        self.junit_path: str | None = None
        self._current: Node = self

    def run(self) -> int:
        self._guarded(self._start_and_run)
        self._guarded(self._finish)
        print_ending(self)
        return self.exitstatus

    def _guarded(self, step: Callable[[], None]) -> None:
        try:
            step()
        except _TooManyFailures:
            self.exitstatus = ExitCode.TESTS_FAILED
        except UsageError as error:
            self.exitstatus = ExitCode.USAGE_ERROR
            self.ledger.error(None, f"UsageError: {error.args[0]}")
            print_usage_error(error)
        except (Exit, KeyboardInterrupt) as error:
            code = error.returncode if isinstance(error, Exit) else None
            self.exitstatus = ExitCode.INTERRUPTED if code is None else code
            self.interruption = error
            # Errors in collection have been entered one by one.
            if self.shouldstop or not isinstance(error, Interrupted):
                self.ledger.error(None, f"{type(error).__name__}: {error}".removesuffix(": "))
        except (Exception, OutcomeException, SystemExit) as error:  # noqa: BLE001
            self.exitstatus = ExitCode.INTERNAL_ERROR
            self.ledger.error(None, f"{type(error).__name__}: {error}")
            print_internal_error(error, self.terminal.write_line)
            if isinstance(error, SystemExit):
                print("mainloop: caught unexpected SystemExit!", file=sys.stderr)

    def _start_and_run(self) -> None:
        config = self.config
        add_fixtures_of(built_in, self)
        for plugin, name in built_in.OF_PLUGINS.items():
            if config.pluginmanager.is_blocked(plugin):
                del self.fixtures[name]
        if config.runs_asyncio:
            add_loop_fixtures(self)
        with self.warnings.catching(), self.logs.to_outlets("collection"):
            config.hooks.call("sessionstart", session=self)
            print_header(self)
            self._collect()
        if config.option.showfixtures:
            listings.print_fixtures(self)
            return
        if self.testsfailed and not config.option.continue_on_collection_errors:
            raise Interrupted(f"{counted(self.testsfailed, 'error')} during collection")
        if not config.option.collectonly:
            with self.logs.to_outlets("start"):
                self._run_tests()
        if self.testsfailed:
            self.exitstatus = ExitCode.TESTS_FAILED
        elif not self.items:
            self.exitstatus = ExitCode.NO_TESTS_COLLECTED
            self.ledger.error(None, "no tests ran")

    def _collect(self) -> None:
        config = self.config
        walk = Walk(self, self._attempt)
        try:
            self.found += walk.tests()
            self.items = list(self.last_failed.note_collected(self.found, walk.named_paths))
            self.testscollected = len(self.items)
            for test in self.items:
                config.hooks.call("itemcollected", None, test.file, item=test)
            if config.hooks.unknown:
                raise PluginValidationError(config.hooks.unknown[0])
            self.items[:] = group_by_parameters(self.items)
            arguments = {"session": self, "config": config, "items": self.items}
            config.hooks.call("collection_modifyitems", lambda: select(self.items, config), **arguments)
            self.last_failed.select(self.items)
        finally:
            config.hooks.call("collection_finish", session=self)
            print_collected(self)
        self.testscollected = len(self.items)
        with self.warnings.catching():
            complain_of_unknown_keys(config)

    def _attempt(self, node: Node, step: Callable[[], object]) -> bool:
        self._stop_if_asked()
        written: dict[str, str] = {}
        with self.capture.capturing(written.__setitem__):
            call = CallInfo("collect", step)
        if isinstance(call.error, SystemExit | Refusal):
            raise call.error
        if call.error is not None:
            report = make_report(node, "collect", call.error, call.duration)
            report.sections = [(f"Captured {name}", text) for name, text in written.items()]
            self.ledger.enter_collection(report)
            self._count(report)
        return call.error is None

    def _run_tests(self) -> None:
        if self.logs.is_live:
            self.config.option.verbose = max(self.config.option.verbose, 1)
        for test, following in itertools.zip_longest(self.items, self.items[1:]):
            self._current = test
            TestRun(test, following).run()
            self._stop_if_asked()
        self.progress.finish()

    def _stop_if_asked(self) -> None:
        if self.shouldfail:
            raise _TooManyFailures
        if self.shouldstop:
            raise Interrupted(self.shouldstop)

    def log(self, report: TestReport) -> None:
        if self._count(report):
            self.progress.show(report)
        self.config.hooks.call("runtest_logreport", None, report.node.file, report=report)

    def _count(self, report: TestReport) -> bool:
        """Says whether the report counts. A subtest that did not fail counts only if -v or -q is given."""
        if report.subtest and not report.failed and self.config.get_verbosity("subtests") == 0:
            return False
        self.reports.append(report)
        self.terminal.stats.setdefault(report.category, []).append(report)
        self.last_failed.note(report)
        if report.failed:
            self.testsfailed += 1
            if 0 < self.config.option.maxfail <= self.testsfailed:
                self.shouldfail = f"stopping after {self.testsfailed} failures"
        return True

    def _write_junit(self) -> None:
        try:
            self.junit_path = write_junit(self)
        except OSError as error:
            self.exitstatus = ExitCode.TESTS_FAILED
            self.ledger.error(None, f"{type(error).__name__}: {error}")
            print_usage_error(UsageError(f"cannot write the JUnit report: {error}"))

    def _finish(self) -> None:
        config = self.config
        if (
            self._current is not self
            or config.hook.deselected
            or self.exitstatus == ExitCode.NO_TESTS_COLLECTED
        ):
            self.ledger.finish_unrun(self.found)
        self.last_failed.save()
        with self.warnings.catching(), self.logs.to_outlets("sessionfinish"):
            # After an interruption, the last test's fixtures are still up.
            with suppress(OutcomeException):
                tear_down(self._current, None)
            config.hooks.call("sessionfinish", session=self, exitstatus=self.exitstatus)
        if config.option.xmlpath:
            self._write_junit()
        limit = config.text("max_warnings")
        if limit and self.exitstatus == ExitCode.OK and len(self.warnings.entries) > int(limit):
            self.exitstatus = ExitCode.MAX_WARNINGS_ERROR
            self.ledger.error(
                None, f"maximum allowed warnings exceeded: {len(self.warnings.entries)} > {limit}"
            )
