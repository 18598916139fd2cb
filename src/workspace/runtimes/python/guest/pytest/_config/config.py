"""`Config`: the options and settings of one session."""

from __future__ import annotations

import argparse
import copy
import os
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, NoReturn, cast

from .._api.marks import Special
from .._api.outcomes import skip as skip_test
from .._api.refusals import lacking, refuse
from .._api.stash import Stash
from .._assertion.import_hook import RewritingFinder
from .._run.cache import Cache
from .files import ConfigFile
from .hooks import Hooks
from .keys import ALIASES, check_toml_type, read_value
from .parser import Parser
from .plugins import PluginManager

BUILT_IN_MARKS = [
    "filterwarnings(warning): add a warning filter to the test.",
    "skip(reason=None): skip the test.",
    "skipif(condition, ..., *, reason=...): skip the test if any condition is true.",
    "xfail(condition, ..., *, reason=..., run=True, raises=None, strict=strict_xfail): expect the test to fail.",
    "parametrize(argnames, argvalues): run the test once for each set of arguments.",
    "usefixtures(fixturename1, fixturename2, ...): set up these fixtures for the test.",
]
ASYNCIO_MARK = "asyncio: run the test, which is a coroutine, in an event loop."


class InvocationParams(NamedTuple):
    args: tuple[str, ...]
    dir: Path


class HookRelay:
    """`config.hook`. Conftest files mostly use it to say which tests they have deselected."""

    def __init__(self, hooks: Hooks) -> None:
        self._hooks = hooks
        self.deselected: list[object] = []

    def pytest_deselected(self, items: Sequence[object]) -> None:
        self.deselected += items
        self._hooks.call("deselected", items=items)

    def __getattr__(self, name: str) -> NoReturn:
        refuse(f"config.hook.{name}")


@lacking(
    "config", "get_terminal_writer issue_config_time_warning notify_exception trace known_args_namespace"
)
class Config:
    VERBOSITY_ASSERTIONS = "assertions"
    VERBOSITY_TEST_CASES = "test_cases"

    def __init__(self, arguments: list[str]) -> None:
        self.invocation_params = InvocationParams(tuple(arguments), Path.cwd())
        self.rootpath = self.conftest_limit = self.invocation_params.dir
        self.on_ci = bool(os.environ.get("CI") or os.environ.get("BUILD_NUMBER"))
        self.option = argparse.Namespace()
        self.file = ConfigFile()
        self.overrides: dict[str, str] = {}
        self.unknown_flags: list[str] = []
        self.args: list[str] = []
        self.uses_testpaths = False
        self.configured = False
        self.parser = Parser()
        self.hooks = Hooks()
        self.hook = HookRelay(self.hooks)
        self.pluginmanager = PluginManager(self)
        self.rewriter = RewritingFinder(self)
        self.cache = Cache(self)
        self.stash = Stash()
        self.cleanups = ExitStack()
        self._settings: dict[str, object] = {}

    @property
    def inipath(self) -> Path | None:
        return self.file.path

    @property
    def rootdir(self) -> Path:
        return self.rootpath

    def add_cleanup(self, func: Callable[[], object]) -> None:
        self.cleanups.callback(func)

    def getoption(self, name: str, default: object = Special.NOTSET, skip: bool = False) -> object:
        action = self.parser.flags._option_string_actions.get(name)
        key = action.dest if action else name
        value = getattr(self.option, key, Special.NOTSET)
        if value is not Special.NOTSET and not (skip and value is None):
            return value
        if default is not Special.NOTSET:
            return default
        if skip:
            skip_test(f"no {key!r} option found")
        raise ValueError(f"no option named {key!r}")

    getvalue = getoption

    def forget_settings(self) -> None:
        self._settings.clear()

    def getini(self, name: str) -> object:
        name = ALIASES.get(name, name)
        if name not in self._settings:
            self._settings[name] = self._read_setting(name)
        return self._settings[name]

    def _read_setting(self, name: str) -> object:
        if name not in self.parser.keys:
            raise ValueError(f"unknown configuration value: {name!r}")
        kind, default = self.parser.keys[name]
        spellings = [name, *(alias for alias, meant in ALIASES.items() if meant == name)]
        for source in (self.overrides, self.file.values):
            for spelling in filter(source.__contains__, spellings):
                if source is self.file.values and self.file.typed and self.inipath:
                    check_toml_type(self.inipath, name, kind, source[spelling])
                folder = self.inipath.parent if self.inipath else self.invocation_params.dir
                return read_value(name, kind, source[spelling], folder)
        return copy.copy(default)

    def words(self, name: str) -> list[str]:
        return cast(list[str], self.getini(name))

    def text(self, name: str) -> str:
        """A setting that a flag of the same name may override."""
        flag = getattr(self.option, name, None)
        return str(self.getini(name) if flag is None else flag)

    def addinivalue_line(self, name: str, line: str) -> None:
        self.words(name).append(line)

    def is_strict(self, name: str) -> bool:
        own = getattr(self.option, name, None) or self.getini(name)
        return bool(self.option.strict or self.getini("strict") if own is None else own)

    def get_verbosity(self, verbosity_type: str | None = None) -> int:
        level = self.text(f"verbosity_{verbosity_type}") if verbosity_type else "auto"
        return int(self.option.verbose if level == "auto" else level)

    @property
    def runs_asyncio(self) -> bool:
        return not self.pluginmanager.is_blocked("asyncio")

    def marker_lines(self) -> list[str]:
        return [*self.words("markers"), *([ASYNCIO_MARK] if self.runs_asyncio else []), *BUILT_IN_MARKS]

    def marker_names(self) -> set[str]:
        return {line.partition(":")[0].partition("(")[0].strip() for line in self.marker_lines()}

    def cwd_relative_nodeid(self, nodeid: str) -> str:
        if self.invocation_params.dir == self.rootpath:
            return nodeid
        path, separator, rest = nodeid.partition("::")
        return self.shown_path(os.path.join(self.rootpath, path)) + separator + rest

    def shown_path(self, path: str) -> str:
        return os.path.relpath(path, self.invocation_params.dir) if path.startswith("/") else path
