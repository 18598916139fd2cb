"""Runs async tests and fixtures as pytest-asyncio does, with one event loop for each scope."""

from __future__ import annotations

import asyncio
import contextvars
import inspect
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from functools import partial
from typing import TYPE_CHECKING, cast

from .._api.marks import Mark
from .._api.outcomes import UsageError, fail
from .._api.refusals import refuse
from .._api.warning_types import DOCS, PytestCollectionWarning, PytestWarning
from .._fixtures.declaration import SCOPES, FixtureOptions
from .._fixtures.lookup import add_fixture

if TYPE_CHECKING:
    from .._collect.nodes import Function, Node
    from .._config.config import Config
    from .._fixtures.request import FixtureRequest, SubRequest

Awaitable = Coroutine[object, object, object]
FINISHED = object()


def is_async(function: object) -> bool:
    return inspect.iscoroutinefunction(function) or inspect.isasyncgenfunction(function)


def is_async_test(item: Function) -> bool:
    return item.config.runs_asyncio and is_async(item.function) and bool(item.get_closest_marker("asyncio"))


def _is_auto(config: Config) -> bool:
    mode = config.text("asyncio_mode")
    if mode not in ("auto", "strict"):
        raise UsageError(f"{mode!r} is not a valid asyncio_mode. Valid modes: auto, strict.")
    return config.runs_asyncio and mode == "auto"


def _is_debug(config: Config) -> bool:
    return bool(config.option.asyncio_debug or config.getini("asyncio_debug"))


def header_line(config: Config) -> str:
    return (
        f"asyncio: mode=Mode.{config.text('asyncio_mode').upper()}, debug={_is_debug(config)}, "
        f"asyncio_default_fixture_loop_scope={config.text('asyncio_default_fixture_loop_scope') or None}, "
        f"asyncio_default_test_loop_scope={config.text('asyncio_default_test_loop_scope')}"
    )


def _event_loop_policy() -> asyncio.AbstractEventLoopPolicy:
    """The policy that makes the event loops."""
    return asyncio.get_event_loop_policy()


def _scoped_runner(
    event_loop_policy: asyncio.AbstractEventLoopPolicy, request: FixtureRequest
) -> Iterator[asyncio.Runner]:
    outer_policy = asyncio.get_event_loop_policy()
    asyncio.set_event_loop_policy(event_loop_policy)
    runner = asyncio.Runner(debug=_is_debug(request.config))
    loop = runner.get_loop()
    yield runner
    if not loop.is_closed():
        runner.close()
    asyncio.set_event_loop_policy(outer_policy)


def add_loop_fixtures(session: Node) -> None:
    for key in ("asyncio_default_fixture_loop_scope", "asyncio_default_test_loop_scope"):
        if (scope := session.config.text(key)) not in ("", *SCOPES):
            raise UsageError(
                f"{scope!r} is not a valid {key}. Valid scopes are: {', '.join(reversed(SCOPES))}."
            )
    add_fixture(session, "event_loop_policy", _event_loop_policy, FixtureOptions("session", autouse=True))
    for scope in SCOPES:
        add_fixture(session, f"_{scope}_scoped_runner", _scoped_runner, FixtureOptions(scope))


def _runner(request: FixtureRequest, scope: object) -> asyncio.Runner:
    return cast(asyncio.Runner, request.getfixturevalue(f"_{scope}_scoped_runner"))


def adopt_if_async(test: Function) -> None:
    if _is_auto(test.config) and is_async(test.function) and not test.get_closest_marker("asyncio"):
        test.own_markers.append(Mark("asyncio", (), {}))
    if inspect.isasyncgenfunction(test.function) and is_async_test(test):
        reason = f"Tests based on asynchronous generators are not supported. {test.name} will be ignored."
        test.warn(PytestCollectionWarning(reason))
        test.own_markers.append(Mark("xfail", (), {"run": False, "reason": reason}))


def runner_for_test(request: FixtureRequest) -> asyncio.Runner | None:
    """The loop that the test runs in, if it is one that we run."""
    test = request.test
    mark = test.get_closest_marker("asyncio")
    if mark is None or not test.config.runs_asyncio:
        return None
    if not is_async(test.function):
        test.warn(
            PytestWarning(
                f"The test {test} is marked with '@pytest.mark.asyncio' but it is not an async function. Please "
                "remove the asyncio mark. If the test is not marked explicitly, check for global marks applied "
                "via 'pytestmark'."
            )
        )
        return None
    if "loop_factories" in mark.kwargs:
        refuse("pytest.mark.asyncio(loop_factories=...)")
    if mark.args or mark.kwargs.keys() - {"loop_scope", "scope"}:
        raise ValueError("mark.asyncio accepts only keyword arguments 'loop_scope' and 'loop_factories'.")
    scope = mark.kwargs.get("loop_scope") or mark.kwargs.get("scope")
    return _runner(request, scope or test.config.text("asyncio_default_test_loop_scope"))


def run_async_test(runner: asyncio.Runner, coroutine: object) -> None:
    runner.run(cast(Awaitable, coroutine), context=contextvars.copy_context())


def set_up_async_fixture(
    request: SubRequest, function: Callable[..., object], arguments: dict[str, object]
) -> object:
    config, options = request.config, request.definition.options
    if not (config.runs_asyncio and (options.uses_asyncio or _is_auto(config))):
        fail(
            f"{request.test.name!r} requested an async fixture {request.fixturename!r}"
            f"{' with autouse=True' if options.autouse else ''}, with no plugin or hook that handled it. "
            "This is an error, as pytest does not natively support it.\n"
            f"See: {DOCS}/deprecations.html#sync-test-depending-on-async-fixture",
            pytrace=False,
        )
    runner = _runner(
        request, options.loop_scope or config.text("asyncio_default_fixture_loop_scope") or request.scope
    )
    context = contextvars.copy_context()
    if inspect.iscoroutinefunction(function):
        value = runner.run(function(**arguments), context=context)
        _adopt_variables(context, request)
        return value
    steps = cast(AsyncIterator[object], function(**arguments))

    async def advance() -> object:
        return await anext(steps, FINISHED)

    def tear_down() -> None:
        if runner.run(advance(), context=context) is not FINISHED:
            raise ValueError("Async generator fixture didn't stop.Yield only once.")

    value = runner.run(advance(), context=context)
    if value is FINISHED:
        raise ValueError(f"{request.fixturename} did not yield a value")
    _adopt_variables(context, request)
    request.addfinalizer(tear_down)
    return value


def _adopt_variables(context: contextvars.Context, request: SubRequest) -> None:
    """A fixture runs as a task of its own, but the test should see the context variables that it set."""
    for variable, value in context.items():
        if variable.get(FINISHED) is not value:
            request.addfinalizer(partial(variable.reset, variable.set(value)))
