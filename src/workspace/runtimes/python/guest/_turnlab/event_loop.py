"""An event loop for `asyncio` that waits on the virtual clock."""

import asyncio
import time

from _turnlab import host, system
from _turnlab.async_children import ChildTransport

# A test may replace `time.monotonic`, and the loop must not notice.
_monotonic = time.monotonic


class Sleeper:
    """Stands in for the selector. There are no sockets, so there are never events."""

    def select(self, timeout: float | None) -> list[object]:
        if timeout != 0:
            system.sleep(system.FOR_EVER if timeout is None else timeout)
        return []


class EventLoop(asyncio.BaseEventLoop):
    def __init__(self, _selector: object = None) -> None:
        super().__init__()
        self._selector = Sleeper()

    def time(self) -> float:
        return _monotonic()

    async def shutdown_default_executor(self, timeout: float | None = None) -> None:
        """Its jobs have all run, and the usual way would start a thread."""

    def _process_events(self, _events: list[object]) -> None:
        pass

    def _write_to_self(self) -> None:
        pass

    async def _make_subprocess_transport(
        self,
        protocol: asyncio.SubprocessProtocol,
        args: str | list[str],
        shell: bool,
        *streams: int | None,
        **options: object,
    ) -> ChildTransport:
        stdin, stdout, stderr, _buffer_size = streams
        return ChildTransport(
            self, protocol, args, shell=shell, stdin=stdin, stdout=stdout, stderr=stderr, **options
        )


def install() -> None:
    host.replace(asyncio.DefaultEventLoopPolicy, _loop_factory=EventLoop)
    host.replace(asyncio, EventLoop=EventLoop, SelectorEventLoop=EventLoop)
    for name in "add_reader", "add_writer", "add_signal_handler", "connect_read_pipe":
        host.replace(EventLoop, **{name: host.refusal(f"The event loop's {name}")})
