"""Joins `http.client`, and so `urllib.request`, to the scenario's hosts. There are no sockets."""

import http.client
import io
import socket
from importlib import import_module
from types import SimpleNamespace
from typing import TypedDict, cast

from _turnlab import host


class Page(TypedDict):
    status: int
    headers: dict[str, str]
    body: str


def joined_chunks(chunked: bytearray) -> bytearray:
    stream, body = io.BytesIO(chunked), bytearray()
    while size := int(stream.readline(), 16):
        body += stream.read(size)
        stream.readline()
    return body


class Exchange:
    """Stands in for the socket of one connection: it takes a request, and gives the answer."""

    def __init__(self, origin: str, timeout: object) -> None:
        self.origin = origin
        self.timeout = timeout if isinstance(timeout, int | float) else socket.getdefaulttimeout()
        self.sent = bytearray()
        self.answer = b""

    def sendall(self, data: bytes) -> None:
        # Asking as soon as the request is whole makes a refusal come from sending, as it
        # does with a real socket. Only there does urllib turn it into a URLError.
        self.sent += data
        head, _, body = self.sent.partition(b"\r\n\r\n")
        first, *lines = head.decode("latin-1").split("\r\n")
        pairs = (line.partition(": ") for line in lines)
        headers = {name.lower(): value for name, _, value in pairs}
        if headers.get("transfer-encoding") == "chunked":
            if not (b"\r\n" + body).endswith(b"\r\n0\r\n\r\n"):
                return
            body = joined_chunks(body)
        elif len(body) < int(headers.get("content-length", 0)):
            return
        method, path, _version = first.split(" ")
        text = body.decode(errors="replace")
        self.ask({"method": method, "url": self.origin + path, "headers": headers, "body": text})

    def ask(self, request: dict[str, object]) -> None:
        page = cast("Page", host.call("fetch", request, self.timeout))
        status, body = page["status"], page["body"].encode()
        head = [
            f"HTTP/1.1 {status} {http.client.responses.get(status, '')}",
            *(f"{name.title()}: {value}" for name, value in page["headers"].items()),
            f"Content-Length: {len(body)}",
        ]
        self.answer = "\r\n".join([*head, "", ""]).encode() + body

    def makefile(self, _mode: str) -> io.BufferedReader:
        self.sent.clear()
        return io.BufferedReader(io.BytesIO(self.answer))

    def close(self) -> None:
        pass


def connect(self: http.client.HTTPConnection) -> None:
    scheme = "https" if isinstance(self, HTTPSConnection) else "http"
    self.sock = Exchange(f"{scheme}://{self.host}:{self.port}", self.timeout)


class HTTPSConnection(http.client.HTTPConnection):
    """`http.client` has none without `ssl`. Our hosts need no encryption."""

    default_port = http.client.HTTPS_PORT

    def __init__(
        self, host: str, port: int | None = None, *, timeout: float | None = None, **_rest: object
    ) -> None:
        super().__init__(host, port, timeout)


def install() -> None:
    no_socket = host.refusal("A socket", "urllib.request reaches the scenario's hosts.")
    host.replace(http.client.HTTPConnection, connect=connect)
    host.replace(http.client, HTTPSConnection=HTTPSConnection)
    host.replace(http.client, _create_https_context=lambda _version: SimpleNamespace())
    host.replace(socket.socket, __init__=no_socket)
    lookups = ["getaddrinfo", "gethostbyname", "gethostbyname_ex", "gethostbyaddr", "getnameinfo"]
    host.replace(socket, **dict.fromkeys([*lookups, "socketpair"], no_socket))
    host.replace(socket, gethostname=lambda: "localhost", getfqdn=lambda name="": name or "localhost")
    import_module("urllib.request")
