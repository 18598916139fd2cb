"""How `import` differs here: no caches, modules that are loaded ahead, and those that we lack."""

import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from importlib.abc import InspectLoader, Loader
from importlib.machinery import BuiltinImporter, FrozenImporter, ModuleSpec, PathFinder
from itertools import takewhile
from types import CodeType, FunctionType, ModuleType
from typing import NoReturn, cast

from _turnlab import host

LIBRARY = "/usr/lib/python3.13"
# Parts of the standard library that are written in C, and that this build was made without.
NOT_BUILT = ["fcntl", "grp", "pwd", "resource", "syslog"]

_preloaded: dict[str, ModuleType] = {}
_waiting: dict[str, ModuleType] = {}
_uses: dict[str, list[str]] = {}


def never_cache() -> None:
    """A cache would count as a change, and go stale: the clock stands still between two edits."""

    def no_cache(*_arguments: object, **_options: object) -> NoReturn:
        raise NotImplementedError

    # `py_compile` writes one all the same, by way of this module. See `launch.py` for where.
    import_module("importlib.util")
    host.replace(sys.modules["importlib._bootstrap_external"], cache_from_source=no_cache)


def spare_at_exit() -> None:
    """CPython empties every module in `sys.modules` as it ends. For ours that is wasted time."""
    for name, module in _preloaded.items():
        if sys.modules.get(name) is module:
            del sys.modules[name]


def set_aside(names: Iterable[str]) -> None:
    """Left in `sys.modules`, our `calendar` would hide a program's own `calendar.py`."""
    _preloaded.update({name: sys.modules.pop(name) for name in sorted(names)})
    _waiting.update(_preloaded)
    _uses.update({name: _modules_used_by(name, module) for name, module in _waiting.items()})
    sys.meta_path.insert(0, Preloaded())
    sys.meta_path.append(Lacking())


def _modules_used_by(name: str, module: ModuleType) -> list[str]:
    """Those that it imported, as far as its variables tell, and its package."""
    used = {name.rpartition(".")[0]}
    for value in vars(module).values():
        if isinstance(value, ModuleType):
            used.add(value.__name__)
        elif isinstance(value, (type, FunctionType)):
            used.add(value.__module__)
    return sorted(used.intersection(_waiting))


def _is_hidden(name: str) -> bool:
    """Whether `import` would find a module of the program's own in place of this one."""
    package = name.partition(".")[0]
    if package in sys.modules:
        origin = getattr(sys.modules[package], "__file__", None)
    elif BuiltinImporter.find_spec(package) or FrozenImporter.find_spec(package):
        return False
    else:
        own_folders = [*takewhile(lambda folder: not str(folder).startswith(LIBRARY), sys.path)]
        origin = getattr(PathFinder.find_spec(package, own_folders), "origin", None)
    return origin is not None and not origin.startswith(LIBRARY)


def _bring_back(name: str) -> None:
    """Puts a module in `sys.modules`, with all that importing it would have put there."""
    sys.modules[name] = _waiting.pop(name)
    for used in _uses[name]:
        if used in _waiting and used not in sys.modules and not _is_hidden(used):
            _bring_back(used)


class Preloaded(Loader):
    """Finds and loads the modules that were set aside."""

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _waiting or _is_hidden(name):
            return None
        module = _waiting[name]
        spec = ModuleSpec(name, self, origin=getattr(module, "__file__", None))
        spec.submodule_search_locations = getattr(module, "__path__", None)
        spec.has_location = spec.origin is not None
        return spec

    def exec_module(self, module: ModuleType) -> None:
        # `import` gives whatever it then finds in `sys.modules`.
        _bring_back(module.__name__)

    def get_code(self, name: str) -> CodeType | None:
        """`python -m` asks for this, to run a module afresh."""
        return cast("InspectLoader", _waiting[name].__loader__).get_code(name)


class Lacking:
    """Refuses by name what the standard library has elsewhere."""

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in [*NOT_BUILT, *cast("list[str]", host.call("leftOut"))]:
            return None
        raise ModuleNotFoundError(f"the module {name} is not simulated in Turnlab", name=name)
