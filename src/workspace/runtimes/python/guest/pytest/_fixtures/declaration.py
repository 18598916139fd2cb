"""`@pytest.fixture`."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NoReturn

from .._api.outcomes import fail
from .._api.warning_types import DOCS

# From the widest to the narrowest.
SCOPES = ("session", "package", "module", "class", "function")


def check_scope(scope: object, subject: str) -> str:
    if not isinstance(scope, str) or scope not in SCOPES:
        fail(f"{subject} got an unexpected scope value '{scope}'", pytrace=False)
    return scope


def reject_marked_fixture() -> NoReturn:
    fail(
        "Marks cannot be applied to fixtures.\n"
        f"See docs: {DOCS}/deprecations.html#applying-a-mark-to-a-fixture-function"
    )


@dataclass(frozen=True)
class FixtureOptions:
    scope: str | Callable[..., str] = "function"
    params: tuple[object, ...] | None = None
    autouse: bool = False
    ids: Iterable[object] | Callable[[object], object] | None = None
    name: str | None = None
    # The next two are set by `pytest_asyncio.fixture`.
    uses_asyncio: bool = False
    loop_scope: str | None = None

    def __call__(self, function: Callable[..., object]) -> FixtureFunction:
        if inspect.isclass(function):
            raise ValueError("class fixtures not supported (maybe in the future)")
        if isinstance(function, FixtureFunction):
            raise ValueError(
                f"@pytest.fixture is being applied more than once to the same function {function.name!r}"
            )
        if hasattr(function, "pytestmark"):
            reject_marked_fixture()
        if (self.name or function.__name__) == "request":
            fail("'request' is a reserved word for fixtures, use another name", pytrace=False)
        return FixtureFunction(function, self)


class FixtureFunction:
    def __init__(self, function: Callable[..., object], options: FixtureOptions) -> None:
        functools.update_wrapper(self, function)
        self.function = function
        self.options = options
        self.name = options.name or function.__name__

    def __repr__(self) -> str:
        return f"<pytest_fixture({self.function})>"

    def __call__(self, *args: object, **kwargs: object) -> NoReturn:
        fail(
            f'Fixture "{self.name}" called directly. Fixtures are not meant to be called directly,\n'
            "but are created automatically when test functions request them as parameters.\n"
            f"See {DOCS}/explanation/fixtures.html for more information about fixtures, and\n"
            f"{DOCS}/deprecations.html#calling-fixtures-directly",
            pytrace=False,
        )


def fixture(
    fixture_function: Callable[..., object] | None = None,
    *,
    scope: str | Callable[..., str] = "function",
    params: Iterable[object] | None = None,
    autouse: bool = False,
    ids: Iterable[object] | Callable[[object], object] | None = None,
    name: str | None = None,
) -> FixtureOptions | FixtureFunction:
    listed_ids = ids if ids is None or callable(ids) else tuple(ids)
    options = FixtureOptions(scope, None if params is None else tuple(params), autouse, listed_ids, name)
    return options if fixture_function is None else options(fixture_function)
