"""Brings together the tests that share a parameter of a wide-scoped fixture, so that it is set up less often."""

from .._fixtures.declaration import SCOPES
from .nodes import Function

Key = tuple[object, ...]


def _keys(test: Function, scope: str) -> list[Key]:
    if not hasattr(test, "callspec"):
        return []
    owner = {"package": test.file.rpartition("/")[0], "module": test.file, "class": (test.file, test.cls)}
    parameters = test.callspec.parameters.items()
    return [(name, each.position, owner.get(scope)) for name, each in parameters if each.scope == scope]


def group_by_parameters(tests: list[Function], scopes: tuple[str, ...] = SCOPES[:-1]) -> list[Function]:
    if not scopes or len(tests) < 3:
        return tests
    keys = {test: _keys(test, scopes[0]) for test in tests}
    if not any(keys.values()):
        return group_by_parameters(tests, scopes[1:])
    ordered: list[Function] = []
    settled: list[Function] = []
    gathered: set[Key] = set()
    waiting = list(tests)
    while waiting:
        fresh = [key for key in keys[waiting[0]] if key not in gathered]
        if not fresh:
            settled.append(waiting.pop(0))
            continue
        ordered += group_by_parameters(settled, scopes[1:])
        settled = []
        gathered.add(fresh[-1])
        sharing = [test for test in waiting if fresh[-1] in keys[test]]
        waiting = sharing + [test for test in waiting if fresh[-1] not in keys[test]]
    return ordered + group_by_parameters(settled, scopes[1:])
