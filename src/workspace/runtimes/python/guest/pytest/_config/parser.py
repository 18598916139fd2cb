"""What `pytest_addoption` is given."""

import argparse
from collections.abc import Callable
from typing import Self

from .._api.marks import Special
from .._api.refusals import lacking
from .flags import BUILT_IN, FlagParser
from .keys import KEYS, Key

EMPTY: dict[str, object] = {"string": "", "bool": False, "int": 0, "float": 0.0}


@lacking("parser", "parse parse_known_args parse_known_and_unknown_args")
class Parser:
    def __init__(self) -> None:
        self.flags = BUILT_IN
        self.keys = dict(KEYS)
        self.added: list[argparse.Action] = []

    def getgroup(self, name: str, description: str = "", after: str | None = None) -> Self:
        return self

    def addoption(self, *opts: str, **attrs: object) -> None:
        if any(len(flag) == 2 and flag[1].islower() for flag in opts):
            raise ValueError("lowercase shortoptions reserved")
        if self.flags is BUILT_IN:
            self.flags = FlagParser(BUILT_IN)
        add: Callable[..., argparse.Action] = self.flags.add_argument
        self.added.append(add(*opts, **attrs))

    def addini(self, name: str, help: str, type: str | None = None, default: object = Special.NOTSET) -> None:
        kind = {None: "string", "pathlist": "paths"}.get(type, str(type))
        self.keys[name] = Key(kind, EMPTY.get(kind, []) if default is Special.NOTSET else default)

    def parse_flags(self, words: list[str]) -> tuple[argparse.Namespace, list[str]]:
        """The options, with the paths in `file_or_dir`, and the flags that nobody knows."""
        end = words.index("--") if "--" in words else len(words)
        option, rest = self.flags.parse_known_args(words[:end])
        option.file_or_dir = [word for word in rest if not word.startswith("-")] + words[end + 1 :]
        option.verbose -= option.quiet
        return option, [word for word in rest if word.startswith("-")]
