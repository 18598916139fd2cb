"""The children of `asyncio.create_subprocess_exec` and `create_subprocess_shell`."""

import asyncio
import signal
import subprocess
from collections.abc import Callable
from typing import IO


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
    """Runs its child whole, once its input is complete. The loop stands still meanwhile."""

    def __init__(
        self,
        loop: asyncio.AbstractEventLoop,
        protocol: asyncio.SubprocessProtocol,
        args: str | list[str],
        **options: object,
    ) -> None:
        super().__init__()
        self.protocol = protocol
        self.child: subprocess.Popen[bytes] = vars(subprocess)["Popen"](args, **options)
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
        if self.ended.done():
            return
        exit_code = self.child.wait()
        for number, pipe in self.outputs.items():
            with pipe:
                self.protocol.pipe_data_received(number, pipe.read())
        for number in self.pipes:
            self.protocol.pipe_connection_lost(number, None)
        self.ended.set_result(exit_code)
        self.protocol.process_exited()

    async def _wait(self) -> int:
        self.run()
        return await self.ended

    def get_pid(self) -> int:
        return self.child.pid

    def get_returncode(self) -> int | None:
        return self.child.returncode

    def get_pipe_transport(self, fd: int) -> asyncio.BaseTransport | None:
        return self.pipes.get(fd)

    def send_signal(self, signal: int) -> None:
        self.child.send_signal(signal)
        self.run()

    def terminate(self) -> None:
        self.send_signal(signal.SIGTERM)

    def kill(self) -> None:
        self.send_signal(signal.SIGKILL)

    def close(self) -> None:
        pass
