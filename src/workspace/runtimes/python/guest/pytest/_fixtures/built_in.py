"""The fixtures that every test can ask for. `pytest --fixtures` prints their docstrings."""

import re
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path

from .._api.warns import WarningsRecorder
from .._config.config import Config
from .._run.cache import Cache
from .._run.subtests import Subtests
from .capture_fixture import CaptureFixture
from .declaration import FixtureFunction, FixtureOptions, fixture
from .legacy_path import LocalPath, TempdirFactory
from .log_fixture import LogCaptureFixture
from .monkeypatch import MonkeyPatch
from .request import FixtureRequest
from .temporary import TempPathFactory

for_session = FixtureOptions("session")
# What `-p no:NAME` takes away.
OF_PLUGINS = {"logging": "caplog", "cacheprovider": "cache", "doctest": "doctest_namespace"}
CAPTURES = {
    "capsys": "Read what is written to sys.stdout and sys.stderr.",
    "capsysbinary": "Read what is written to sys.stdout and sys.stderr, as bytes.",
    "capteesys": "Read what is written to sys.stdout and sys.stderr, and let it through.",
    "capfd": "Read what is written to descriptors 1 and 2.",
    "capfdbinary": "Read what is written to descriptors 1 and 2, as bytes.",
}


def _capturing(name: str) -> FixtureFunction:
    def capture(request: FixtureRequest) -> Iterator[CaptureFixture[str]]:
        for other in CAPTURES.keys() & request.active.keys():
            request.raiseerror(f"cannot use {name} and {other} at the same time")
        captured: CaptureFixture[str] = CaptureFixture(name, request.session.capture)
        yield captured
        captured.close()

    capture.__doc__ = CAPTURES[name]
    return FixtureOptions(name=name)(capture)


capsys, capsysbinary, capteesys, capfd, capfdbinary = map(_capturing, CAPTURES)


@fixture
def caplog(request: FixtureRequest) -> Iterator[LogCaptureFixture]:
    """Read what is logged, and set log levels for one test."""
    captured = LogCaptureFixture(request.session.logs)
    with captured.restore:
        yield captured


@fixture
def monkeypatch() -> Iterator[MonkeyPatch]:
    """Change attributes, items, variables and the current folder for one test."""
    with MonkeyPatch.context() as patch:
        yield patch


@fixture
def recwarn() -> Iterator[WarningsRecorder]:
    """Record the warnings that a test gives."""
    with WarningsRecorder() as recorder:
        warnings.simplefilter("default")
        yield recorder


@fixture
def subtests(request: FixtureRequest) -> Subtests:
    """Report parts of a test one by one, and go on after one fails."""
    return Subtests(request.test)


@for_session
def tmp_path_factory(request: FixtureRequest) -> TempPathFactory:
    """Make temporary folders."""
    return TempPathFactory(request.config)


@fixture
def tmp_path(request: FixtureRequest, tmp_path_factory: TempPathFactory) -> Path:
    """An empty folder for one test."""
    return tmp_path_factory.mktemp(re.sub(r"\W", "_", request.node.name)[:30])


@for_session
def tmpdir_factory(tmp_path_factory: TempPathFactory) -> TempdirFactory:
    """The older form of tmp_path_factory."""
    return TempdirFactory(tmp_path_factory)


@fixture
def tmpdir(tmp_path: Path) -> LocalPath:
    """The older form of tmp_path."""
    return LocalPath(str(tmp_path))


@for_session
def pytestconfig(request: FixtureRequest) -> Config:
    """The session's options and settings."""
    return request.config


@for_session
def cache(request: FixtureRequest) -> Cache:
    """Keep JSON values from one run to the next."""
    return request.config.cache


@for_session
def doctest_namespace() -> dict[str, object]:
    """Names that every doctest can use."""
    return {}


@fixture
def record_property(request: FixtureRequest) -> Callable[[str, object], None]:
    """Add a property to the test in the JUnit report."""
    return lambda name, value: request.test.user_properties.append((name, value))


@for_session
def record_testsuite_property(request: FixtureRequest) -> Callable[[str, object], None]:
    """Add a property to the suite in the JUnit report."""
    return lambda name, value: request.session.properties.append((name, value))
