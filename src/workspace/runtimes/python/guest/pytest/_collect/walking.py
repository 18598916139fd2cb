"""Walks the paths on the command line, importing each test file that it finds."""

from __future__ import annotations

import importlib.util
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from .._api.marks import marks_of
from .._api.outcomes import PlainError, Skipped, UsageError
from .._fixtures.lookup import add_fixtures_of
from .._fixtures.xunit import add_package_hooks
from .._report.tracebacks import describe_import_error
from .doctests import DoctestModule, DoctestTextfile, doctests_in, is_program
from .importing import import_file
from .members import tests_in_module
from .nodes import Dir, Function, Module, Node, Package
from .patterns import matches_path

if TYPE_CHECKING:
    from .._run.session import Session


class Target(NamedTuple):
    path: str
    # What follows the path, as in `TestCart::test_total[2]`.
    selector: str

    def covers(self, other: Target) -> bool:
        if self.selector:
            return self.path == other.path and _selects(self.selector, other.selector)
        return other.path == self.path or other.path.startswith(os.path.join(self.path, ""))


def _selects(selector: str, name: str) -> bool:
    return name == selector or name.startswith((f"{selector}::", f"{selector}["))


def _path_of_module(name: str) -> str | None:
    with suppress(ImportError, ValueError, AttributeError):
        if spec := importlib.util.find_spec(name):
            return next(iter(spec.submodule_search_locations or []), spec.origin)
    return None


def _parse_target(argument: str, pyargs: bool) -> Target:
    given, _, selector = argument.partition("::")
    if "[" in given and not os.path.exists(given):
        raise UsageError(f"path cannot contain [] parametrization: {argument}")
    path = os.path.abspath((pyargs and _path_of_module(given)) or given)
    if not os.path.exists(path):
        if pyargs:
            raise UsageError(f"module or package not found: {argument} (missing __init__.py?)")
        raise UsageError(f"file or directory not found: {argument}")
    if selector and os.path.isdir(path):
        raise UsageError(f"directory argument cannot contain :: selection parts: {argument}")
    return Target(path, selector)


