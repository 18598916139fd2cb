"""The tree of a session: folders, modules, classes and tests."""

from __future__ import annotations

import inspect
import os
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import CodeType, ModuleType, SimpleNamespace
from typing import TYPE_CHECKING, TypeVar

from .._api.marks import Mark, MarkDecorator, as_mark, mark, marks_of
from .._api.refusals import lacking
from .._api.stash import Stash

if TYPE_CHECKING:
    from .._config.config import Config
    from .._fixtures.definition import FixtureDef
    from .._run.session import Session
    from .parametrizing import CallSpec

N = TypeVar("N", bound="Node")
Finalizer = Callable[[], object]


def innermost(function: object) -> object:
    """The function that the user wrote, under any decorators."""
    while isinstance(function, partial) or (callable(function) and _is_wrapper(function)):
        function = function.func if isinstance(function, partial) else inspect.unwrap(function)
    return function


def _is_wrapper(function: Callable[..., object]) -> bool:
    return inspect.unwrap(function) is not function


def code_of(function: object) -> CodeType | None:
    code = getattr(innermost(function), "__code__", None)
    return code if isinstance(code, CodeType) else None


@lacking("node", "from_parent ihook iter_markers_with_node repr_failure runtest _request")
class Node:
    config: Config
    session: Session
    obj: object = None

    def __init__(self, name: str, parent: Node | None, file: str | None = None) -> None:
        self.name = name
        self.parent = parent
        self.chain: list[Node] = [*parent.chain, self] if parent else [self]
        self.file: str = file or self.chain[-2].file
        self.nodeid = ""
        if parent:
            self.config, self.session = parent.config, parent.session
            self.nodeid = os.path.relpath(file, self.config.rootpath) if file else f"{parent.nodeid}::{name}"
        self.own_markers: list[Mark] = []
        self.extra_keyword_matches: set[str] = set()
        self.stash = Stash()
        self.fixtures: dict[str, list[FixtureDef]] = {}
        self.autouse: list[str] = []
        self.finalizers: list[Finalizer] = []

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"

    @property
    def path(self) -> Path:
        return Path(self.file)

    fspath = path

    @property
    def keywords(self) -> dict[str, object]:
        found: dict[str, object] = {}
        for node in self.chain:
            found |= {node.name: True, **{each.name: each for each in node.own_markers}}
        return found

    @property
    def module(self) -> ModuleType | None:
        return next((node.obj for node in self.chain if isinstance(node.obj, ModuleType)), None)

    @property
    def cls(self) -> type | None:
        node = self.getparent(Class)
        return node.obj if node else None

    def listchain(self) -> list[Node]:
        return list(self.chain)

    def iter_parents(self) -> Iterator[Node]:
        return reversed(self.chain)

    def listnames(self) -> list[str]:
        return [node.name for node in self.chain]

    def getparent(self, cls: type[N]) -> N | None:
        return next((node for node in reversed(self.chain) if isinstance(node, cls)), None)

    def iter_markers(self, name: str | None = None) -> Iterator[Mark]:
        return (
            each for node in reversed(self.chain) for each in node.own_markers if name in (None, each.name)
        )

    def get_closest_marker(self, name: str, default: Mark | None = None) -> Mark | None:
        return next(self.iter_markers(name), default)

    def add_marker(self, marker: str | MarkDecorator, append: bool = True) -> None:
        if not isinstance(marker, str | MarkDecorator):
            raise ValueError("is not a string or pytest.mark.* Marker")
        added = as_mark(getattr(mark, marker) if isinstance(marker, str) else marker)
        self.own_markers.insert(len(self.own_markers) if append else 0, added)

    def addfinalizer(self, fin: Finalizer) -> None:
        self.finalizers.append(fin)


class Collector(Node):
    pass


class Dir(Collector):
    pass


class Package(Dir):
    pass


class Module(Collector):
    pass


class Class(Collector):
    obj: type

    def __init__(self, name: str, parent: Node, cls: type) -> None:
        super().__init__(name, parent)
        self.obj = cls
        self.own_markers = marks_of(cls)


class Function(Node):
    """One test. Its `callspec` exists only if it is parametrized, which is how conftest files tell."""

    obj: Callable[..., object]
    callspec: CallSpec

    def __init__(self, name: str, parent: Node, function: Callable[..., object], originalname: str) -> None:
        super().__init__(name, parent)
        self.obj = self.function = function
        self.originalname = originalname
        self.own_markers = marks_of(function)
        self.instance: object = None
        self.argnames: tuple[str, ...] = ()
        self.fixturenames: list[str] = []
        self.funcargs: dict[str, object] = {}
        self.user_properties: list[tuple[str, object]] = []
        self.sections: list[tuple[str, str]] = []
        self.failed_subtests = 0

    @property
    def _fixtureinfo(self) -> SimpleNamespace:
        """Private in pytest, but conftest files that run async tests themselves all read it."""
        return SimpleNamespace(argnames=self.argnames, names_closure=self.fixturenames)

    @property
    def local_names(self) -> list[str]:
        """The names of its classes, and its own."""
        return [node.name for node in self.chain if isinstance(node, Class | Function)]

    @property
    def definition_site(self) -> tuple[str, int]:
        code = code_of(self.function)
        return (code.co_filename, code.co_firstlineno) if code else (self.file, 1)

    @property
    def location(self) -> tuple[str, int, str]:
        file, line = self.definition_site
        return os.path.relpath(file, self.config.rootpath), line - 1, ".".join(self.local_names)

    def reportinfo(self) -> tuple[Path, int, str]:
        return Path(self.definition_site[0]), *self.location[1:]

    def warn(self, warning: Warning) -> None:
        warnings.warn_explicit(warning, None, self.location[0], self.definition_site[1])

    def add_report_section(self, when: str, key: str, content: str) -> None:
        if content:
            self.sections.append((f"Captured {key} {when}", content))

    def bind(self) -> None:
        """Gives a method the fresh instance of its class that it runs on."""
        if isinstance(self.parent, Class):
            self.instance = self.parent.obj()
            if self.obj is self.function:
                self.obj = getattr(self.instance, self.originalname)


class UnitTestCase(Class):
    pass


class TestCaseFunction(Function):
    def bind(self) -> None:
        assert isinstance(self.parent, Class)
        self.instance = self.parent.obj(self.originalname)
        self.obj = getattr(self.instance, self.originalname)
