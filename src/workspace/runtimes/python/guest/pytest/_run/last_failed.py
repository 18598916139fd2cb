"""Remembers which tests failed, for `--lf` and `--ff`."""

import os
from typing import cast

from .._api.outcomes import UsageError
from .._collect.nodes import Function, Module
from .._collect.selection import keep_only
from .._config.config import Config
from .._report.words import counted
from .reports import TestReport

KEY = "cache/lastfailed"


class LastFailed:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._enabled = not config.pluginmanager.is_blocked("cacheprovider")
        if not self._enabled and (config.option.lf or config.option.failedfirst):
            raise UsageError("--lf and --ff need the cache, which -p no:cacheprovider turns off")
        if config.option.cacheclear:
            config.cache.clear()
        self._stored = cast(dict[str, bool], config.cache.get(KEY, {})) if self._enabled else {}
        self._failed = dict(self._stored)
        self._skipped_files = 0
        self.status: str | None = None

    def can_skip(self, module: Module) -> bool:
        """With `--lf`, a file in which nothing failed is not even imported."""
        if not self._config.option.lf:
            return False
        files = {nodeid.partition("::")[0] for nodeid in self._stored}
        if module.nodeid in files or not any(os.path.exists(self._config.rootpath / file) for file in files):
            return False
        self._skipped_files += 1
        return True

    def note_collected(self, tests: list[Function], named_paths: set[str]) -> list[Function]:
        """Gives the tests that count as collected."""
        # The tests of a file that did not load last time have all failed.
        broken = [test for test in tests if test.nodeid.partition("::")[0] in self._stored]
        for test in broken:
            self._failed.pop(test.nodeid.partition("::")[0], None)
            self._failed[test.nodeid] = True
        if not self._config.option.lf:
            return tests
        narrowed = {test.file for test in tests if test.nodeid in self._failed} - named_paths
        return [test for test in tests if test.file not in narrowed or test.nodeid in self._failed]

    def select(self, tests: list[Function]) -> None:
        option = self._config.option
        if not (option.lf or option.failedfirst):
            return
        count = sum(test.nodeid in self._failed for test in tests)
        if not self._failed:
            runs_all = option.last_failed_no_failures == "all"
            self.status = (
                f"no previously failed tests, {'not deselecting' if runs_all else 'deselecting all'} items."
            )
            keep_only(tests, lambda _: runs_all, self._config)
        elif not count:
            self.status = f"{len(self._failed)} known failures not in selected tests"
        else:
            self.status = (
                f"rerun previous {counted(count, 'failure')}{' first' if option.failedfirst else ''}"
            )
            tests.sort(key=lambda test: test.nodeid not in self._failed)
            keep_only(tests, lambda test: not option.lf or test.nodeid in self._failed, self._config)
        if self._skipped_files and self.status:
            self.status += f" (skipped {counted(self._skipped_files, 'file')})"

    def note(self, report: TestReport) -> None:
        if report.failed:
            self._failed[report.nodeid] = True
        elif report.skipped or report.when == "call":
            self._failed.pop(report.nodeid, None)

    def save(self) -> None:
        if self._enabled and self._failed != self._stored:
            self._config.cache.set(KEY, self._failed)
