"""Reads the marks `skip`, `skipif` and `xfail`."""

import os
import platform
import sys
import traceback
from typing import NamedTuple, cast

from .._api.exception_info import Kinds
from .._api.marks import Mark
from .._api.outcomes import Skipped, fail
from .._api.raises import RaisesExc
from .._api.raises_group import RaisesGroup
from .._collect.nodes import Function


class ExpectedFailure(NamedTuple):
    reason: str
    run: bool
    strict: bool
    raises: Kinds | RaisesExc | RaisesGroup | None

    def covers(self, error: BaseException) -> bool:
        if isinstance(self.raises, RaisesExc | RaisesGroup):
            return self.raises.matches(error)
        return self.raises is None or isinstance(error, self.raises)


def _holds(test: Function, mark: Mark, condition: object) -> bool:
    if not isinstance(condition, str):
        if "reason" not in mark.kwargs:
            fail(
                f"Error evaluating {mark.name!r}: you need to specify reason=STRING when using booleans as conditions.",
                pytrace=False,
            )
        return bool(condition)
    names = {"os": os, "sys": sys, "platform": platform, "config": test.config}
    try:
        return bool(eval(condition, names | getattr(test.function, "__globals__", {})))
    except Exception as error:  # noqa: BLE001
        problem = "".join(traceback.format_exception_only(error))
    fail(f"Error evaluating {mark.name!r} condition\n    {condition}\n{problem}", pytrace=False)


def _reason_if_it_applies(test: Function, mark: Mark) -> str | None:
    conditions = (mark.kwargs["condition"],) if "condition" in mark.kwargs else mark.args
    if not conditions:
        return str(mark.kwargs.get("reason", ""))
    for condition in conditions:
        if _holds(test, mark, condition):
            return str(mark.kwargs.get("reason", f"condition: {condition}"))
    return None


def _unconditional(reason: str = "unconditional skip") -> str:
    return reason


def skip_if_marked(test: Function) -> None:
    reasons = (_reason_if_it_applies(test, mark) for mark in test.iter_markers("skipif"))
    reason = next((reason for reason in reasons if reason is not None), None)
    if reason is None and (mark := test.get_closest_marker("skip")):
        try:
            reason = _unconditional(*cast(tuple[str, ...], mark.args), **cast(dict[str, str], mark.kwargs))
        except TypeError as error:
            problem = str(error).replace("_unconditional", "Skip.__init__")
            raise TypeError(f"{problem} - maybe you meant pytest.mark.skipif?") from None
    if reason is not None:
        skipped = Skipped(str(reason))
        skipped.at_test = True
        raise skipped


def expected_failure(test: Function) -> ExpectedFailure | None:
    if test.config.option.runxfail:
        return None
    for mark in test.iter_markers("xfail"):
        if (reason := _reason_if_it_applies(test, mark)) is not None:
            strict = bool(mark.kwargs.get("strict", test.config.is_strict("strict_xfail")))
            raises = cast(Kinds | None, mark.kwargs.get("raises"))
            return ExpectedFailure(reason, bool(mark.kwargs.get("run", True)), strict, raises)
    return None
