"""Loads conftest files, and the modules that they or `-p` name as plugins."""

from __future__ import annotations

import importlib
import os
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

from .._api.outcomes import UsageError
from .._api.refusals import Refusal, lacking
from .._collect.importing import import_file

if TYPE_CHECKING:
    from .config import Config

ASYNCIO_NAMES = ("asyncio", "pytest_asyncio", "pytest_asyncio.plugin")
# What `-p no:NAME` can turn off. Most of the second line is absent here anyway.
REMOVABLE = """
    cacheprovider warnings logging unraisableexception
    doctest faulthandler pastebin stepwise threadexception
""".split()  # noqa: SIM905
FIXED = """
    mark main runner fixtures helpconfig python terminal debugging unittest capture skipping legacypath tmpdir
    monkeypatch recwarn assertion junitxml setuponly setupplan subtests
""".split()  # noqa: SIM905


@lacking("pluginmanager", "unregister hook add_hookspecs get_plugins list_plugin_distinfo")
class PluginManager:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.named: dict[str, object] = {}
        self._blocked: set[str] = set()
        self._conftests: dict[Path, ModuleType | None] = {}
        # The plugins whose fixtures every test can use.
        self.everywhere: list[object] = []

    def is_blocked(self, name: str) -> bool:
        return name in self._blocked

    def has_plugin(self, name: str) -> bool:
        built_in = name in ("asyncio", *REMOVABLE[:4], *FIXED)
        return name in self.named or (built_in and not self.is_blocked(name))

    def get_plugin(self, name: str) -> object:
        if name not in self.named and self.has_plugin(name):
            raise Refusal(f"the plugin object {name!r}")
        return self.named.get(name)

    hasplugin = has_plugin
    getplugin = get_plugin

    def register(self, plugin: object, name: str | None = None) -> None:
        self.everywhere.append(plugin)
        self._add(plugin, name or str(getattr(plugin, "__name__", type(plugin).__name__)), "")

    def _add(self, plugin: object, name: str, folder: str) -> None:
        config = self._config
        self.named[name] = plugin
        for hook, implementation in config.hooks.add(plugin, name, folder):
            if hook == "addoption":
                implementation({"parser": config.parser, "pluginmanager": self})
                for action in config.parser.added:
                    vars(config.option).setdefault(action.dest, action.default)
            elif hook == "configure" and config.configured:
                implementation({"config": config})
        self.import_named_by(plugin)

    def import_named_by(self, module: object) -> None:
        names = getattr(module, "pytest_plugins", None) or []
        for name in names.split(",") if isinstance(names, str) else names:
            self.import_plugin(name)

    def obey_flag(self, value: str) -> None:
        name = value.removeprefix("no:")
        if name == value:
            self._blocked.discard("asyncio" if name in ASYNCIO_NAMES else name)
            self.import_plugin(name)
        elif name in FIXED:
            raise Refusal(f"-p {value}")
        else:
            self._blocked.add(name)

    def import_plugin(self, name: str) -> None:
        if name in ASYNCIO_NAMES or name in self._blocked or self.has_plugin(name):
            return
        self._config.rewriter.modules.add(name)
        try:
            module = importlib.import_module(name)
        except ModuleNotFoundError as error:
            if name.startswith("pytest_") or name in ("pytester", "anyio", "xdist"):
                raise Refusal(f"the plugin {name}") from None
            raise ImportError(f'Error importing plugin "{name}": {error}') from None
        self.register(module, name)

    def folders_down_to(self, folder: Path) -> list[Path]:
        """The folders whose conftest files apply in this one, outermost first."""
        above = self._config.conftest_limit.parents
        return [each for each in (*reversed(folder.parents), folder) if each not in above] or [folder]

    def conftest_in(self, folder: Path) -> ModuleType | None:
        if folder not in self._conftests:
            path = os.path.join(folder, "conftest.py")
            module = None
            if not self._config.option.noconftest and os.path.isfile(path):
                module = import_file(path, self._config)
                if self._config.configured and hasattr(module, "pytest_plugins"):
                    raise UsageError(
                        "Defining 'pytest_plugins' in a non-top-level conftest is no longer supported: "
                        f"{path}\nPlease move it to a top level conftest file at the rootdir."
                    )
                self._add(module, path, os.path.join(folder, ""))
            self._conftests[folder] = module
        return self._conftests[folder]
