"""Turns `setup_method`, `setUpClass` and their like into autouse fixtures."""

import inspect
import unittest
from collections.abc import Callable, Iterator
from types import ModuleType
from typing import cast

from .._collect.nodes import Class, Module, Node, Package
from .declaration import FixtureFunction, FixtureOptions
from .lookup import add_fixture
from .request import FixtureRequest

MODULE_NAMES = ("setUpModule setup_module", "tearDownModule teardown_module")


def _find(owner: object, names: str) -> Callable[..., object] | None:
    found = (getattr(owner, name, None) for name in names.split())
    return next((each for each in found if callable(each) and not isinstance(each, FixtureFunction)), None)


def _call(function: Callable[..., object] | None, argument: object) -> None:
    """These functions may leave their argument out."""
    if function is not None:
        takes_one = function.__code__.co_argcount > inspect.ismethod(function)
        function(*([argument] if takes_one else []))


def _add_pair(
    node: Node,
    scope: str,
    names: tuple[str, str],
    subjects: Callable[[FixtureRequest], tuple[object, object] | None],
    owner: object,
) -> None:
    """`subjects` gives the object that has the functions and the argument for them, or None to skip them."""
    if not any(_find(owner, each) for each in names):
        return

    def around(request: FixtureRequest) -> Iterator[None]:
        holder, argument = subjects(request) or (None, None)
        _call(_find(holder, names[0]), argument)
        yield
        _call(_find(holder, names[1]), argument)

    label = getattr(owner, "__qualname__", getattr(owner, "__name__", ""))
    add_fixture(node, f"_xunit_setup_{scope}_fixture_{label}", around, FixtureOptions(scope, autouse=True))


def add_package_hooks(node: Package, package: ModuleType) -> None:
    node.obj = package.__name__
    _add_pair(node, "package", MODULE_NAMES, lambda _: (package, package), package)


def add_module_hooks(node: Module) -> None:
    module = node.obj
    _add_pair(node, "module", MODULE_NAMES, lambda _: (module, module), module)
    _add_pair(
        node,
        "function",
        ("setup_function", "teardown_function"),
        lambda request: (module, request.function) if request.instance is None else None,
        module,
    )


def _add_class_pair(node: Class) -> None:
    _add_pair(node, "class", ("setup_class", "teardown_class"), lambda _: (node.obj, node.obj), node.obj)


def _add_method_pair(node: Class) -> None:
    names = ("setup_method", "teardown_method")
    _add_pair(node, "function", names, lambda request: (request.instance, request.function), node.obj)


def add_class_hooks(node: Class) -> None:
    _add_class_pair(node)
    _add_method_pair(node)


def add_test_case_hooks(node: Class, case: type[unittest.TestCase]) -> None:
    def clean_up() -> None:
        case.doClassCleanups()
        errors = [cast(Exception, info[1]) for info in getattr(case, "tearDown_exceptions", [])]
        if errors:
            raise errors[0] if len(errors) == 1 else ExceptionGroup("Unittest class cleanup errors", errors)

    def around() -> Iterator[None]:
        try:
            case.setUpClass()
            yield
            case.tearDownClass()
        finally:
            clean_up()

    _add_method_pair(node)
    add_fixture(
        node,
        f"_unittest_setUpClass_fixture_{case.__qualname__}",
        around,
        FixtureOptions("class", autouse=True),
    )
    _add_class_pair(node)
