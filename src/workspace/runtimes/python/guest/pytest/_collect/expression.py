"""The expressions of `-k` and `-m`: names joined by `and`, `or`, `not` and brackets."""

import re
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from .._api.outcomes import UsageError

Matcher = Callable[[str, dict[str, object]], bool]
Condition = Callable[[Matcher], bool]

TOKEN = re.compile(r"""[()=,]|"[^"]*"|'[^']*'|[\w:+\-.\[\]\\/]+|\S""")
NAME = re.compile(r"[\w:+\-.\[\]\\/]+")
KINDS = {"(": "left parenthesis", ")": "right parenthesis", **{w: w for w in ("=", ",", "and", "or", "not")}}
CONSTANTS = {"True": True, "False": False, "None": None}


class Token(NamedTuple):
    kind: str
    text: str
    column: int


class _Parser:
    def __init__(self, flag: str, text: str) -> None:
        self._prefix = f"Wrong expression passed to '{flag}': {text}"
        self._tokens = [self._token(found[0], found.start() + 1) for found in TOKEN.finditer(text)]
        self._tokens.append(Token("end of input", "", len(text) + 1))

    def _fail(self, column: int, problem: str) -> NoReturn:
        raise UsageError(f"{self._prefix}: at column {column}: {problem}")

    def _token(self, text: str, column: int) -> Token:
        if text in KINDS or NAME.fullmatch(text):
            return Token(KINDS.get(text, "identifier"), text, column)
        if len(text) > 1:
            return Token("string literal", text[1:-1], column)
        self._fail(
            column,
            f'closing quote "{text}" is missing' if text in "'\"" else f'unexpected character "{text}"',
        )

    def _take(self, kind: str) -> Token | None:
        return self._tokens.pop(0) if self._tokens[0].kind == kind else None

    def expect(self, *kinds: str) -> Token:
        token = self._tokens.pop(0)
        if token.kind not in kinds:
            self._fail(token.column, f"expected {' OR '.join(kinds)}; got {token.kind}")
        return token

    def alternatives(self) -> Condition:
        parts = [self._conjunction()]
        while self._take("or"):
            parts.append(self._conjunction())
        return lambda matcher: any(part(matcher) for part in parts)

    def _conjunction(self) -> Condition:
        parts = [self._term()]
        while self._take("and"):
            parts.append(self._term())
        return lambda matcher: all(part(matcher) for part in parts)

    def _term(self) -> Condition:
        token = self.expect("not", "left parenthesis", "identifier")
        if token.kind == "not":
            negated = self._term()
            return lambda matcher: not negated(matcher)
        if token.kind == "left parenthesis":
            inner = self.alternatives()
            self.expect("right parenthesis")
            return inner
        arguments = self._arguments() if self._take("left parenthesis") else {}
        return lambda matcher: matcher(token.text, arguments)

    def _arguments(self) -> dict[str, object]:
        arguments: dict[str, object] = {}
        while not arguments or self._take(","):
            name = self.expect("identifier").text
            self.expect("=")
            value = self.expect("identifier", "string literal")
            if value.kind == "string literal":
                arguments[name] = value.text
            elif re.fullmatch(r"-?\d+", value.text):
                arguments[name] = int(value.text)
            elif value.text in CONSTANTS:
                arguments[name] = CONSTANTS[value.text]
            else:
                self._fail(value.column, f'unexpected character/s "{value.text}"')
        self.expect("right parenthesis")
        return arguments


def parse_expression(flag: str, text: str) -> Condition:
    parser = _Parser(flag, text)
    condition = parser.alternatives()
    parser.expect("end of input")
    return condition
