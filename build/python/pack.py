"""Makes the compiled files of the sandbox's library. It runs in the sandbox's own CPython.

`pack.py library ZIP OUT` recompiles the standard library, and `pack.py guest FOLDER OUT`
compiles our own modules. Each writes a zip that is not compressed.
"""

import marshal
import sys
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

LIBRARY = "/usr/lib/python3.13"
HEADER = MAGIC_NUMBER + bytes(12)

# The format of a line table is described in CPython's Objects/locations.md.
LINE_WITHOUT_COLUMNS = 13
NO_LINE = 15
LONGEST_ENTRY = 8


def signed_number(value: int) -> bytes:
    rest = -value << 1 | 1 if value < 0 else value << 1
    encoded = bytearray()
    while rest >= 64:
        encoded.append(64 | rest & 63)
        rest >>= 6
    return bytes([*encoded, rest])


def lines_only(code: CodeType) -> bytes:
    """Columns are a fifth of the download, and only serve to mark source that we do not ship."""
    table = bytearray()
    previous = code.co_firstlineno
    for start, end, line in code.co_lines():
        for left in range((end - start) // 2, 0, -LONGEST_ENTRY):
            kind = NO_LINE if line is None else LINE_WITHOUT_COLUMNS
            table.append(128 | kind << 3 | min(left, LONGEST_ENTRY) - 1)
            if line is not None:
                table += signed_number(line - previous)
                previous = line
    return bytes(table)


def slimmed(code: CodeType, filename: str) -> CodeType:
    constants = tuple(
        slimmed(each, filename) if isinstance(each, CodeType) else each for each in code.co_consts
    )
    return code.replace(co_filename=filename, co_linetable=lines_only(code), co_consts=constants)


def library(path: str) -> Iterator[tuple[str, CodeType]]:
    with ZipFile(path) as archive:
        for name in sorted(archive.namelist()):
            if name.endswith(".pyc"):
                yield name.removesuffix("c"), marshal.loads(archive.read(name)[len(HEADER) :])


def guest(folder: str) -> Iterator[tuple[str, CodeType]]:
    for path in sorted(Path(folder).rglob("*.py")):
        name = f"site-packages/{path.relative_to(folder)}"
        yield name, compile(path.read_bytes(), name, "exec", dont_inherit=True)


def main(kind: str, source: str, target: str) -> None:
    with ZipFile(target, "w") as archive:
        for name, code in {"library": library, "guest": guest}[kind](source):
            content = HEADER + marshal.dumps(slimmed(code, f"{LIBRARY}/{name}"))
            archive.writestr(ZipInfo(f"{name}c"), content)


main(*sys.argv[1:])
