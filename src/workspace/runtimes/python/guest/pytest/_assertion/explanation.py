"""Words the failure of a rewritten `assert` from the values that it kept."""

from __future__ import annotations

import ast
import itertools
import sys
from collections.abc import Iterator, Mapping
from types import MethodType
from typing import TYPE_CHECKING, NamedTuple, cast

from .._fixtures.declaration import FixtureFunction
from .comparison import Comparer
from .reprs import USUAL_SIZE, safe_repr

if TYPE_CHECKING:
    from .._config.config import Config

# fmt: off
SYMBOLS: dict[type[ast.AST], str] = {
    ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">=",
    ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in", ast.And: "and", ast.Or: "or",
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.Pow: "**",
    ast.LShift: "<<", ast.RShift: ">>", ast.BitOr: "|", ast.BitXor: "^", ast.BitAnd: "&", ast.MatMult: "@",
    ast.Not: "not ", ast.Invert: "~", ast.USub: "-", ast.UAdd: "+",
}
# fmt: on


class Wording(NamedTuple):
    text: str
    # Where the values in the text came from, such as `3 = len(cart)`.
    origins: tuple[Wording, ...] = ()


def _origins(*parts: Wording) -> tuple[Wording, ...]:
    return tuple(origin for part in parts for origin in part.origins)


def _where_lines(wording: Wording, depth: int = 1) -> Iterator[str]:
    for index, origin in enumerate(wording.origins):
        yield f" +{'  ' * depth}{'and  ' if index else 'where'} {origin.text}"
        yield from _where_lines(origin, depth + 1)


def _truncate(lines: list[str], most_lines: int, most_characters: int) -> list[str]:
    """A limit of 0 means none. Cutting adds a notice, so it waits until it would save more than that."""
    few_lines = most_lines == 0 or len(lines) <= most_lines + 2
    if few_lines and (most_characters == 0 or sum(map(len, lines)) <= most_characters + 70):
        return lines
    kept = lines[: most_lines or None]
    hidden = len(lines) - len(kept)
    room = most_characters or sys.maxsize
    for index, line in enumerate(kept):
        if len(line) > room:
            kept, hidden = [*kept[:index], line[:room]], len(lines) - index
            break
        room -= len(line)
    count = f"{hidden} line{'' if hidden == 1 else 's'}"
    return [*kept[:-1], f"{kept[-1]}...", "", f"...Full output truncated ({count} hidden), use '-vv' to show"]


class ModuleAsserts:
    """What the rewritten asserts of one module call when they fail."""

    def __init__(self, conditions: list[ast.expr], config: Config) -> None:
        self._conditions = conditions
        self._config = config

    def failure(self, index: int, *message: object) -> AssertionError:
        explainer = _Explainer(sys._getframe(1).f_locals, self, self._config)
        wording = explainer.word(self._conditions[index])
        lines = [*map(explainer.word_message, message), f"assert {wording.text}", *_where_lines(wording)]
        return AssertionError("\n".join(lines))


class _Explainer:
    def __init__(self, variables: Mapping[str, object], unreached: object, config: Config) -> None:
        self._variables = variables
        self._unreached = unreached
        self._config = config
        self._verbosity = config.get_verbosity("assertions")
        self._size = None if self._verbosity > 1 else USUAL_SIZE * (10 if self._verbosity == 1 else 1)

    def word_message(self, message: object) -> str:
        text = message if isinstance(message, str) else safe_repr(message, self._size)
        return text.replace("\n", "\n  ")

    def _value(self, kept: ast.expr) -> object:
        return self._variables.get(cast(ast.NamedExpr, kept).target.id, self._unreached)

    def _reached(self, operands: list[ast.expr]) -> list[ast.expr]:
        return list(itertools.takewhile(lambda kept: self._value(kept) is not self._unreached, operands))

    def _show(self, value: object) -> str:
        if isinstance(value, MethodType):
            return str(getattr(value, "__name__", "method"))
        return safe_repr(value, self._size).replace("\n", "\\n")

    def word(self, kept: ast.expr) -> Wording:
        if isinstance(kept, ast.Starred):
            return self._prefixed("*", kept.value)
        node, value = cast(ast.NamedExpr, kept).value, self._value(kept)
        match node:
            case ast.Name(id=name) if name not in self._variables and _is_known_by_name(value):
                return Wording(name)
            case ast.Attribute():
                owner = self.word(node.value)
                return self._derived(value, Wording(f"{owner.text}.{node.attr}", owner.origins))
            case ast.Call():
                return self._derived(value, self._word_call(node))
            case ast.UnaryOp():
                return self._prefixed(SYMBOLS[type(node.op)], node.operand)
            case ast.BinOp():
                return self._joined(node.op, [node.left, node.right])
            case ast.BoolOp():
                return self._joined(node.op, self._reached(node.values))
            case ast.Compare():
                return self._word_comparison(node)
        return Wording(self._show(value))

    def _derived(self, value: object, source: Wording) -> Wording:
        shown = self._show(value)
        return Wording(shown, (Wording(f"{shown} = {source.text}", source.origins),))

    def _prefixed(self, prefix: str, kept: ast.expr) -> Wording:
        inner = self.word(kept)
        return Wording(prefix + inner.text, inner.origins)

    def _joined(self, operator: ast.AST, operands: list[ast.expr]) -> Wording:
        parts = [self.word(operand) for operand in operands]
        text = f" {SYMBOLS[type(operator)]} ".join(part.text for part in parts)
        return Wording(f"({text})", _origins(*parts))

    def _word_call(self, call: ast.Call) -> Wording:
        function = self.word(call.func)
        arguments = [self.word(argument) for argument in call.args]
        arguments += [
            self._prefixed(f"{each.arg}=" if each.arg else "**", each.value) for each in call.keywords
        ]
        listed = ", ".join(argument.text for argument in arguments)
        return Wording(f"{function.text}({listed})", _origins(function, *arguments))

    def _word_comparison(self, comparison: ast.Compare) -> Wording:
        # In a chain such as `a < b < c`, the last pair that was reached decided it.
        reached = self._reached([comparison.left, *comparison.comparators])
        operator = SYMBOLS[type(comparison.ops[len(reached) - 2])]
        if details := self._details(operator, self._value(reached[-2]), self._value(reached[-1])):
            return Wording("\n  ".join(line.replace("\n", "\\n") for line in details))
        left, right = map(self._word_operand, reached[-2:])
        return Wording(f"{left.text} {operator} {right.text}", _origins(left, right))

    def _word_operand(self, kept: ast.expr) -> Wording:
        wording = self.word(kept)
        if isinstance(cast(ast.NamedExpr, kept).value, ast.Compare | ast.BoolOp):
            return Wording(f"({wording.text})", wording.origins)
        return wording

    def _details(self, operator: str, left: object, right: object) -> list[str]:
        config = self._config
        answers = config.hooks.call("assertrepr_compare", config=config, op=operator, left=left, right=right)
        lines = cast(list[str], next(filter(None, answers), None))
        lines = lines or Comparer(self._verbosity, config.on_ci).explain(operator, left, right)
        if self._verbosity > 1 or config.on_ci:
            return lines
        return _truncate(
            lines, int(config.text("truncation_limit_lines")), int(config.text("truncation_limit_chars"))
        )


def _is_known_by_name(value: object) -> bool:
    """A global function, class or module reads better as its name than as its repr."""
    if isinstance(value, FixtureFunction):
        return False
    try:
        return callable(value) or hasattr(value, "__name__")
    except Exception:  # noqa: BLE001
        return False
