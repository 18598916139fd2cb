"""Which fixtures a test can see, and which of them it needs."""

import inspect
import sys
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import cast

from .._collect.nodes import Function, Node
from .declaration import SCOPES, FixtureFunction, FixtureOptions
from .definition import FixtureDef


def _injected_by_patches(function: object) -> int:
    """How many of the first arguments come from `@mock.patch` decorators."""
    patches = getattr(function, "patchings", None)
    if not patches:
        return 0
    default = sys.modules["unittest.mock"].DEFAULT
    return sum(not patch.attribute_name and patch.new is default for patch in patches)


def required_arguments(
    function: Callable[..., object], owner: object = None, name: str = ""
) -> tuple[str, ...]:
    """The parameters that ask for fixtures. `owner` is the class that has the function as `name`."""
    bound = owner is not None and not isinstance(inspect.getattr_static(owner, name, None), staticmethod)
    if type(function) is FunctionType and not {"__wrapped__", "__signature__"} & vars(function).keys():
        # The usual case, in a tenth of the time that inspect.signature takes.
        code = function.__code__
        positional = code.co_varnames[: code.co_argcount - len(function.__defaults__ or ())]
        by_keyword = code.co_varnames[code.co_argcount :][: code.co_kwonlyargcount]
        defaults = function.__kwdefaults__ or {}
        return (
            *positional[max(bound, code.co_posonlyargcount) :],
            *(n for n in by_keyword if n not in defaults),
        )
    parameters = list(inspect.signature(function).parameters.values())[bound:]
    named = (inspect.Parameter.POSITIONAL_OR_KEYWORD, inspect.Parameter.KEYWORD_ONLY)
    names = tuple(each.name for each in parameters if each.kind in named and each.default is each.empty)
    return names[_injected_by_patches(function) :]


def add_fixture(
    node: Node, name: str, function: Callable[..., object], options: FixtureOptions, owner: object = None
) -> None:
    # The function of a method may sit in a classmethod or a staticmethod.
    plain = function.__func__ if isinstance(function, classmethod | staticmethod) else function
    argnames = required_arguments(plain, None if isinstance(function, staticmethod) else owner)
    definition = FixtureDef(name, function, argnames, options, node)
    definition.owner = owner
    node.fixtures.setdefault(name, []).append(definition)
    if options.autouse:
        node.autouse.append(name)


def add_fixtures_of(holder: object, node: Node) -> None:
    is_module = isinstance(holder, ModuleType)
    members: dict[str, object] = dict(vars(holder)) if is_module else {}
    if not is_module:
        for cls in reversed((holder if isinstance(holder, type) else type(holder)).__mro__):
            members |= vars(cls)
    for attribute in sorted(members):
        member = members[attribute]
        inner = member.__func__ if isinstance(member, classmethod | staticmethod) else member
        if isinstance(inner, FixtureFunction) and type(inner) is FixtureFunction:
            rewrap = cast(Callable[[object], Callable[..., object]], type(member))
            function = inner.function if inner is member else rewrap(inner.function)
            add_fixture(
                node, inner.options.name or attribute, function, inner.options, None if is_module else holder
            )


def visible_definitions(test: Node, name: str) -> list[FixtureDef]:
    """From the outermost to the nearest, which overrides the others."""
    return [definition for node in test.chain for definition in node.fixtures.get(name, ())]


def definitions_in_use(test: Node, name: str) -> list[FixtureDef]:
    """The nearest definition, then each one that it extends by asking for its own name."""
    used = []
    for definition in reversed(visible_definitions(test, name)):
        used.append(definition)
        if name not in definition.argnames:
            break
    return used


def needed_fixtures(test: Function, given_directly: list[str]) -> list[str]:
    """In the order of their setup: wide scopes first, and within a scope autouse first."""
    scopes: dict[str, int] = {}

    def visit(name: str) -> None:
        if name in scopes:
            return
        used = [] if name in given_directly else definitions_in_use(test, name)
        scopes[name] = SCOPES.index(used[0].scope if used else "function")
        for definition in used:
            for argument in definition.argnames:
                visit(argument)

    wanted = [*test.config.words("usefixtures"), *(name for node in test.chain for name in node.autouse)]
    wanted += [str(name) for each in test.iter_markers("usefixtures") for name in each.args]
    for name in (*wanted, *test.argnames):
        visit(name)
    return sorted(scopes, key=scopes.__getitem__)
