"""The folders of `tmp_path`."""

import itertools
import os
import shutil
import tempfile
from pathlib import Path

from .._config.config import Config


def _make_numbered(parent: Path, stem: str) -> Path:
    names = set(os.listdir(parent))
    path = parent / next(f"{stem}{n}" for n in itertools.count() if f"{stem}{n}" not in names)
    path.mkdir()
    return path


class TempPathFactory:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._base: Path | None = None

    def getbasetemp(self) -> Path:
        """Made on first use, since the sandbox may refuse the write."""
        if self._base is None:
            self._base = self._make_named() if self._config.option.basetemp else self._make_own()
        return self._base

    def _make_named(self) -> Path:
        cwd = self._config.invocation_params.dir
        base = (cwd / str(self._config.option.basetemp)).resolve()
        if cwd.is_relative_to(base):
            raise ValueError(
                "basetemp must not be empty, the current working directory or any parent directory of it"
            )
        shutil.rmtree(base, ignore_errors=True)
        base.mkdir()
        return base

    def _make_own(self) -> Path:
        # tempfile.gettempdir() would try a write in folder after folder, and might settle on the workspace.
        root = Path(tempfile.tempdir or os.environ.get("TMPDIR") or "/tmp")
        parent = root / f"pytest-of-{os.environ.get('USER', 'unknown')}"
        is_new = not parent.exists()
        parent.mkdir(exist_ok=True)
        base = _make_numbered(parent, "pytest-")
        self._config.add_cleanup(lambda: shutil.rmtree(parent if is_new else base, ignore_errors=True))
        return base

    def mktemp(self, basename: str, numbered: bool = True) -> Path:
        base = self.getbasetemp()
        if (base / basename).resolve().parent != base.resolve():
            raise ValueError(f"{basename} is not a normalized and relative path")
        if numbered:
            return _make_numbered(base, basename)
        (base / basename).mkdir()
        return base / basename
