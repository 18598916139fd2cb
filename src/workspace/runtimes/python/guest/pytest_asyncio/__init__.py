"""The public names of pytest-asyncio. The runner itself does its work."""

from collections.abc import Callable
from dataclasses import replace

import pytest
from pytest._config.versions import PYTEST_ASYNCIO as __version__
from pytest._fixtures.declaration import FixtureFunction, FixtureOptions
from pytest._run.async_tests import is_async_test

__all__ = ["__version__", "fixture", "is_async_test"]


def fixture(
    fixture_function: Callable[..., object] | None = None, *, loop_scope: str | None = None, **options: object
) -> FixtureOptions | FixtureFunction:
    declare: Callable[..., object] = pytest.fixture
    plain = declare(**options)
    assert isinstance(plain, FixtureOptions)
    decorator = replace(plain, uses_asyncio=True, loop_scope=loop_scope)
    return decorator if fixture_function is None else decorator(fixture_function)
