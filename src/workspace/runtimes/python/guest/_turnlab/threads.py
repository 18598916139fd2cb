"""There are no threads. A pool of them runs each job at once, which is one order that it may have."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import ParamSpec, TypeVar

from _turnlab import host, system

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def submit(
    pool: ThreadPoolExecutor,
    job: Callable[Arguments, Result],
    /,
    *arguments: Arguments.args,
    **options: Arguments.kwargs,
) -> Future[Result]:
    if pool._shutdown:
        raise RuntimeError("cannot schedule new futures after shutdown")
    future: Future[Result] = Future()
    try:
        future.set_result(job(*arguments, **options))
    except BaseException as error:  # noqa: BLE001 - it is raised again for whoever asks for the result
        future.set_exception(error)
    return future


def wait(_condition: threading.Condition, timeout: float | None = None) -> bool:
    """No other thread is there to end the wait."""
    system.sleep(system.FOR_EVER if timeout is None else max(timeout, 0))
    return False


def install() -> None:
    host.replace(threading.Condition, wait=wait)
    host.replace(threading.Thread, start=host.refusal("Starting a thread"))
    host.replace(ThreadPoolExecutor, submit=submit)
