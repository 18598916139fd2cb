"""Imports a test module or a conftest by its path, in each of pytest's import modes."""

from __future__ import annotations

import os
import sys
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import module_from_spec, spec_from_file_location
from types import ModuleType
from typing import TYPE_CHECKING

from .._api.outcomes import PlainError
from .._assertion.import_hook import RewritingLoader

if TYPE_CHECKING:
    from .._config.config import Config


def _root_and_name(path: str) -> tuple[str, str]:
    """The first folder above the file that is not a package, and the module's name from there."""
    root, name = os.path.split(path.removesuffix(".py"))
    parts = [] if name == "__init__" else [name]
    while os.path.basename(root).isidentifier() and os.path.isfile(f"{root}/__init__.py"):
        root, package = os.path.split(root)
        parts.insert(0, package)
    return root, ".".join(parts) or name


def import_file(path: str, config: Config) -> ModuleType:
    config.rewriter.files.add(path)
    root, name = _root_and_name(path)
    if config.option.importmode == "importlib":
        if "." not in name or root not in map(os.path.abspath, sys.path):
            return _import_off_path(path, config)
    elif config.option.importmode == "append":
        if root not in sys.path:
            sys.path.append(root)
    elif sys.path[:1] != [root]:
        sys.path.insert(0, root)
    if name == "conftest":
        # Outside packages, every conftest has this one name.
        sys.modules.pop(name, None)
    __import__(name)
    module = sys.modules[name]
    found = getattr(module, "__file__", None)
    if found is None or os.path.realpath(found) != os.path.realpath(path):
        raise PlainError(
            f"import file mismatch:\nimported module {name!r} has this __file__ attribute:\n  {found}\n"
            f"which is not the same as the test file we want to collect:\n  {path}\n"
            "HINT: remove __pycache__ / .pyc files and/or use a unique basename for your test file modules"
        )
    return module


def _import_off_path(path: str, config: Config) -> ModuleType:
    """Names the module after its path from the root folder, and leaves `sys.path` alone."""
    base = str(config.rootpath) if path.startswith(f"{config.rootpath}/") else ""
    parts = path.removeprefix(f"{base}/").removesuffix(".py").split("/")
    name = ""
    for count, part in enumerate(parts, 1):
        parent, child = name, part.replace(".", "_")
        name = f"{parent}.{child}" if parent else child
        if name not in sys.modules:
            folder = "/".join([base, *parts[:count]])
            _execute(name, path if count == len(parts) else f"{folder}/__init__.py", config)
            if parent:
                setattr(sys.modules[parent], child, sys.modules[name])
    return sys.modules[name]


def _execute(name: str, path: str, config: Config) -> None:
    rewrites = config.option.assertmode == "rewrite" and path in config.rewriter.files
    loader = RewritingLoader(name, path, config) if rewrites else SourceFileLoader(name, path)
    spec = spec_from_file_location(name, path, loader=loader) if os.path.isfile(path) else None
    if spec is None:
        namespace = ModuleSpec(name, None, is_package=True)
        namespace.submodule_search_locations = [os.path.dirname(path)]
        sys.modules[name] = module_from_spec(namespace)
        return
    sys.modules[name] = module_from_spec(spec)
    loader.exec_module(sys.modules[name])
