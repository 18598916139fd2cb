"""Tells `importlib.metadata` of the packages that `pip list` names."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, cast

from _turnlab import host, modules

if TYPE_CHECKING:
    from importlib.metadata import Distribution, DistributionFinder


def describe(name: str, version: str) -> "Distribution":
    # It is slow to import, and whoever asks has imported it already.
    from importlib.metadata import Distribution

    class Package(Distribution):
        def read_text(self, filename: str) -> str | None:
            return f"Name: {name}\nVersion: {version}\n" if filename == "METADATA" else None

        def locate_file(self, path: object) -> Path:
            return Path(modules.LIBRARY, "site-packages", str(path))

    return Package()


class Installed:
    def find_spec(self, *_arguments: object) -> None:
        """It finds no modules."""

    def find_distributions(self, context: "DistributionFinder.Context") -> "Iterator[Distribution]":
        for name, version in cast("list[list[str]]", host.call("installed")):
            if not context.name or context.name.lower().replace("_", "-") == name:
                yield describe(name, version)


def install() -> None:
    sys.meta_path.append(Installed())
