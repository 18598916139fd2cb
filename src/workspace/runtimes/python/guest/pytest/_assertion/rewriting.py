"""Rewrites each `assert` so that it keeps the value of every part of its condition.

`assert f(x) == 2` becomes, with names that no program can spell:

    @0 = @1 = @2 = @3 = @4 = @asserts
    if not (@0 := (@1 := (@2 := f)(@3 := x)) == (@4 := 2)):
        raise @asserts.failure(0)
    @0 = @1 = @2 = @3 = @4 = None

Python still evaluates the condition itself, so the order and the short cuts are its own. A slot that still
holds `@asserts` marks a part that was never reached.
"""

import ast
import warnings
from typing import TypedDict

from .._api.warning_types import PytestAssertRewriteWarning

HELPER = "@asserts"
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")
LOAD, STORE = ast.Load(), ast.Store()


class Place(TypedDict):
    lineno: int
    col_offset: int
    end_lineno: int | None
    end_col_offset: int | None


def _place(node: ast.expr | ast.stmt) -> Place:
    return {
        "lineno": node.lineno,
        "col_offset": node.col_offset,
        "end_lineno": node.end_lineno,
        "end_col_offset": node.end_col_offset,
    }


def _keep(node: ast.expr, slots: list[ast.expr]) -> ast.expr:
    if isinstance(node, ast.Starred):
        node.value = _keep(node.value, slots)
        return node
    place = _place(node)
    slot = ast.Name(f"@{len(slots)}", STORE, **place)
    slots.append(slot)
    if isinstance(node, ast.Compare):
        node.left = _keep(node.left, slots)
        node.comparators = [_keep(operand, slots) for operand in node.comparators]
    elif isinstance(node, ast.Call):
        node.func = _keep(node.func, slots)
        node.args = [_keep(argument, slots) for argument in node.args]
        for keyword in node.keywords:
            keyword.value = _keep(keyword.value, slots)
    elif isinstance(node, ast.Attribute):
        node.value = _keep(node.value, slots)
    elif isinstance(node, ast.BoolOp):
        node.values = [_keep(operand, slots) for operand in node.values]
    elif isinstance(node, ast.BinOp):
        node.left, node.right = _keep(node.left, slots), _keep(node.right, slots)
    elif isinstance(node, ast.UnaryOp):
        node.operand = _keep(node.operand, slots)
    return ast.NamedExpr(slot, node, **place)


def _replacement(statement: ast.Assert, conditions: list[ast.expr]) -> list[ast.stmt]:
    place = _place(statement)
    slots: list[ast.expr] = []
    condition = _keep(statement.test, slots)
    helper = ast.Name(HELPER, LOAD, **place)
    arguments = [ast.Constant(len(conditions), **place), *([statement.msg] if statement.msg else [])]
    failure = ast.Call(ast.Attribute(helper, "failure", LOAD, **place), arguments, [], **place)
    conditions.append(condition)
    return [
        ast.Assign(slots, helper, **place),
        ast.If(ast.UnaryOp(ast.Not(), condition, **place), [ast.Raise(failure, **place)], [], **place),
        ast.Assign(slots, ast.Constant(None, **place), **place),
    ]


def rewrite_asserts(module: ast.Module, path: str) -> list[ast.expr]:
    """Changes the tree in place, and returns the conditions in the order that `failure` counts them."""
    conditions: list[ast.expr] = []
    pending: list[ast.AST] = [module]
    while pending:
        parent = pending.pop()
        for field in BLOCKS:
            block: list[ast.AST] = getattr(parent, field, [])
            for index in reversed(range(len(block))):
                child = block[index]
                if not isinstance(child, ast.Assert):
                    pending.append(child)
                    continue
                if isinstance(child.test, ast.Tuple) and child.test.elts:
                    warning = PytestAssertRewriteWarning(
                        "assertion is always true, perhaps remove parentheses?"
                    )
                    warnings.warn_explicit(warning, None, path, child.lineno)
                block[index : index + 1] = _replacement(child, conditions)
    return conditions
