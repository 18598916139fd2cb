"""`pytest.mark` and `pytest.param`."""

from __future__ import annotations

import enum
import inspect
import warnings
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from .._fixtures.declaration import FixtureFunction, reject_marked_fixture
from .outcomes import fail
from .warning_types import DOCS, PytestUnknownMarkWarning

if TYPE_CHECKING:
    from .._config.config import Config


class Special(enum.Enum):
    NOTSET = "NOTSET"
    HIDDEN_PARAM = "HIDDEN_PARAM"


@dataclass(frozen=True)
class Mark:
    name: str
    args: tuple[object, ...]
    kwargs: Mapping[str, object]


@dataclass
class MarkDecorator:
    mark: Mark

    @property
    def name(self) -> str:
        return self.mark.name

    @property
    def args(self) -> tuple[object, ...]:
        return self.mark.args

    @property
    def kwargs(self) -> Mapping[str, object]:
        return self.mark.kwargs

    def with_args(self, *args: object, **kwargs: object) -> MarkDecorator:
        return MarkDecorator(Mark(self.name, self.args + args, {**self.kwargs, **kwargs}))

    def __call__(self, *args: object, **kwargs: object) -> object:
        if len(args) != 1 or kwargs or not _takes_marks(args[0]):
            return self.with_args(*args, **kwargs)
        target = args[0].__func__ if isinstance(args[0], staticmethod | classmethod) else args[0]
        if isinstance(target, FixtureFunction):
            reject_marked_fixture()
        setattr(target, "pytestmark", [*_own_marks(target), self.mark])  # noqa: B010
        return args[0]


def _takes_marks(target: object) -> bool:
    named = getattr(target, "__name__", "<lambda>") != "<lambda>"
    return named and (callable(target) or isinstance(target, classmethod))


def as_mark(value: object) -> Mark:
    found = value.mark if isinstance(value, MarkDecorator) else value
    if not isinstance(found, Mark):
        raise TypeError(f"got {found!r} instead of Mark")
    return found


def _own_marks(owner: object) -> list[Mark]:
    found = vars(owner).get("pytestmark", []) if inspect.isclass(owner) else getattr(owner, "pytestmark", [])
    return [as_mark(value) for value in (found if isinstance(found, list) else [found])]


def marks_of(owner: object) -> list[Mark]:
    owners = reversed(owner.__mro__) if inspect.isclass(owner) else [owner]
    return [found for each in owners for found in _own_marks(each)]


class MarkGenerator:
    # Set while a session runs, which is when a mark can be told from a misspelling.
    _config: Config | None = None

    def __getattr__(self, name: str) -> MarkDecorator:
        if name.startswith("_"):
            raise AttributeError("Marker name must NOT start with underscore")
        config = self._config
        if config is not None and name not in config.marker_names():
            if name in ("parameterize", "parametrise", "parameterise"):
                fail(f"Unknown '{name}' mark, did you mean 'parametrize'?")
            if config.is_strict("strict_markers"):
                fail(f"{name!r} not found in `markers` configuration option", pytrace=False)
            warnings.warn(
                f"Unknown pytest.mark.{name} - is this a typo?  You can register custom marks to avoid "
                f"this warning - for details, see {DOCS}/how-to/mark.html",
                PytestUnknownMarkWarning,
                stacklevel=2,
            )
        return MarkDecorator(Mark(name, (), {}))


mark = MarkGenerator()


class ParameterSet(NamedTuple):
    values: Collection[object]
    marks: Collection[MarkDecorator | Mark]
    id: str | Special | None


def param(
    *values: object,
    marks: MarkDecorator | Collection[MarkDecorator | Mark] = (),
    id: str | Special | None = None,
) -> ParameterSet:
    if not isinstance(id, str | Special | None):
        raise TypeError(
            f"Expected id to be a string or a `pytest.HIDDEN_PARAM` sentinel, got {type(id)}: {id!r}"
        )
    listed = (marks,) if isinstance(marks, MarkDecorator) else marks
    if any(each.name == "usefixtures" for each in listed):
        raise ValueError("pytest.param cannot add pytest.mark.usefixtures")
    return ParameterSet(values, listed, id)
