"""`FixtureDef`: a fixture as one session sees it, with the value that it holds for now."""

from __future__ import annotations

from collections.abc import Callable
from types import TracebackType
from typing import TYPE_CHECKING, NamedTuple

from .._api.outcomes import Exit, OutcomeException
from .declaration import FixtureOptions, check_scope

if TYPE_CHECKING:
    from .._collect.nodes import Finalizer, Node


def run_finalizers(finalizers: list[Finalizer], subject: object) -> None:
    """Runs every one of them, last first, whatever the others raise."""
    errors: list[BaseException] = []
    while finalizers:
        try:
            finalizers.pop()()
        except Exit:
            raise
        except (Exception, OutcomeException, SystemExit) as error:  # noqa: BLE001
            errors.insert(0, error)
    if len(errors) > 1:
        raise BaseExceptionGroup(f"errors while tearing down {subject}", errors)
    if errors:
        raise errors[0]


class Held(NamedTuple):
    """What a fixture gave or raised, for one value of its parameter."""

    parameter: object
    value: object = None
    error: BaseException | None = None
    traceback: TracebackType | None = None

    def is_for(self, parameter: object) -> bool:
        try:
            return self.parameter is parameter or bool(self.parameter == parameter)
        except (ValueError, RuntimeError):
            return False


class FixtureDef:
    def __init__(
        self,
        name: str,
        function: Callable[..., object],
        argnames: tuple[str, ...],
        options: FixtureOptions,
        node: Node,
    ) -> None:
        self.argname = name
        self.func = function
        self.argnames = argnames
        self.options = options
        self.params = options.params
        self.ids = options.ids
        self.node = node
        scope = (
            options.scope(fixture_name=name, config=node.config) if callable(options.scope) else options.scope
        )
        self.scope = check_scope(scope, f"Fixture '{getattr(function, '__name__', name)}' from {node.nodeid}")
        # The class or plugin object that has the function as a method.
        self.owner: object = None
        self.held: Held | None = None
        self.finalizers: list[Finalizer] = []

    def __repr__(self) -> str:
        return f"<FixtureDef argname={self.argname!r} scope={self.scope!r} baseid={self.node.nodeid!r}>"

    def finish(self) -> None:
        try:
            run_finalizers(self.finalizers, f'fixture "{self.argname}" of {self.node}')
        finally:
            self.held = None
