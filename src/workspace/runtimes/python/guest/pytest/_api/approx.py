"""`pytest.approx`."""

from __future__ import annotations

import cmath
import math
import pprint
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal
from numbers import Complex
from typing import cast


@dataclass(frozen=True)
class Tolerances:
    # Typed as floats, though a Decimal or a timedelta goes through the same arithmetic.
    relative: float | None
    absolute: float | None
    nan_ok: bool


def _is_number(value: object) -> bool:
    return isinstance(value, Complex | Decimal) and not isinstance(value, bool)


class Approx:
    def __init__(self, expected: object, tolerances: Tolerances) -> None:
        self.expected = expected
        self._tolerances = tolerances

    def __bool__(self) -> bool:
        raise AssertionError(
            "approx() is not supported in a boolean context.\nDid you mean: `assert a == approx(b)`?"
        )

    def explain(self, actual: object) -> list[str]:
        return ["comparison failed", f"Obtained: {actual}", f"Expected: {self}"]


class ApproxScalar(Approx):
    @property
    def tolerance(self) -> float:
        relative, absolute = self._tolerances.relative, self._tolerances.absolute
        number = Decimal if isinstance(self.expected, Decimal) else float
        if absolute is None:
            absolute = cast(float, number("1e-12"))
        elif relative is None:
            return self._valid("absolute", absolute)
        scale = cast(float, number("1e-6")) if relative is None else relative
        size = abs(cast(float, self.expected))
        return max(self._valid("absolute", absolute), self._valid("relative", scale * size))

    @staticmethod
    def _valid(kind: str, tolerance: float) -> float:
        if tolerance < 0:
            raise ValueError(f"{kind} tolerance can't be negative: {tolerance}")
        if math.isnan(tolerance):
            raise ValueError(f"{kind} tolerance can't be NaN.")
        return tolerance

    def __eq__(self, actual: object) -> bool:
        if isinstance(self.expected, bool) and not isinstance(actual, bool):
            return False
        if actual == self.expected:
            return True
        if not _is_number(self.expected) or not isinstance(actual, Complex | Decimal):
            return False
        expected, obtained = cast(float, self.expected), cast(float, actual)
        if cmath.isnan(expected):
            return self._tolerances.nan_ok and cmath.isnan(obtained)
        return not cmath.isinf(expected) and abs(expected - obtained) <= self.tolerance

    def __repr__(self) -> str:
        if not _is_number(self.expected) or cmath.isinf(cast(float, self.expected)):
            return str(self.expected)
        if isinstance(self.expected, Decimal):
            given = self._tolerances.relative or self._tolerances.absolute
            return f"{self.expected} ± {'???' if given is None else format(given, '.1e')}"
        try:
            tolerance = float(self.tolerance)
        except ValueError:
            return f"{self.expected} ± ???"
        shown = format(tolerance, "n" if 1e-3 <= tolerance < 1e3 else ".1e")
        angle = " ∠ ±180°" if isinstance(self.expected, complex) and self.expected.imag else ""
        return f"{self.expected} ± {shown}{angle}"


class ApproxTime(Approx):
    def __init__(self, expected: datetime | timedelta, tolerances: Tolerances) -> None:
        super().__init__(expected, tolerances)
        limits = [] if tolerances.absolute is None else [cast(object, tolerances.absolute)]
        if tolerances.relative is not None:
            if isinstance(expected, datetime):
                raise TypeError(
                    "pytest.approx() does not support relative tolerance for datetime comparisons."
                )
            limits.append(abs(expected) * tolerances.relative)
        spans = [limit for limit in limits if isinstance(limit, timedelta)]
        if not limits or spans != limits:
            raise TypeError(
                "pytest.approx() requires an explicit tolerance for datetime/timedelta comparisons: "
                "e.g. approx(expected, abs=timedelta(seconds=1))"
            )
        self.tolerance = max(spans)

    def _distance(self, actual: object) -> timedelta | None:
        try:
            return abs(cast(timedelta, self.expected) - cast(timedelta, actual))
        except TypeError:
            return None

    def __eq__(self, actual: object) -> bool:
        distance = self._distance(actual)
        return isinstance(distance, timedelta) and distance <= self.tolerance

    def __repr__(self) -> str:
        return f"{self.expected} ± {self.tolerance}"

    def explain(self, actual: object) -> list[str]:
        return [
            *super().explain(actual),
            f"Absolute difference: {self._distance(actual) or 'N/A'}",
            f"Tolerance: {self.tolerance}",
        ]


