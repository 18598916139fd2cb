"""Turnlab's own pytest. It follows the behaviour of the real one, and docs/pytest.md says where it stops.

Everything is imported here, once, before the snapshot that each command starts from. So no module reads the
environment, the clock or a stream while it loads.
"""

from ._api import marks as _marks
from ._api import outcomes as _outcomes
from ._api import refusals as _refusals
from ._api.approx import approx
from ._api.exception_info import ExceptionInfo
from ._api.marks import Mark, MarkDecorator, MarkGenerator, mark, param
from ._api.outcomes import ExitCode, UsageError, importorskip
from ._api.raises import RaisesExc, raises
from ._api.raises_group import RaisesGroup
from ._api.stash import Stash, StashKey
from ._api.warning_types import (
    PytestAssertRewriteWarning,
    PytestCacheWarning,
    PytestCollectionWarning,
    PytestConfigWarning,
    PytestDeprecationWarning,
    PytestExperimentalApiWarning,
    PytestFDWarning,
    PytestRemovedIn10Warning,
    PytestReturnNotNoneWarning,
    PytestUnhandledThreadExceptionWarning,
    PytestUnknownMarkWarning,
    PytestUnraisableExceptionWarning,
    PytestWarning,
)
from ._api.warns import WarningsRecorder, deprecated_call, warns
from ._assertion.import_hook import register_assert_rewrite
from ._collect.nodes import Class, Collector, Dir, Function, Module, Package
from ._collect.parametrizing import Metafunc
from ._config.config import Config
from ._config.hooks import hookimpl
from ._config.parser import Parser
from ._config.plugins import PluginManager as PytestPluginManager
from ._config.versions import PYTEST as __version__
from ._fixtures.capture_fixture import CaptureFixture
from ._fixtures.declaration import fixture
from ._fixtures.definition import FixtureDef
from ._fixtures.legacy_path import TempdirFactory
from ._fixtures.log_fixture import LogCaptureFixture
from ._fixtures.monkeypatch import MonkeyPatch
from ._fixtures.problems import FixtureLookupError
from ._fixtures.request import FixtureRequest
from ._fixtures.temporary import TempPathFactory
from ._report.terminal import TerminalReporter
from ._run.cache import Cache
from ._run.entry import console_main, main
from ._run.reports import CallInfo, TestReport
from ._run.session import Session
from ._run.subtests import Subtests

__all__ = [
    "HIDDEN_PARAM",
    "Cache",
    "CallInfo",
    "CaptureFixture",
    "Class",
    "Collector",
    "Config",
    "Dir",
    "ExceptionInfo",
    "ExitCode",
    "FixtureDef",
    "FixtureLookupError",
    "FixtureRequest",
    "Function",
    "Item",
    "LogCaptureFixture",
    "Mark",
    "MarkDecorator",
    "MarkGenerator",
    "Metafunc",
    "Module",
    "MonkeyPatch",
    "OptionGroup",
    "Package",
    "Parser",
    "PytestAssertRewriteWarning",
    "PytestCacheWarning",
    "PytestCollectionWarning",
    "PytestConfigWarning",
    "PytestDeprecationWarning",
    "PytestExperimentalApiWarning",
    "PytestFDWarning",
    "PytestPluginManager",
    "PytestRemovedIn10Warning",
    "PytestReturnNotNoneWarning",
    "PytestUnhandledThreadExceptionWarning",
    "PytestUnknownMarkWarning",
    "PytestUnraisableExceptionWarning",
    "PytestWarning",
    "RaisesExc",
    "RaisesGroup",
    "Session",
    "Stash",
    "StashKey",
    "Subtests",
    "TempPathFactory",
    "TempdirFactory",
    "TerminalReporter",
    "TestReport",
    "UsageError",
    "WarningsRecorder",
    "approx",
    "console_main",
    "deprecated_call",
    "exit",
    "fail",
    "fixture",
    "hookimpl",
    "importorskip",
    "main",
    "mark",
    "param",
    "raises",
    "register_assert_rewrite",
    "skip",
    "version_tuple",
    "warns",
    "xfail",
]

version_tuple = _outcomes.version_numbers(__version__)
HIDDEN_PARAM = _marks.Special.HIDDEN_PARAM
Item = Function
OptionGroup = Parser
exit = _outcomes.Raiser(_outcomes.exit_session, _outcomes.Exit)
fail = _outcomes.Raiser(_outcomes.fail, _outcomes.Failed)
skip = _outcomes.Raiser(_outcomes.skip, _outcomes.Skipped)
xfail = _outcomes.Raiser(_outcomes.xfail, _outcomes.XFailed)

_UNSUPPORTED = """
    CollectReport Directory DoctestItem File HookRecorder LineMatcher Pytester RecordedHookCall
    RunResult ScopeName SubtestReport TestShortLogReport Testdir cmdline freeze_includes hookspec
    register_fixture set_trace yield_fixture
"""


def __getattr__(name: str) -> object:
    if name in _UNSUPPORTED.split():
        _refusals.refuse(f"pytest.{name}")
    raise AttributeError(f"module 'pytest' has no attribute {name!r}")
