"""The children of `asyncio.create_subprocess_exec` and `create_subprocess_shell`."""

import asyncio
import io
import signal
import subprocess
from collections.abc import Callable
from typing import IO

from _turnlab.children import Child, cannot_resume, elapsed

# How long after its timeout a program has to kill a child, before reading on is refused.
SECONDS_TO_KILL = 0.1
# What it printed until then comes just ahead of the timeout, which may have been for one line only.
SECONDS_AHEAD = 0.001


def seconds_to_timeout(loop: asyncio.AbstractEventLoop, task: object) -> float | None:
    """Until the nearest `wait_for` or `asyncio.timeout` that the task is in."""
    timers = (timer for timer in vars(loop)["_scheduled"] if not timer.cancelled())
    owners = (getattr(timer._callback, "__self__", None) for timer in timers)
    timeouts = [each for each in owners if isinstance(each, asyncio.Timeout) and vars(each)["_task"] is task]
    return min((max((each.when() or 0) - loop.time(), 0) for each in timeouts), default=None)


class InputTransport(asyncio.WriteTransport):
    def __init__(self, pipe: IO[bytes], on_close: Callable[[], object]) -> None:
        super().__init__()
        self.pipe = pipe
        self.on_close = on_close

    def write(self, data: bytes | bytearray | memoryview) -> None:
        self.pipe.write(data)

    def is_closing(self) -> bool:
        return self.pipe.closed

    def close(self) -> None:
        if not self.pipe.closed:
            self.pipe.close()
            self.on_close()

    def write_eof(self) -> None:
        self.close()


class OutputTransport(asyncio.ReadTransport):
    """All of the output comes at once, so there is nothing to pause."""

    def pause_reading(self) -> None:
        pass

    def resume_reading(self) -> None:
        pass

    def close(self) -> None:
        pass


class ChildTransport(asyncio.SubprocessTransport):
    """Runs its child whole, once its input is complete. The loop hears of its end when that time comes."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        protocol: asyncio.SubprocessProtocol,
        args: str | list[str],
        **options: object,
    ) -> None:
        super().__init__()
        self.loop = loop
        self.protocol = protocol
        self.task = asyncio.current_task()
        self.has_run = False
        self.is_past_timeout = False
        self.child: subprocess.Popen[bytes] = vars(subprocess)["Popen"](args, **options)
        self.process: Child = vars(self.child)["_child"]
        self.process.on_end = self.report_end
        self.ended: asyncio.Future[int] = loop.create_future()
        outputs = {1: self.child.stdout, 2: self.child.stderr}
        self.outputs = {number: pipe for number, pipe in outputs.items() if pipe}
        self.pipes: dict[int, asyncio.BaseTransport] = {n: OutputTransport() for n in self.outputs}
        if self.child.stdin:
            self.pipes[0] = InputTransport(self.child.stdin, lambda: loop.call_soon(self.run))
        else:
            loop.call_soon(self.run)
        protocol.connection_made(self)

    def run(self) -> None:
        if self.has_run:
            return
        self.has_run = True
        process = self.process
        process.play(seconds_to_timeout(self.loop, self.task))
        seconds = process.ends_at - elapsed()
        if process.was_cut_short:
            self.loop.call_later(seconds - SECONDS_AHEAD, self.deliver)
            self.loop.call_later(seconds, setattr, self, "is_past_timeout", True)
            self.loop.call_later(seconds + SECONDS_TO_KILL, self.refuse_readers)
        elif process.outcome is not None:
            self.loop.call_later(seconds, process.end, process.outcome)

    def deliver(self) -> None:
        for number, pipe in self.outputs.items():
            if not pipe.closed:
                # Reading the pipe itself would wait for the child.
                with pipe, io.FileIO(pipe.fileno(), closefd=False) as written:
                    self.protocol.pipe_data_received(number, written.readall())

    def refuse_readers(self) -> None:
        if not self.ended.done():
            for number in self.outputs:
                self.protocol.pipe_connection_lost(number, cannot_resume())

    def report_end(self) -> None:
        exit_code = self.child.wait()
        self.deliver()
        for number in self.pipes:
            self.protocol.pipe_connection_lost(number, None)
        self.ended.set_result(exit_code)
        self.protocol.process_exited()

    async def _wait(self) -> int:
        if self.is_past_timeout and not self.ended.done():
            raise cannot_resume()
        # By then the task is inside the timeout that it waits with.
        self.loop.call_soon(self.run)
        # A timeout cancels what the task waits for, and the child outlives that.
        return await asyncio.shield(self.ended)

    def get_pid(self) -> int:
        return self.child.pid

    def get_returncode(self) -> int | None:
        return self.child.returncode

    def get_pipe_transport(self, fd: int) -> asyncio.BaseTransport | None:
        return self.pipes.get(fd)

    def send_signal(self, signal: int) -> None:
        self.child.send_signal(signal)

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    def close(self) -> None:
        pass