class Walk:
    def __init__(self, session: Session, attempt: Callable[[Node, Callable[[], object]], bool]) -> None:
        """`attempt` runs one step of collection, reports its error if it has one, and says if it worked."""
        self._session = session
        self._config = session.config
        self._attempt = attempt
        self._folders: dict[Path, Dir | None] = {}
        self._modules: dict[str, list[Function] | None] = {}
        self._plugins_read = 0
        self.named_paths: set[str] = set()

    def tests(self) -> Iterator[Function]:
        pyargs = self._config.option.pyargs
        targets = list(dict.fromkeys(_parse_target(argument, pyargs) for argument in self._config.args))
        self.named_paths = {target.path for target in targets}
        targets = [one for one in targets if not any(other != one and other.covers(one) for other in targets)]
        missing = [problem for target in targets if (problem := self._find(target))]
        if missing:
            raise UsageError(*missing)
        for target in targets:
            if os.path.isdir(target.path):
                yield from self._tests_under(Path(target.path))
            else:
                yield from self._selected(target)

    def _find(self, target: Target) -> str | None:
        """Says what is wrong with a target that names no test. All are checked before any test is counted."""
        if os.path.isdir(target.path):
            return None
        name = f"{target.path}::{target.selector.partition('[')[0]}".removesuffix("::")
        if not target.path.endswith((".py", ".txt", ".rst")):
            return f"not found: {name}\n(no match in any of [{self._folder(Path(target.path).parent)}])"
        if not target.selector or self._selected(target):
            return None
        tests = self._tests_in_file(target.path)
        if tests is None:
            return f"found no collectors for {name}"
        outer = target.selector.partition("[")[0].rpartition("::")[0]
        classes = [node for test in tests for node in test.chain if node.nodeid.endswith(f"::{outer}")]
        nearest = classes[0] if classes else f"<Module {os.path.basename(target.path)}>"
        return f"not found: {name}\n(no match in any of [{nearest}])"

    def _selected(self, target: Target) -> list[Function]:
        tests = self._tests_in_file(target.path) or []
        if not target.selector:
            return tests
        return [test for test in tests if _selects(target.selector, "::".join(test.local_names))]

    def _folder(self, path: Path) -> Dir | None:
        """The folder's node, or None if its conftest, or one above it, did not load."""
        if path not in self._folders:
            above = self._config.pluginmanager.folders_down_to(path)[:-1]
            parent = self._folder(above[-1]) if above else self._session
            self._folders[path] = None
            if parent is not None:
                kind = Package if os.path.isfile(path / "__init__.py") else Dir
                node = kind(path.name, parent, str(path))
                if self._attempt(node, lambda: self._load_conftest(node)):
                    self._folders[path] = node
        return self._folders[path]

    def _load_conftest(self, folder: Dir) -> None:
        if conftest := self._config.pluginmanager.conftest_in(folder.path):
            add_fixtures_of(conftest, folder)

    def _add_fixtures_of_new_plugins(self) -> None:
        plugins = self._config.pluginmanager.everywhere
        for plugin in plugins[self._plugins_read :]:
            add_fixtures_of(plugin, self._session)
        self._plugins_read = len(plugins)

    def _tests_under(self, path: Path) -> Iterator[Function]:
        folder = self._folder(path)
        if folder is None:
            return
        with os.scandir(path) as listing:
            entries = sorted((entry.name, entry.path, entry.is_dir()) for entry in listing)
        for name, entry, is_folder in entries:
            if is_folder:
                if not self._is_ignored(entry, folder) and self._should_enter(entry):
                    yield from self._tests_under(Path(entry))
            elif name.endswith(".py"):
                wanted = self._is_test_file(entry) or self._config.option.doctestmodules
                if wanted and not self._is_ignored(entry, folder):
                    yield from self._tests_in_file(entry) or []
            elif fnmatchcase(name, "test*.txt") and not self._is_ignored(entry, folder):
                yield from self._tests_in_file(entry) or []

    def _is_test_file(self, path: str) -> bool:
        return path in self.named_paths or matches_path(self._config.words("python_files"), path)

    def _should_enter(self, path: str) -> bool:
        if any(named.startswith(f"{path}/") or named == path for named in self.named_paths):
            return True
        if path.endswith("/__pycache__") or matches_path(self._config.words("norecursedirs"), path):
            return False
        return self._config.option.collect_in_virtualenv or not os.path.isfile(f"{path}/pyvenv.cfg")

    def _is_ignored(self, path: str, folder: Dir) -> bool:
        config = self._config
        if path in self.named_paths:
            return False
        if answers := config.hooks.call(
            "ignore_collect", None, path, collection_path=Path(path), config=config
        ):
            return bool(answers[0])
        if path in self._ignored(folder, "collect_ignore", config.option.ignore):
            return True
        globs = self._ignored(folder, "collect_ignore_glob", config.option.ignore_glob)
        return any(fnmatchcase(path, pattern) for pattern in globs)

    def _ignored(self, folder: Dir, variable: str, flagged: list[str] | None) -> list[str]:
        """What the flag lists, and what the nearest conftest that sets the variable lists."""
        paths = [os.path.join(self._config.invocation_params.dir, path) for path in flagged or []]
        for node in reversed(folder.chain[1:]):
            listed = getattr(self._config.pluginmanager.conftest_in(node.path), variable, None)
            if listed is not None:
                paths += [os.path.join(node.file, path) for path in listed]
                break
        return [os.path.normpath(path) for path in paths]

    def _tests_in_file(self, path: str) -> list[Function] | None:
        """None if the file did not load."""
        if path not in self._modules:
            self._modules[path] = None
            if folder := self._folder(Path(path).parent):
                for kind in self._kinds_of(path):
                    module = kind(os.path.basename(path), folder, path)
                    self._attempt(module, partial(self._load, module))
        return self._modules[path]

    def _kinds_of(self, path: str) -> Iterator[type[Module]]:
        if not path.endswith(".py"):
            yield DoctestTextfile
            return
        if self._config.option.doctestmodules:
            yield DoctestModule
        if self._is_test_file(path):
            yield Module

    def _load(self, module: Module) -> None:
        tests = self._load_module(module) if type(module) is Module else self._load_doctests(module)
        self._modules[module.file] = [*(self._modules[module.file] or []), *tests]

    def _load_doctests(self, module: Module) -> list[Function]:
        plugins = self._config.pluginmanager
        if plugins.is_blocked("doctest") or is_program(module):
            return []
        if isinstance(module, DoctestModule):
            conftest = plugins.conftest_in(module.path.parent) if module.name == "conftest.py" else None
            module.obj = conftest or self._import(module)
            add_fixtures_of(module.obj, module)
        self._add_fixtures_of_new_plugins()
        return list(doctests_in(module))

    def _load_module(self, module: Module) -> list[Function]:
        if module.file not in self.named_paths and self._session.last_failed.can_skip(module):
            return []
        module.obj = self._import(module)
        module.own_markers = marks_of(module.obj)
        self._config.pluginmanager.import_named_by(module.obj)
        self._add_fixtures_of_new_plugins()
        package = sys.modules.get(getattr(module.obj, "__package__", ""))
        if package and isinstance(module.parent, Package) and module.parent.obj is None:
            add_package_hooks(module.parent, package)
        return tests_in_module(module)

    def _import(self, module: Module) -> object:
        try:
            return import_file(module.file, self._config)
        except ImportError as error:
            raise describe_import_error(error, module) from None
        except Skipped as skipped:
            if skipped.allow_module_level:
                raise
            raise PlainError(
                "Using pytest.skip outside of a test will skip the entire module. If that's your intention, "
                "pass `allow_module_level=True`. If you want to skip a specific test or an entire class, use "
                "the @pytest.mark.skip or @pytest.mark.skipif decorators."
            ) from None