def _scalar(expected: object, tolerances: Tolerances) -> Approx:
    if isinstance(expected, datetime | timedelta):
        return ApproxTime(expected, tolerances)
    return ApproxScalar(expected, tolerances)


def _mismatch_table(rows: list[tuple[object, object, Approx]], relative_to_expected: bool) -> list[str]:
    wrong = [(key, actual, near) for key, actual, near in rows if near != actual]
    absolute = relative = -math.inf
    for _, actual, near in wrong:
        if _is_number(actual) and _is_number(near.expected):
            obtained, expected = cast(float, actual), cast(float, near.expected)
            base = expected if relative_to_expected else obtained
            absolute = max(absolute, abs(expected - obtained))
            relative = max(relative, abs((expected - obtained) / base) if base else math.inf)
    table = [("Index", "Obtained", "Expected"), *(tuple(map(str, row)) for row in wrong)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    return [
        f"comparison failed. Mismatched elements: {len(wrong)} / {len(rows)}:",
        f"Max absolute difference: {absolute}",
        f"Max relative difference: {relative}",
        *(" | ".join(map(str.ljust, row, widths)) for row in table),
    ]


class ApproxSequence(Approx):
    def __init__(self, expected: Sequence[object], tolerances: Tolerances) -> None:
        super().__init__(expected, tolerances)
        for index, value in enumerate(expected):
            if isinstance(value, type(expected)):
                raise TypeError(
                    f"pytest.approx() does not support nested data structures: {value!r} at index {index}\n"
                    f"  full sequence: {pprint.pformat(expected)}"
                )
        self._members = [_scalar(value, tolerances) for value in expected]

    def __eq__(self, actual: object) -> bool:
        if not isinstance(actual, Collection) or len(actual) != len(self._members):
            return False
        return all(value == near for value, near in zip(actual, self._members, strict=True))

    def __repr__(self) -> str:
        return f"approx({tuple(self._members) if type(self.expected) is tuple else self._members})"

    def explain(self, actual: object) -> list[str]:
        if not isinstance(actual, Collection):
            return super().explain(actual)
        if len(actual) != len(self._members):
            return [
                "Impossible to compare lists with different sizes.",
                f"Lengths: {len(self._members)} and {len(actual)}",
            ]
        return _mismatch_table(list(zip(range(len(actual)), actual, self._members, strict=True)), False)


class ApproxMapping(Approx):
    def __init__(self, expected: Mapping[object, object], tolerances: Tolerances) -> None:
        super().__init__(expected, tolerances)
        for key, value in expected.items():
            if isinstance(value, type(expected)):
                raise TypeError(
                    f"pytest.approx() does not support nested dictionaries: key={key!r} value={value!r}\n"
                    f"  full mapping={pprint.pformat(expected)}"
                )
        self._members = {key: _scalar(value, tolerances) for key, value in expected.items()}

    def __eq__(self, actual: object) -> bool:
        if not isinstance(actual, Mapping) or set(actual) != set(self._members):
            return False
        return all(actual[key] == near for key, near in self._members.items())

    def __repr__(self) -> str:
        return f"approx({self._members})"

    def explain(self, actual: object) -> list[str]:
        if not isinstance(actual, Mapping):
            return super().explain(actual)
        if len(actual) != len(self._members):
            return [
                "Impossible to compare mappings with different sizes.",
                f"Lengths: {len(self._members)} and {len(actual)}",
            ]
        if set(actual) != set(self._members):
            return [
                "comparison failed.",
                f"Mappings has different keys: expected {self._members.keys()} but got {actual.keys()}",
            ]
        return _mismatch_table([(key, actual[key], near) for key, near in self._members.items()], True)


def approx(
    expected: object, rel: float | None = None, abs: float | None = None, nan_ok: bool = False
) -> Approx:
    tolerances = Tolerances(rel, abs, nan_ok)
    if isinstance(expected, Mapping):
        return ApproxMapping(expected, tolerances)
    if isinstance(expected, str | bytes) or not isinstance(expected, Collection):
        return _scalar(expected, tolerances)
    if not hasattr(expected, "__getitem__"):
        raise TypeError(f"pytest.approx() only supports ordered sequences, but got: {expected!r}")
    return ApproxSequence(cast(Sequence[object], expected), tolerances)
