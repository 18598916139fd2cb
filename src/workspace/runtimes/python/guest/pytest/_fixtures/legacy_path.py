"""The everyday part of `py.path.local`, which `tmpdir` gives."""

from __future__ import annotations

import os
import shutil
from contextlib import AbstractContextManager, chdir
from dataclasses import dataclass
from pathlib import Path

from .._api.refusals import refuse
from .temporary import TempPathFactory


@dataclass(frozen=True, order=True, repr=False)
class LocalPath:
    strpath: str

    def __getattr__(self, name: str) -> object:
        if name.startswith("_"):
            raise AttributeError(name)
        refuse(f"tmpdir.{name}")

    def __fspath__(self) -> str:
        return self.strpath

    __str__ = __fspath__

    def __repr__(self) -> str:
        return f"local({self.strpath!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, str | os.PathLike) and os.fspath(other) == self.strpath

    @property
    def basename(self) -> str:
        return Path(self).name

    @property
    def dirname(self) -> str:
        return str(Path(self).parent)

    @property
    def ext(self) -> str:
        return Path(self).suffix

    def join(self, *parts: str) -> LocalPath:
        return LocalPath(os.path.normpath("/".join([self.strpath, *map(os.fspath, parts)])))

    __truediv__ = join

    def dirpath(self, *parts: str) -> LocalPath:
        return self.join("..", *parts)

    def mkdir(self, *parts: str) -> LocalPath:
        os.mkdir(self.join(*parts))
        return self.join(*parts)

    def ensure(self, *parts: str, dir: bool = False) -> LocalPath:
        path = self.join(*parts)
        os.makedirs(path if dir else path.dirname, exist_ok=True)
        if not dir:
            Path(path).touch()
        return path

    def exists(self) -> bool:
        return os.path.exists(self)

    def isdir(self) -> bool:
        return os.path.isdir(self)

    def isfile(self) -> bool:
        return os.path.isfile(self)

    def check(self, **tests: object) -> bool:
        answers = {"exists": self.exists(), "dir": self.isdir(), "file": self.isfile()}
        for name in tests.keys() - answers.keys():
            refuse(f"tmpdir.check({name}=...)")
        return all(answers[name] == bool(wanted) for name, wanted in (tests or {"exists": True}).items())

    def listdir(self, fil: str = "*", sort: bool = True) -> list[LocalPath]:
        return [LocalPath(str(path)) for path in sorted(Path(self).glob(fil))]

    def open(self, mode: str = "r", ensure: bool = False, encoding: str | None = None) -> object:
        if ensure:
            self.dirpath().ensure(dir=True)
        return Path(self).open(mode, encoding=encoding)

    def read(self, mode: str = "r") -> str | bytes:
        return self.read_binary() if "b" in mode else self.read_text("utf-8")

    def read_text(self, encoding: str) -> str:
        return Path(self).read_text(encoding)

    def read_binary(self) -> bytes:
        return Path(self).read_bytes()

    def write(self, data: object, mode: str = "w", ensure: bool = False) -> None:
        if ensure:
            self.dirpath().ensure(dir=True)
        with open(self, "ab" if "a" in mode else "wb") as file:
            file.write(data if isinstance(data, bytes) else str(data).encode())

    def write_text(self, data: str, encoding: str, ensure: bool = False) -> None:
        self.write(data.encode(encoding), ensure=ensure)

    def write_binary(self, data: bytes, ensure: bool = False) -> None:
        self.write(data, ensure=ensure)

    def remove(self) -> None:
        if self.isdir():
            shutil.rmtree(self)
        else:
            os.remove(self)

    def chdir(self) -> LocalPath:
        before = LocalPath(os.getcwd())
        os.chdir(self)
        return before

    def as_cwd(self) -> AbstractContextManager[None]:
        return chdir(self)


@dataclass
class TempdirFactory:
    _paths: TempPathFactory

    def mktemp(self, basename: str, numbered: bool = True) -> LocalPath:
        return LocalPath(str(self._paths.mktemp(basename, numbered)))

    def getbasetemp(self) -> LocalPath:
        return LocalPath(str(self._paths.getbasetemp()))
