"""Older code imports pytest's types from `_pytest`, as in `from _pytest.logging import LogCaptureFixture`."""

import sys
from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType

import pytest
from pytest._api import approx, marks, outcomes
from pytest._api.refusals import refuse
from pytest._collect.nodes import Node
from pytest._fixtures.capture_fixture import CaptureResult
from pytest._fixtures.request import SubRequest

NAMES = {
    **{name: getattr(pytest, name) for name in pytest.__all__},
    "ApproxBase": approx.Approx,
    "CaptureResult": CaptureResult,
    "Exit": outcomes.Exit,
    "Failed": outcomes.Failed,
    "Node": Node,
    "OutcomeException": outcomes.OutcomeException,
    "ParameterSet": marks.ParameterSet,
    "Skipped": outcomes.Skipped,
    "SubRequest": SubRequest,
    "XFailed": outcomes.XFailed,
}


class _Submodule(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return NAMES[name] if name in NAMES else refuse(f"{self.__name__}.{name}")


class _Finder:
    """Makes up every submodule of this package."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        return ModuleSpec(name, _Loader(), is_package=True) if name.startswith("_pytest.") else None


class _Loader(Loader):
    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Submodule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        pass


sys.meta_path.append(_Finder())
