"""How `import` differs here: no caches, modules that are loaded ahead, and those that we lack."""

import os
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from importlib.abc import InspectLoader, Loader
from importlib.machinery import BuiltinImporter, FrozenImporter, ModuleSpec, PathFinder
from types import CodeType, ModuleType
from typing import NoReturn, cast

from _turnlab import host

LIBRARY = "/usr/lib/python3.13"
# Parts of the standard library that are written in C, and that this build was made without.
NOT_BUILT = ["fcntl", "grp", "pwd", "resource", "syslog"]

_list_folder = os.listdir
_waiting: dict[str, ModuleType] = {}


def never_cache() -> None:
    """A cache would count as a change, and go stale: the clock stands still between two edits."""

    def no_cache(*_arguments: object, **_options: object) -> NoReturn:
        raise NotImplementedError

    # `py_compile` writes one all the same, by way of this module. See `launch.py` for where.
    import_module("importlib.util")
    host.replace(sys.modules["importlib._bootstrap_external"], cache_from_source=no_cache)


def set_aside(names: Iterable[str]) -> None:
    """Left in `sys.modules`, our `calendar` would hide a program's own `calendar.py`."""
    _waiting.update({name: sys.modules.pop(name) for name in sorted(names)})
    sys.meta_path.insert(0, Preloaded())
    sys.meta_path.append(Lacking())


def _names_before_library() -> set[str]:
    names: set[str] = set()
    for folder in sys.path:
        if str(folder).startswith(LIBRARY):
            break
        try:
            names.update(name.removesuffix(".py") for name in _list_folder(folder or "."))
        except OSError:
            continue
    return names


def _is_hidden(name: str) -> bool:
    """Whether `import` would find a module of the program's own under this name."""
    if BuiltinImporter.find_spec(name) or FrozenImporter.find_spec(name):
        return False
    spec = PathFinder.find_spec(name)
    return bool(spec and spec.origin and not spec.origin.startswith(LIBRARY))


class Preloaded(Loader):
    """Brings back all the modules that were set aside, as soon as one of them is imported."""

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in _waiting:
            return None
        hidden = set(filter(_is_hidden, _names_before_library().intersection(_waiting)))
        for key in [key for key in _waiting if key.partition(".")[0] in hidden]:
            del _waiting[key]
        if name not in _waiting:
            return None
        module = _waiting[name]
        spec = ModuleSpec(name, self, origin=getattr(module, "__file__", None))
        spec.submodule_search_locations = getattr(module, "__path__", None)
        spec.has_location = spec.origin is not None
        return spec

    def get_code(self, name: str) -> CodeType | None:
        """`python -m` asks for this, to run a module afresh."""
        return cast("InspectLoader", _waiting[name].__loader__).get_code(name)

    def exec_module(self, module: ModuleType) -> None:
        # `import` gives whatever it then finds in `sys.modules`.
        sys.modules[module.__name__] = _waiting[module.__name__]
        # They hold on to each other, and some look each other up by name.
        for name, preloaded in _waiting.items():
            sys.modules.setdefault(name, preloaded)
        _waiting.clear()


class Lacking:
    """Refuses by name what the standard library has elsewhere."""

    def find_spec(
        self, name: str, _path: Sequence[str] | None, _target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name not in [*NOT_BUILT, *cast("list[str]", host.call("leftOut"))]:
            return None
        raise ModuleNotFoundError(f"the module {name} is not simulated in Turnlab", name=name)
