"""The line to the host, whose side of it is `host-calls.ts`."""

import errno
import json
import os
from typing import NoReturn

ANSWERS = 1023
NAME_NOT_KNOWN = -2

# A test may replace any public function with a mock, so these are taken now.
_send, _receive = os.system, os.read
_encode, _decode = json.JSONEncoder().encode, json.JSONDecoder().decode


def call(name: str, *arguments: object) -> object:
    length = _send(_encode([name, *arguments]))
    answer: dict[str, object] = _decode(_receive(ANSWERS, length).decode())
    if "failure" not in answer:
        return answer["value"]
    if answer["failure"] == "ENOTFOUND":
        from socket import gaierror

        raise gaierror(NAME_NOT_KNOWN, "Name or service not known")
    if answer["failure"] == "ETIMEDOUT":
        raise TimeoutError("timed out")
    number: int = getattr(errno, str(answer["failure"]))
    raise OSError(number, os.strerror(number))


def not_simulated(what: str, advice: str = "") -> NotImplementedError:
    return NotImplementedError(f"{what} is not simulated in Turnlab{advice and '. '}{advice}")


def refuse(what: str, advice: str = "") -> NoReturn:
    raise not_simulated(what, advice)


def refusal(what: str, advice: str = "") -> object:
    """A function that refuses, whatever it is given."""
    return lambda *_arguments, **_options: refuse(what, advice)


def replace(owner: object, **members: object) -> None:
    """Puts our members in place of the standard library's."""
    for name, member in members.items():
        setattr(owner, name, member)
