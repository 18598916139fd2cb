"""`request`: sets fixtures up as a test, or another fixture, asks for them."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import NoReturn, cast

from .._api.marks import MarkDecorator
from .._api.outcomes import Skipped
from .._api.warning_types import DOCS, PytestRemovedIn10Warning, warn_in_runner
from .._collect.nodes import Class, Finalizer, Function, Module, Node, Package
from .._run.async_tests import is_async, set_up_async_fixture
from . import problems
from .declaration import SCOPES, FixtureOptions
from .definition import FixtureDef, Held
from .lookup import visible_definitions

FINISHED = object()


def _scope_node(test: Function, scope: str, home: Node) -> Node:
    """The node whose end is the end of the scope. `home` is where the fixture is defined."""
    nodes: dict[str, Node | None] = {
        "function": test,
        "class": test.getparent(Class) or test,
        "module": test.getparent(Module),
        "package": home if isinstance(home, Package) else None,
    }
    return nodes.get(scope) or test.session


def parameter_value(request: FixtureRequest) -> object:
    return request.param


class FixtureRequest:
    """A test's own request. The attribute `param` exists only for a fixture that has been given one."""

    param: object

    def __init__(self, test: Function) -> None:
        self.test = test
        self.config = test.config
        self.session = test.session
        self.node: Node = test
        self.scope = "function"
        self.fixturename: str | None = None
        # The fixtures that led to this request, outermost first.
        self.askers: list[FixtureDef] = []
        # What has been set up for this test so far.
        self.active: dict[str, FixtureDef] = {}

    def __repr__(self) -> str:
        return f"<FixtureRequest for {self.test!r}>"

    def _require_scope(self, attribute: str, widest: str) -> Function:
        if SCOPES.index(self.scope) < SCOPES.index(widest):
            raise AttributeError(f"{attribute} not available in {self.scope}-scoped context")
        return self.test

    @property
    def function(self) -> object:
        return self._require_scope("function", "function").obj

    @property
    def cls(self) -> type | None:
        return self._require_scope("cls", "class").cls

    @property
    def module(self) -> object:
        return self._require_scope("module", "module").module

    @property
    def path(self) -> Path:
        return self._require_scope("path", "package").path

    fspath = path

    @property
    def instance(self) -> object:
        return self.test.instance if self.scope == "function" else None

    @property
    def keywords(self) -> dict[str, object]:
        return self.node.keywords

    @property
    def fixturenames(self) -> list[str]:
        return list(dict.fromkeys([*self.test.fixturenames, *self.active]))

    def addfinalizer(self, finalizer: Finalizer) -> None:
        (self.askers[-1] if self.askers else self.test).finalizers.append(finalizer)

    def applymarker(self, marker: str | MarkDecorator) -> None:
        self.node.add_marker(marker)

    def raiseerror(self, msg: str | None) -> NoReturn:
        raise problems.FixtureLookupError(self.test, [], str(msg), [])

    def getfixturevalue(self, argname: str) -> object:
        if argname == "request":
            return self
        return cast(Held, self._activate(argname).held).value

    def _activate(self, name: str) -> FixtureDef:
        if definition := self.active.get(name):
            self._check_scope(definition, definition.scope)
            return definition
        parameter = self.test.callspec.parameters.get(name) if hasattr(self.test, "callspec") else None
        if parameter and parameter.direct:
            definition = self._definition_for_value(name, parameter.scope)
        else:
            definition = self._next_definition(name)
        if parameter is None and definition.params is not None:
            problems.fail_on_missing_parameter(self.test, definition)
        request = SubRequest(self, definition, parameter.scope if parameter else definition.scope)
        self._check_scope(definition, request.scope)
        if parameter:
            request.param, request.param_index = parameter.value, parameter.position
        request.set_up()
        self.active[name] = definition
        return definition

    def _next_definition(self, name: str) -> FixtureDef:
        """A fixture that asks for its own name gets the one that it overrides."""
        unused = [each for each in visible_definitions(self.test, name) if each not in self.askers]
        if not unused:
            raise problems.not_found(self.test, self.askers, name)
        return unused[-1]

    def _definition_for_value(self, name: str, scope: str) -> FixtureDef:
        """A parameter acts as a fixture, so that the fixtures which depend on it follow its changes."""
        node = _scope_node(self.test, scope, self.test.getparent(Package) or self.test)
        fresh = FixtureDef(name, parameter_value, ("request",), FixtureOptions(scope), node)
        return cast(FixtureDef, node.stash.setdefault((parameter_value, name), fresh))

    def _check_scope(self, wanted: FixtureDef, scope: str) -> None:
        if SCOPES.index(scope) > SCOPES.index(self.scope):
            problems.fail_on_scope(self.askers, self.scope, wanted, scope)


