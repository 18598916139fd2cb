"""Turns one test function into one test for each set of parameters."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple, cast

from .._api.marks import Mark, ParameterSet, Special, as_mark
from .._api.outcomes import PlainError, fail
from .._api.warning_types import DOCS, PytestRemovedIn10Warning, warn_in_runner
from .._fixtures.declaration import SCOPES, check_scope
from .._fixtures.lookup import definitions_in_use, needed_fixtures, required_arguments, visible_definitions
from .ids import Ids, make_ids
from .nodes import Class, Function, Node


class Parameter(NamedTuple):
    value: object
    position: int
    scope: str
    # Whether the value goes straight to the test, and not to the fixture of that name.
    direct: bool


@dataclass
class CallSpec:
    parameters: dict[str, Parameter] = field(default_factory=dict)
    id_parts: list[str] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)

    @property
    def params(self) -> dict[str, object]:
        return {name: parameter.value for name, parameter in self.parameters.items()}

    @property
    def id(self) -> str:
        return "-".join(self.id_parts)

    def getparam(self, name: str) -> object:
        return self.params[name]


def _split_names(argnames: str | Sequence[str]) -> list[str]:
    if isinstance(argnames, str):
        return [name.strip() for name in argnames.split(",") if name.strip()]
    return list(argnames)


def _names_in(parametrize: Mark) -> list[str]:
    given = parametrize.args[0] if parametrize.args else parametrize.kwargs.get("argnames", "")
    return _split_names(cast(str, given))


def _direct_names(parametrize: Mark) -> list[str]:
    indirect = parametrize.args[2] if len(parametrize.args) > 2 else parametrize.kwargs.get("indirect")
    fed = indirect if isinstance(indirect, Sequence) else _names_in(parametrize) if indirect else ()
    return [name for name in _names_in(parametrize) if name not in fed]


class Metafunc:
    def __init__(self, definition: Function) -> None:
        self.definition = definition
        self.config = definition.config
        self.function = definition.function
        self.module = definition.module
        self.cls = definition.cls
        self.fixturenames = definition.fixturenames
        self.calls: list[CallSpec] = []

    def parametrize(
        self,
        argnames: str | Sequence[str],
        argvalues: Iterable[object],
        indirect: bool | Sequence[str] = False,
        ids: Ids = None,
        scope: str | None = None,
    ) -> None:
        names = _split_names(argnames)
        sets = self._parameter_sets(names, argvalues, isinstance(argnames, str) and "," not in argnames)
        fed = (names if indirect else []) if isinstance(indirect, bool) else list(indirect)
        self._check_names(names, fed)
        if scope is None:
            # Values that only feed fixtures live as long as the shortest-lived of them.
            found = [visible_definitions(self.definition, name) for name in names] if fed == names else []
            scope = max((each[-1].scope for each in found if each), key=SCOPES.index, default="function")
        check_scope(scope, f"parametrize() call in {self.definition.name}")
        labels = make_ids(self.definition, names, sets, ids) if sets else ["NOTSET"]
        sets = sets or [ParameterSet([Special.NOTSET] * len(names), [self._mark_for_no_sets(names)], None)]
        calls = []
        for call in self.calls or [CallSpec()]:
            for position, (each, label) in enumerate(zip(sets, labels, strict=True)):
                added = {
                    name: Parameter(value, position, scope, name not in fed)
                    for name, value in zip(names, each.values, strict=True)
                }
                id_parts = call.id_parts if label is None else [*call.id_parts, label]
                calls.append(
                    CallSpec(call.parameters | added, id_parts, [*call.marks, *map(as_mark, each.marks)])
                )
        self.calls = calls

    def _parameter_sets(self, names: list[str], values: Iterable[object], single: bool) -> list[ParameterSet]:
        nodeid = self.definition.nodeid
        if isinstance(values, Iterable) and not isinstance(values, Collection):
            warn_in_runner(
                PytestRemovedIn10Warning(
                    "Passing a non-Collection iterable to parametrize is deprecated.\n"
                    f"Test: {nodeid}, argvalues type: {type(values).__name__}\n"
                    f"Please convert to a list or tuple.\nSee {DOCS}/deprecations.html#parametrize-iterators"
                )
            )
        sets = [
            value
            if isinstance(value, ParameterSet)
            else ParameterSet((value,) if single else cast(Collection[object], value), (), None)
            for value in values
        ]
        for each in sets:
            if len(each.values) != len(names):
                fail(
                    f'{nodeid}: in "parametrize" the number of names ({len(names)}):\n  {names}\n'
                    f"must be equal to the number of values ({len(each.values)}):\n  {each.values}",
                    pytrace=False,
                )
        return sets

    def _check_names(self, names: list[str], fed: list[str]) -> None:
        nodeid = self.definition.nodeid
        if "request" in names:
            fail(
                f"{nodeid}: 'request' is a reserved name and cannot be used in @pytest.mark.parametrize",
                False,
            )
        for name in fed:
            if name not in names:
                fail(f"In {nodeid}: indirect fixture '{name}' doesn't exist", pytrace=False)
        for name in names:
            if self.calls and name in self.calls[0].parameters:
                raise PlainError(f"{nodeid}: duplicate parametrization of {name!r}")
            if name in self.fixturenames:
                continue
            declared = inspect.signature(self.function).parameters.get(name)
            if declared and declared.default is not declared.empty:
                fail(f"In {nodeid}: function already takes an argument '{name}' with a default value", False)
            fail(f"In {nodeid}: function uses no {'fixture' if name in fed else 'argument'} '{name}'", False)

    def _mark_for_no_sets(self, names: list[str]) -> Mark:
        choice = self.config.text("empty_parameter_set_mark")
        if choice == "fail_at_collect":
            line = self.definition.definition_site[1]
            raise PlainError(f"Empty parameter set in '{self.definition.name}' at line {line}")
        reason = f"got empty parameter set for ({', '.join(names)})"
        if choice == "xfail":
            return Mark("xfail", (), {"reason": reason, "run": False})
        return Mark("skip", (), {"reason": reason})


def _generate(metafunc: Metafunc, marks: list[Mark], direct: list[str]) -> None:
    definition = metafunc.definition
    if hasattr(metafunc.cls, "pytest_generate_tests") and metafunc.cls:
        metafunc.cls().pytest_generate_tests(metafunc)
    if own_hook := getattr(metafunc.module, "pytest_generate_tests", None):
        own_hook(metafunc)
    marked = [name for each in marks for name in _names_in(each)]
    for name in definition.fixturenames:
        if name not in marked and name not in direct:
            varied = [each for each in definitions_in_use(definition, name) if each.params is not None]
            if varied and varied[0].params is not None:
                metafunc.parametrize(name, varied[0].params, True, varied[0].ids, varied[0].scope)

    def apply_marks() -> None:
        parametrize: Callable[..., None] = metafunc.parametrize
        for each in marks:
            parametrize(*each.args, **each.kwargs)

    metafunc.config.hooks.call("generate_tests", apply_marks, definition.file, metafunc=metafunc)


def make_tests(parent: Node, name: str, function: Callable[..., object]) -> list[Function]:
    new_test = partial(Function, parent=parent, function=function, originalname=name)
    definition = new_test(name)
    owner = parent.obj if isinstance(parent, Class) else None
    definition.argnames = required_arguments(function, owner, name)
    marks = list(definition.iter_markers("parametrize"))
    direct = [name for each in marks for name in _direct_names(each)]
    definition.fixturenames = needed_fixtures(definition, direct)
    metafunc = Metafunc(definition)
    _generate(metafunc, marks, direct)
    if not metafunc.calls:
        return [definition]
    direct = [name for name, parameter in metafunc.calls[0].parameters.items() if parameter.direct]
    # A value given directly replaces the fixture of that name, and with it whatever only that fixture needed.
    still_needed = needed_fixtures(definition, direct)
    tests = []
    for position, call in enumerate(metafunc.calls):
        call.parameters |= {name: call.parameters[name]._replace(position=position) for name in direct}
        test = new_test(f"{name}[{call.id}]" if call.id_parts else name)
        test.callspec = call
        test.own_markers += call.marks
        test.argnames, test.fixturenames = definition.argnames, list(still_needed)
        tests.append(test)
    return tests
