"""Finds the configuration file and the root folder, and reads the file."""

import os
import re
import tomllib
from dataclasses import dataclass, field
from pathlib import Path

from .._api.outcomes import UsageError

NAMES = ("pytest.toml", ".pytest.toml", "pytest.ini", ".pytest.ini", "pyproject.toml", "tox.ini", "setup.cfg")


@dataclass
class ConfigFile:
    path: Path | None = None
    values: dict[str, object] = field(default_factory=dict)
    # Whether the values have TOML's types.
    typed: bool = False
    # Files beside it that configure pytest too, to no effect.
    shadowed: list[str] = field(default_factory=list)


def _parse_ini(path: Path) -> dict[str, dict[str, object]]:
    # configparser words its errors differently, and would take an indented `[x]` or `%` for its own syntax.
    sections: dict[str, dict[str, object]] = {}
    section: dict[str, object] | None = None
    key = None
    for number, line in enumerate(path.read_text("utf-8-sig").splitlines(), 1):
        if not line.strip() or line.lstrip()[0] in "#;":
            continue
        problem = None
        if header := re.fullmatch(r"\[(.+?)\]\s*([#;].*)?", line):
            problem = f"duplicate section {header[1]!r}" if header[1] in sections else None
            section, key = sections.setdefault(header[1], {}), None
        elif line[0].isspace():
            if section is None or key is None:
                problem = "unexpected value continuation"
            else:
                section[key] = f"{section[key]}\n{line.strip()}".lstrip("\n")
        elif not (pair := re.fullmatch(r"(.*?)[=:](.*)", line)):
            problem = f"unexpected line: {line!r}"
        elif section is None:
            problem = "no section header defined"
        else:
            key = pair[1].strip()
            problem = f"duplicate name {key!r}" if key in section else None
            section[key] = pair[2].strip()
        if problem:
            raise UsageError(f"{path}:{number}: {problem}")
    return sections


def _read_toml(path: Path) -> ConfigFile | None:
    try:
        document = tomllib.loads(path.read_text("utf-8"))
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{path}: {error}") from None
    if path.name in NAMES[:2]:
        return ConfigFile(path, document.get("pytest", {}), typed=True)
    table = dict(document.get("tool", {}).get("pytest", {}))
    as_text = table.pop("ini_options", None)
    if table and as_text:
        raise UsageError(
            f"{path}: Cannot use both [tool.pytest] (native TOML types) and [tool.pytest.ini_options] "
            "(string-based INI format) simultaneously. Please use [tool.pytest] with native TOML types "
            "(recommended) or [tool.pytest.ini_options] for backwards compatibility."
        )
    if table:
        return ConfigFile(path, table, typed=True)
    return None if as_text is None else ConfigFile(path, as_text)


def _read(path: Path) -> ConfigFile | None:
    """Gives nothing for a file that says nothing to pytest."""
    if path.suffix == ".toml":
        return _read_toml(path)
    sections = _parse_ini(path)
    name = "tool:pytest" if path.suffix == ".cfg" else "pytest"
    if name in sections or path.name in NAMES[2:4]:
        return ConfigFile(path, sections.get(name, {}))
    if "pytest" in sections:
        raise UsageError(
            "[pytest] section in setup.cfg files is no longer supported, change to [tool:pytest] instead."
        )
    return None


def _search_upwards(starts: list[Path]) -> ConfigFile | None:
    fallback = None
    for folder in (folder for start in starts for folder in (start, *start.parents)):
        present = [folder / name for name in NAMES if os.path.isfile(f"{folder}/{name}")]
        if found := [file for file in map(_read, present) if file]:
            found[0].shadowed = [file.path.name for file in found[1:] if file.path]
            return found[0]
        if fallback is None and folder / "pyproject.toml" in present:
            fallback = ConfigFile(folder / "pyproject.toml")
    return fallback


def locate(cwd: Path, arguments: list[str], named: str | None) -> tuple[Path, ConfigFile]:
    """The root folder and the configuration, for the paths on the command line and the file given to `-c`."""
    if named:
        path = Path(os.path.abspath(named))
        if not path.is_file():
            raise UsageError(f"Configuration file '{path}' not found. Check your '-c' option.")
        return path.parent, _read(path) or ConfigFile(path)
    paths = [Path(os.path.abspath(argument.partition("::")[0])) for argument in arguments]
    folders = [path if os.path.isdir(path) else path.parent for path in paths if os.path.exists(path)]
    ancestor = Path(os.path.commonpath(folders)) if folders else cwd
    file = _search_upwards([ancestor])
    if file is None:
        for folder in (ancestor, *ancestor.parents):
            if os.path.isfile(f"{folder}/setup.py"):
                return folder, ConfigFile()
        file = _search_upwards([folder for folder in folders if folder != ancestor])
    if file and file.path:
        return file.path.parent, file
    shared = os.path.commonpath([cwd, ancestor])
    return ancestor if shared == "/" else Path(shared), ConfigFile()