class SubRequest(FixtureRequest):
    """One fixture's request."""

    def __init__(self, parent: FixtureRequest, definition: FixtureDef, scope: str) -> None:
        super().__init__(parent.test)
        self.definition = definition
        self.scope = scope
        self.node = _scope_node(self.test, scope, definition.node)
        self.fixturename = definition.argname
        self.param_index = 0
        self.askers = [*parent.askers, definition]
        self.active = parent.active

    def __repr__(self) -> str:
        return f"<SubRequest {self.fixturename!r} for {self.test!r}>"

    def set_up(self) -> None:
        definition = self.definition
        needed = {name: self._activate(name) for name in definition.argnames if name != "request"}
        parameter = getattr(self, "param", None)
        if definition.held and not definition.held.is_for(parameter):
            definition.finish()
        if definition.held is None:
            for other in needed.values():
                other.finalizers.append(definition.finish)
            arguments = {name: cast(Held, other.held).value for name, other in needed.items()}
            definition.held = self._run(parameter, arguments)
            self.node.finalizers.append(definition.finish)
        if error := definition.held.error:
            raise error.with_traceback(definition.held.traceback)

    def _run(self, parameter: object, arguments: dict[str, object]) -> Held:
        if "request" in self.definition.argnames:
            arguments["request"] = self
        if self.config.option.setupshow:
            self.addfinalizer(partial(self.session.progress.show_fixture, "TEARDOWN", self))
        try:
            return Held(parameter, self._call(self._bound_function(), arguments))
        except BaseException as error:  # noqa: BLE001
            if isinstance(error, Skipped):
                error.at_test = True
            return Held(parameter, None, error, error.__traceback__)
        finally:
            if self.config.option.setupshow:
                self.session.progress.show_fixture("SETUP", self)

    def _bound_function(self) -> Callable[..., object]:
        function, owner = self.definition.func, self.definition.owner
        if owner is None:
            return function
        if isinstance(owner, type):
            if self.scope == "class" and inspect.isfunction(function):
                warn_in_runner(
                    PytestRemovedIn10Warning(
                        "Class-scoped fixture defined as instance method is deprecated.\n"
                        "Instance attributes set in this fixture will NOT be visible to test methods,\n"
                        "as each test gets a new instance while the fixture runs only once per class.\n"
                        "Use @classmethod decorator and set attributes on cls instead.\n"
                        f"See {DOCS}/deprecations.html#class-scoped-fixture-as-instance-method"
                    )
                )
            owner = self.instance if isinstance(self.instance, owner) else owner()
        return cast(Callable[..., object], function.__get__(owner, type(owner)))

    def _call(self, function: Callable[..., object], arguments: dict[str, object]) -> object:
        if is_async(function):
            return set_up_async_fixture(self, function, arguments)
        if not inspect.isgeneratorfunction(function):
            return function(**arguments)
        steps: Iterator[object] = function(**arguments)
        value = next(steps, FINISHED)
        if value is FINISHED:
            raise ValueError(f"{self.fixturename} did not yield a value")

        def tear_down() -> None:
            if next(steps, FINISHED) is not FINISHED:
                problems.fail_on_second_yield(function)

        self.addfinalizer(tear_down)
        return value
