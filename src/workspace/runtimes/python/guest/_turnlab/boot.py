"""Prepares the interpreter from which every command starts. `engine/image.ts` copies it."""

import atexit
import gc
import io
import sys
from importlib import import_module
from types import ModuleType
from typing import cast

from _turnlab import error_numbers, host, launch, modules

# Each has an `install`, which joins a part of the standard library to the workspace.
JOINED = [
    "children",
    "popen",
    "system",
    "web",
    "event_loop",
    "threads",
    "stand_ins",
    "zones",
    "packages",
    "unittest_report",
]

# These are slow to import, and most programs or tests want some of them.
PRELOADED = """
    argparse base64 collections.abc csv dataclasses datetime decimal difflib fractions hashlib
    logging pathlib pprint random re runpy shutil statistics tempfile textwrap typing
    unittest.mock uuid encodings.ascii encodings.idna encodings.latin_1 pytest pytest_asyncio
"""

STDOUT = cast("io.TextIOWrapper", sys.stdout)


def boot(at_start: set[str], numbers: list[int]) -> None:
    """`at_start` names the modules that any Python has imported by now."""
    # Registered first, so it runs last.
    atexit.register(modules.spare_at_exit)
    modules.never_cache()
    for name in JOINED:
        import_module(f"_turnlab.{name}").install()
    for name in PRELOADED.split():
        import_module(name)
    modules.set_aside(set(sys.modules) - at_start)
    # All that is printed then waits in one buffer, which the host empties if it stops the program.
    STDOUT.reconfigure(write_through=True)
    launch.arm()
    gc.collect()
    # What exists now stays, so no collection needs to look at it.
    gc.freeze()
    # The program's own module must be collected in the end, or its open files are never flushed.
    main = ModuleType("__main__")
    vars(main).update(vars(sys.modules["__main__"]))
    sys.modules["__main__"] = main
    addresses = {"errorClasses": id(error_numbers.error_classes), "stdout": id(STDOUT.buffer)}
    host.call("ready", {"errorNumbers": numbers, **addresses})
