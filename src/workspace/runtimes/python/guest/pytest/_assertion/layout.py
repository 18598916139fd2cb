"""Lays a value out with one item on each line, so that two values can be diffed."""

import collections
import dataclasses
import pprint
import types

INDENT = "    "
Members = list[tuple[str, object]]


def _sorted(values: set[object] | frozenset[object]) -> list[object]:
    try:
        return sorted(values)  # type: ignore[type-var]
    except TypeError:
        return sorted(values, key=repr)


def _parts(value: object) -> tuple[str, Members, str] | None:
    """A container's opening, its labelled members and its closing."""
    name, printer = type(value).__name__, type(value).__repr__
    if isinstance(value, dict):
        members: Members = [(f"{key!r}: ", member) for key, member in value.items()]
        if printer is dict.__repr__:
            return "{", members, "}"
        if isinstance(value, collections.defaultdict):
            return f"{name}({value.default_factory!r}, {{", members, "})"
        if isinstance(value, collections.OrderedDict | collections.Counter):
            return f"{name}({{", members, "})"
    elif isinstance(value, list | tuple) and printer in (list.__repr__, tuple.__repr__):
        opening, closing = "[]" if isinstance(value, list) else "()"
        return opening, [("", member) for member in value], closing
    elif isinstance(value, set | frozenset):
        opening, closing = ("{", "}") if type(value) is set else (f"{name}({{", "})")
        return opening, [("", member) for member in _sorted(value)], closing
    elif isinstance(value, collections.deque):
        return f"{name}([", [("", member) for member in value], "])"
    elif isinstance(value, types.SimpleNamespace):
        return "namespace(", [(f"{key}=", member) for key, member in vars(value).items()], ")"
    elif dataclasses.is_dataclass(value) and hasattr(printer, "__wrapped__"):
        shown = [field.name for field in dataclasses.fields(value) if field.repr]
        return f"{name}(", [(f"{field}=", getattr(value, field)) for field in shown], ")"
    return None


def lay_out(value: object, enclosing: tuple[int, ...] = ()) -> list[str]:
    if id(value) in enclosing:
        return [f"<Recursion on {type(value).__name__} with id={id(value)}>"]
    parts = _parts(value)
    if parts is None or not parts[1]:
        if isinstance(value, str | bytes):
            width = max(80 - len(INDENT) * len(enclosing), 20)
            lines = pprint.pformat(value, width=width).splitlines()
            # Inside a container, the pieces of a long string need no brackets of their own.
            if enclosing and len(lines) > 1 and isinstance(value, str):
                return [line[1:] for line in [*lines[:-1], lines[-1][:-1]]]
            return lines
        return repr(value).splitlines() or [""]
    opening, members, closing = parts
    lines = [opening]
    for label, member in members:
        inner = lay_out(member, (*enclosing, id(value)))
        inner[0] = label + inner[0]
        inner[-1] += ","
        lines += [INDENT + line for line in inner]
    return [*lines, closing]
