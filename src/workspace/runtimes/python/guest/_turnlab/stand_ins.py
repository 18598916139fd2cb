"""Small parts of the standard library that this build of CPython was made without, or cannot use."""

import functools
import hashlib
import hmac
import re
import sys
import sysconfig
from importlib.abc import InspectLoader
from types import ModuleType
from typing import cast
from unittest import mock

from _turnlab import host


def add_module(name: str, **members: object) -> None:
    sys.modules[name] = ModuleType(name)
    host.replace(sys.modules[name], **members)


def pbkdf2_hmac(
    hash_name: str, password: bytes, salt: bytes, iterations: int, dklen: int | None = None
) -> bytes:
    """As RFC 8018 defines it."""
    if iterations < 1:
        raise ValueError("iteration value must be greater than 0.")
    keyed = hmac.new(password, digestmod=hash_name)
    size = keyed.digest_size
    length = size if dklen is None else dklen
    key = b""
    while len(key) < length:
        link, total = salt + (len(key) // size + 1).to_bytes(4), 0
        for _ in range(iterations):
            mac = keyed.copy()
            mac.update(link)
            link = mac.digest()
            total ^= int.from_bytes(link)
        key += total.to_bytes(size)
    return key[:length]


def plain(text: str) -> str:
    """Without the backspaces by which `help` makes a word bold."""
    return re.sub(".\b", "", text)


def show(text: str, _title: str = "") -> None:
    sys.stdout.write(plain(text))


def use_lru_cache_in_python() -> None:
    """Calls through C cannot go deep here, and a cached function is often a recursive one."""
    without_c: dict[str, object] = {"__name__": "functools"}
    with mock.patch.dict(sys.modules, _functools=None):
        exec(cast("InspectLoader", functools.__loader__).get_code("functools") or "", without_c)  # noqa: S102
    host.replace(functools, _lru_cache_wrapper=without_c["_lru_cache_wrapper"])


def install() -> None:
    use_lru_cache_in_python()
    host.replace(hashlib, pbkdf2_hmac=pbkdf2_hmac, scrypt=host.refusal("hashlib.scrypt"))

    # `help` wants a pager, and there is no terminal to page on.
    pagers = dict.fromkeys(["pipe_pager", "plain_pager", "tempfile_pager", "tty_pager"], show)
    add_module("_pyrepl", __path__=[])
    add_module("_pyrepl.pager", get_pager=lambda: show, plain=plain, **pagers)

    # Building CPython writes this module.
    variables = {"ABIFLAGS": "", "EXT_SUFFIX": ".so", "Py_GIL_DISABLED": 0, "TZPATH": ""}
    add_module("_sysconfigdata__linux_wasm32-emscripten", build_time_vars=variables)
    sysconfig.get_config_vars()
