"""Sends test modules and conftest files through the rewriter as they are imported."""

from __future__ import annotations

import ast
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import TYPE_CHECKING

from .._collect.patterns import matches_path
from .explanation import ModuleAsserts
from .rewriting import HELPER, rewrite_asserts

if TYPE_CHECKING:
    from .._config.config import Config


class RewritingLoader(SourceFileLoader):
    def __init__(self, name: str, path: str, config: Config) -> None:
        super().__init__(name, path)
        self._config = config

    def exec_module(self, module: ModuleType) -> None:
        source = self.get_data(self.path)
        tree = compile(source, self.path, "exec", ast.PyCF_ONLY_AST, dont_inherit=True)
        assert isinstance(tree, ast.Module)
        if "PYTEST_DONT_REWRITE" not in (ast.get_docstring(tree, clean=False) or ""):
            vars(module)[HELPER] = ModuleAsserts(rewrite_asserts(tree, self.path), self._config)
        exec(compile(tree, self.path, "exec", dont_inherit=True), vars(module))  # noqa: S102


class RewritingFinder:
    def __init__(self, config: Config) -> None:
        self._config = config
        self.modules: set[str] = set()
        self.files: set[str] = set()

    def _is_registered(self, name: str) -> bool:
        return any(name == module or name.startswith(f"{module}.") for module in self.modules)

    def _is_test_file(self, path: str) -> bool:
        return path.endswith("/conftest.py") or matches_path(self._config.words("python_files"), path)

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        # Most imports are ruled out by their name, which saves searching the path twice.
        ending = f"/{name.rpartition('.')[2]}.py"
        likely = self._is_test_file(ending) or any(file.endswith(ending) for file in self.files)
        by_folder = any("/" in pattern for pattern in self._config.words("python_files"))
        if not (likely or by_folder or self._is_registered(name)):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec is None or spec.origin is None or not isinstance(spec.loader, SourceFileLoader):
            return None
        if not (spec.origin in self.files or self._is_test_file(spec.origin) or self._is_registered(name)):
            return None
        spec.loader = RewritingLoader(name, spec.origin, self._config)
        return spec


def register_assert_rewrite(*names: str) -> None:
    for finder in sys.meta_path:
        if isinstance(finder, RewritingFinder):
            finder.modules.update(names)
