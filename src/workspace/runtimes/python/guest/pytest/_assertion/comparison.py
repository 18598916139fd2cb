"""Explains a failed comparison of two strings, sequences, sets, mappings or records."""

import dataclasses
import pprint
from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet

from .._api.approx import Approx
from .layout import lay_out
from .reprs import safe_repr
from .text_diff import diff_lines, diff_text


def _extra_in_set(side: str, items: AbstractSet[object]) -> list[str]:
    return [f"Extra items in the {side} set:", *map(safe_repr, items)] if items else []


def _compare_sets(operator: str, left: AbstractSet[object], right: AbstractSet[object]) -> list[str]:
    if operator in ("!=", "<", ">") and left == right:
        return ["Both sets are equal"]
    return [
        *(_extra_in_set("left", left - right) if operator in ("==", "<=", "<") else []),
        *(_extra_in_set("right", right - left) if operator in ("==", ">=", ">") else []),
    ]


def _compare_sequences(left: Sequence[object], right: Sequence[object]) -> list[str]:
    binary = isinstance(left, bytes) and isinstance(right, bytes)
    shared = min(len(left), len(right))
    lines = []
    index = next((index for index in range(shared) if left[index] != right[index]), None)
    if index is not None:
        ours, theirs = (side[index : index + 1] if binary else side[index] for side in (left, right))
        lines.append(f"At index {index} diff: {ours!r} != {theirs!r}")
    if len(left) != len(right) and not binary:
        name, longer = ("Left", left) if len(left) > shared else ("Right", right)
        extra = len(longer) - shared
        amount = "one more item" if extra == 1 else f"{extra} more items, first extra item"
        lines.append(f"{name} contains {amount}: {safe_repr(longer[shared])}")
    return lines


def _field_names(left: object, right: object) -> list[str] | None:
    if type(left) is not type(right):
        return None
    if dataclasses.is_dataclass(left) and not isinstance(left, type):
        # A hand-written __eq__ may not compare the fields at all.
        code = getattr(type(left).__eq__, "__code__", None)
        if code is None or code.co_filename == "<string>":
            return [field.name for field in dataclasses.fields(left) if field.compare]
    if isinstance(left, tuple) and hasattr(left, "_fields"):
        return list(left._fields)
    return None


@dataclasses.dataclass(frozen=True)
class Comparer:
    verbosity: int
    on_ci: bool

    def explain(self, operator: str, left: object, right: object) -> list[str]:
        """A summary and the details under it, or nothing if there is no more to say than the two values."""
        try:
            details = self._details(operator, left, right)
        except Exception as error:  # noqa: BLE001
            details = [
                f"(pytest_assertion plugin: representation of details failed: {safe_repr(error)}.",
                " Probably an object has a faulty __repr__.)",
            ]
        if not details:
            return []
        size = None if self.verbosity > 1 else (63 - len(operator)) // 2
        summary = f"{safe_repr(left, size)} {operator} {safe_repr(right, size)}"
        return [summary, *([""] if details[0] else []), *details]

    def _details(self, operator: str, left: object, right: object) -> list[str]:
        if operator == "==":
            return self._unequal(left, right)
        if operator == "not in" and isinstance(left, str) and isinstance(right, str):
            changes = diff_text(right, right.replace(left, "", 1), self.verbosity)
            kept = [line for line in changes if not line.startswith(("Skipping", "- "))]
            marked = [f"  {line[2:]}" if line.startswith("+ ") else line for line in kept]
            return [f"{safe_repr(left, 42)} is contained here:", *marked]
        if isinstance(left, set | frozenset) and isinstance(right, set | frozenset):
            return _compare_sets(operator, left, right)
        return []

    def _unequal(self, left: object, right: object) -> list[str]:
        if isinstance(left, str) and isinstance(right, str):
            return diff_text(left, right, self.verbosity)
        if isinstance(right, Approx):
            return right.explain(left)
        if isinstance(left, Approx):
            return left.explain(right)
        has_text = isinstance(left, str) or isinstance(right, str)
        lines = []
        if (names := _field_names(left, right)) is not None:
            lines = self._compare_fields(names, left, right)
        elif isinstance(left, Sequence) and isinstance(right, Sequence) and not has_text:
            lines = _compare_sequences(left, right)
        elif isinstance(left, set | frozenset) and isinstance(right, set | frozenset):
            lines = _compare_sets("==", left, right)
        elif isinstance(left, Mapping) and isinstance(right, Mapping):
            lines = self._compare_mappings(left, right)
        if isinstance(left, Iterable) and isinstance(right, Iterable) and not has_text:
            lines += self._full_diff(left, right)
        return lines

    def _full_diff(self, left: object, right: object) -> list[str]:
        if self.verbosity < 1 and not self.on_ci:
            return ["Use -v to get more diff"]
        return ["", "Full diff:", *(line.rstrip() for line in diff_lines(lay_out(right), lay_out(left)))]

    def _identical(self, heading: str, same: Mapping[object, object] | list[str]) -> list[str]:
        if not same:
            return []
        if self.verbosity < 2:
            return [f"Omitting {len(same)} identical items, use -vv to show"]
        return [heading, *pprint.pformat(same).splitlines()]

    def _compare_mappings(self, left: Mapping[object, object], right: Mapping[object, object]) -> list[str]:
        same = {key: left[key] for key in left if key in right and left[key] == right[key]}
        lines = self._identical("Common items:", same)
        if differing := [key for key in left if key in right and key not in same]:
            lines.append("Differing items:")
            lines += [f"{safe_repr({key: left[key]})} != {safe_repr({key: right[key]})}" for key in differing]
        for name, side, other in (("Left", left, right), ("Right", right, left)):
            if extra := {key: side[key] for key in side if key not in other}:
                lines.append(f"{name} contains {len(extra)} more item{'s' if len(extra) > 1 else ''}:")
                lines += pprint.pformat(extra).splitlines()
        return lines

    def _compare_fields(self, names: list[str], left: object, right: object) -> list[str]:
        same = [name for name in names if getattr(left, name) == getattr(right, name)]
        differing = [name for name in names if name not in same]
        lines = ["", *self._identical("Matching attributes:", same)]
        if differing:
            lines += ["Differing attributes:", *pprint.pformat(differing).splitlines()]
        for name in differing:
            ours, theirs = getattr(left, name), getattr(right, name)
            lines += ["", f"Drill down into differing attribute {name}:", f"  {name}: {ours!r} != {theirs!r}"]
            lines += [f"  {line}" for line in self._unequal(ours, theirs)]
        return lines
