"""Gives errors Linux's numbers. `build/python/edits.ts` says why."""

import errno
import os

from _turnlab import host

# Each row starts at its number and counts up.
LINUX = {
    1: "EPERM ENOENT ESRCH EINTR EIO ENXIO E2BIG ENOEXEC EBADF ECHILD EAGAIN ENOMEM EACCES EFAULT",
    15: "ENOTBLK EBUSY EEXIST EXDEV ENODEV ENOTDIR EISDIR EINVAL ENFILE EMFILE ENOTTY ETXTBSY",
    27: "EFBIG ENOSPC ESPIPE EROFS EMLINK EPIPE EDOM ERANGE EDEADLK ENAMETOOLONG ENOLCK ENOSYS",
    39: "ENOTEMPTY ELOOP",
    61: "ENODATA",
    71: "EPROTO",
    74: "EBADMSG EOVERFLOW",
    84: "EILSEQ",
    88: "ENOTSOCK EDESTADDRREQ EMSGSIZE EPROTOTYPE ENOPROTOOPT EPROTONOSUPPORT ESOCKTNOSUPPORT",
    95: "ENOTSUP EPFNOSUPPORT EAFNOSUPPORT EADDRINUSE EADDRNOTAVAIL ENETDOWN ENETUNREACH ENETRESET",
    103: "ECONNABORTED ECONNRESET ENOBUFS EISCONN ENOTCONN ESHUTDOWN ETOOMANYREFS ETIMEDOUT",
    111: "ECONNREFUSED EHOSTDOWN EHOSTUNREACH EALREADY EINPROGRESS ESTALE",
    122: "EDQUOT",
    125: "ECANCELED",
}
SAME_AS = {"EWOULDBLOCK": "EAGAIN", "EDEADLOCK": "EDEADLK", "EOPNOTSUPP": "ENOTSUP"}
WORDED_OTHERWISE = {"ENETUNREACH": "Network is unreachable", "ETIMEDOUT": "Connection timed out"}

# CPython is given the address of this dictionary, so it has to live on.
error_classes: dict[int, type[OSError]] = {}


def install() -> list[int]:
    """Returns Linux's number for each of C's."""
    linux = {name: number for first, row in LINUX.items() for number, name in enumerate(row.split(), first)}
    ours: dict[str, int] = {name: getattr(errno, name) for name in linux}
    messages = {linux[name]: WORDED_OTHERWISE.get(name) or os.strerror(ours[name]) for name in linux}
    error_classes.update({linux[name]: type(OSError(ours[name], "")) for name in linux})
    translated = {ours[name]: linux[name] for name in linux}

    host.replace(errno, **linux, **{alias: linux[name] for alias, name in SAME_AS.items()})
    host.replace(errno, errorcode={number: name for name, number in linux.items()})

    def strerror(number: int) -> str:
        return messages.get(number, f"Unknown error {number}")

    host.replace(os, strerror=strerror)
    return [translated.get(number, number) for number in range(256)]
