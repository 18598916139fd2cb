"""The wording of what can go wrong in finding and running a fixture."""

import inspect
from collections.abc import Callable
from typing import NoReturn

from .._api.outcomes import PlainError, fail
from .._api.refusals import not_simulated
from .._collect.nodes import Function, code_of
from .._report.source import function_lines
from .definition import FixtureDef

UNSUPPORTED = {
    **dict.fromkeys(("record_xml_attribute", "pytester", "testdir"), "pytest"),
    **dict.fromkeys(("unused_udp_port", "unused_udp_port_factory"), "pytest-asyncio"),
    **dict.fromkeys(("unused_tcp_port", "unused_tcp_port_factory"), "pytest-asyncio"),
    **dict.fromkeys(("mocker", "class_mocker", "module_mocker", "session_mocker"), "pytest-mock"),
    "benchmark": "pytest-benchmark",
    "freezer": "pytest-freezer",
    "httpx_mock": "pytest-httpx",
    "requests_mock": "requests-mock",
    "anyio_backend": "anyio",
    "worker_id": "pytest-xdist",
}


class FixtureLookupError(PlainError, LookupError):
    def __init__(self, test: Function, askers: list[FixtureDef], problem: str, hints: list[str]) -> None:
        lines = []
        place = test.file
        for function in (test.function, *(asker.func for asker in askers)):
            code = code_of(function)
            if code and (source := function_lines(code)):
                place = f"{code.co_filename}:{code.co_firstlineno}"
                lines.append(f"file {code.co_filename}, line {code.co_firstlineno}")
                end = next((n for n, line in enumerate(source, 1) if line.lstrip().startswith("def")), None)
                lines += [f"  {line}" for line in source[:end]]
        lines += [f"E       {problem}", *(f">       {hint}" for hint in hints), "", place]
        super().__init__("\n".join(lines), problem)


def not_found(test: Function, askers: list[FixtureDef], name: str) -> FixtureLookupError:
    available = sorted({known for node in test.chain for known in node.fixtures})
    if name in available:
        problem = f"recursive dependency involving fixture '{name}' detected"
    elif name in UNSUPPORTED:
        problem = f"fixture '{name}' not found: {not_simulated(f'{name} ({UNSUPPORTED[name]})')}"
    else:
        problem = f"fixture '{name}' not found"
    hints = [
        f"available fixtures: {', '.join(available)}",
        "use 'pytest --fixtures [testpath]' for help on them.",
    ]
    return FixtureLookupError(test, askers, problem, hints)


def _place(definition: FixtureDef) -> str:
    code = code_of(definition.func)
    if code is None:
        return definition.argname
    return f"{definition.node.config.shown_path(code.co_filename)}:{code.co_firstlineno}"


def _signature(definition: FixtureDef) -> str:
    function = getattr(definition.func, "__func__", definition.func)
    if function.__module__.startswith("pytest."):
        return f"built in:  def {definition.argname}"
    return f"{_place(definition)}:  def {function.__name__}{inspect.signature(function)}"


def fail_on_scope(askers: list[FixtureDef], asking_scope: str, wanted: FixtureDef, scope: str) -> NoReturn:
    stack = "\n".join(map(_signature, askers))
    fail(
        f"ScopeMismatch: You tried to access the {scope} scoped fixture {wanted.argname} with a {asking_scope} "
        f"scoped request object. Requesting fixture stack:\n{stack}\nRequested fixture:\n{_signature(wanted)}",
        pytrace=False,
    )


def fail_on_missing_parameter(test: Function, wanted: FixtureDef) -> NoReturn:
    fail(
        f"The requested fixture has no parameter defined for test:\n    {test.nodeid}\n\n"
        f"Requested fixture '{wanted.argname}' defined in:\n{_place(wanted)}\n\n"
        f"Requested here:\n{test.location[0]}:{test.definition_site[1]}",
        pytrace=False,
    )


def fail_on_second_yield(function: Callable[..., object]) -> NoReturn:
    code = code_of(function)
    source = [f"    {line}" for line in function_lines(code)] if code else []
    place = [f"{code.co_filename}:{code.co_firstlineno}"] if code else []
    fail("\n".join(["fixture function has more than one 'yield':", "", *source, *place]), pytrace=False)
