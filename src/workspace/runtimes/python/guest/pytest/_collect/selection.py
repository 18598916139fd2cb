"""Applies `-k`, `-m` and `--deselect`."""

from collections.abc import Callable
from functools import partial

from .._api.outcomes import UsageError
from .._config.config import Config
from .expression import parse_expression
from .nodes import Function


def _has_keyword(test: Function, word: str, arguments: dict[str, object]) -> bool:
    if arguments:
        raise UsageError("Keyword expressions do not support call parameters.")
    # The first two nodes are the session and the root folder, whose names would match every test.
    names = [name for node in test.chain[2:] for name in (node.name, *node.extra_keyword_matches)]
    names += [*getattr(test.function, "__dict__", ()), *(each.name for each in test.iter_markers())]
    return any(word.lower() in name.lower() for name in names)


def _has_mark(test: Function, name: str, arguments: dict[str, object]) -> bool:
    return any(
        all(key in each.kwargs and each.kwargs[key] == value for key, value in arguments.items())
        for each in test.iter_markers(name)
    )


def keep_only(tests: list[Function], wanted: Callable[[Function], bool], config: Config) -> None:
    kept: list[Function] = []
    dropped: list[Function] = []
    for test in tests:
        (kept if wanted(test) else dropped).append(test)
    if dropped:
        config.hook.pytest_deselected(dropped)
        tests[:] = kept


def select(tests: list[Function], config: Config) -> None:
    option = config.option
    if option.keyword.strip():
        by_name = parse_expression("-k", option.keyword.lstrip())
        keep_only(tests, lambda test: by_name(partial(_has_keyword, test)), config)
    if option.markexpr.strip():
        by_mark = parse_expression("-m", option.markexpr)
        keep_only(tests, lambda test: by_mark(partial(_has_mark, test)), config)
    if option.deselect:
        keep_only(tests, lambda test: not test.nodeid.startswith(tuple(option.deselect)), config)
