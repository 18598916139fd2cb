"""Finds the tests in a module or a class."""

import inspect
import unittest
import warnings
from collections.abc import Iterator

from .._api.outcomes import fail
from .._api.warning_types import PytestCollectionWarning
from .._fixtures.declaration import FixtureFunction
from .._fixtures.lookup import add_fixtures_of, needed_fixtures
from .._fixtures.xunit import add_class_hooks, add_module_hooks, add_test_case_hooks
from .._report.source import line_of_class
from .._run.async_tests import adopt_if_async
from .nodes import Class, Function, Module, Node, TestCaseFunction, UnitTestCase, code_of, innermost
from .parametrizing import make_tests
from .patterns import matches_name


def tests_in_module(module: Module) -> list[Function]:
    add_module_hooks(module)
    add_fixtures_of(module.obj, module)
    return list(_tests_in(module)) if getattr(module.obj, "__test__", True) else []


def _members(owner: object) -> Iterator[tuple[str, object]]:
    """In the order of their definition, with what a class inherits and does not override coming first."""
    namespaces = [vars(each) for each in (owner.__mro__[:-1] if isinstance(owner, type) else [owner])]
    for depth in reversed(range(len(namespaces))):
        for name, member in list(namespaces[depth].items()):
            if not name.startswith(("__", "@")) and not any(name in nearer for nearer in namespaces[:depth]):
                yield name, member


def _opts_in(member: object) -> bool:
    try:
        return getattr(member, "__test__", False) is True
    except Exception:  # noqa: BLE001
        return False


def _tests_in(parent: Node) -> Iterator[Function]:
    config = parent.config
    own_only = isinstance(parent, Module) and not config.getini("collect_imported_tests")
    for name, member in _members(parent.obj):
        if own_only and getattr(member, "__module__", None) != getattr(parent.obj, "__name__", None):
            continue
        if isinstance(member, type):
            if inspect.isabstract(member) or not getattr(member, "__test__", True):
                continue
            if issubclass(member, unittest.TestCase):
                yield from _tests_in_test_case(UnitTestCase(name, parent, member), member)
            elif matches_name(config.words("python_classes"), name) or _opts_in(member):
                yield from _tests_in_class(Class(name, parent, member))
        elif matches_name(config.words("python_functions"), name) or _opts_in(member):
            yield from _tests_of_function(parent, name, member)


def _tests_of_function(parent: Node, name: str, member: object) -> list[Function]:
    function = getattr(member, "__func__", member)
    if not callable(function) or isinstance(function, FixtureFunction):
        return []
    if not (inspect.isfunction(function) or inspect.isfunction(innermost(function))):
        code = code_of(type(function).__call__)
        warning = PytestCollectionWarning(f"cannot collect {name!r} because it is not a function.")
        warnings.warn_explicit(warning, None, parent.file, code.co_firstlineno if code else 0)
        return []
    if not getattr(function, "__test__", True):
        return []
    if inspect.isgeneratorfunction(function):
        fail(f"'yield' keyword is allowed in fixtures, but not in tests ({name})", pytrace=False)
    tests = make_tests(parent, name, function)
    for test in tests:
        adopt_if_async(test)
    return tests


def _tests_in_class(node: Class) -> Iterator[Function]:
    for constructor in ("__init__", "__new__"):
        if getattr(node.obj, constructor) is not getattr(object, constructor):
            warning = PytestCollectionWarning(
                f"cannot collect test class {node.obj.__name__!r} because it has a {constructor} constructor "
                f"(from: {node.chain[-2].nodeid})"
            )
            warnings.warn_explicit(warning, None, *line_of_class(node.obj))
            return
    add_class_hooks(node)
    add_fixtures_of(node.obj, node)
    yield from _tests_in(node)


def _tests_in_test_case(node: UnitTestCase, case: type[unittest.TestCase]) -> Iterator[Function]:
    if not getattr(case, "__unittest_skip__", False):
        add_test_case_hooks(node, case)
    add_fixtures_of(case, node)
    names = unittest.TestLoader().getTestCaseNames(case)
    for name in names or (["runTest"] if hasattr(case, "runTest") else []):
        method = getattr(case, name)
        if getattr(method, "__test__", True) and not isinstance(method, FixtureFunction):
            test = TestCaseFunction(name, node, method, name)
            test.fixturenames = needed_fixtures(test, [])
            yield test
