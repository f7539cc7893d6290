"""A `muster serve` process, and clients of it that speak proto/live.proto over loopback with no library."""

import json
import math
import os
import random
import socket
import struct
import subprocess
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from typing import Any

TOKEN = "the-instructor-of-this-benchmark"


class Server:
    def __init__(self, program: Path, scenario: Path, data: Path, *flags: str) -> None:
        command = [str(program), "serve", str(scenario), "--port", "0", "--no-browser", "--data", str(data), *flags]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={**os.environ, "MUSTER_TOKEN": TOKEN})
        assert self.process.stdout
        link = next(line for line in self.process.stdout if line.startswith("Trainees:")).split()[1]
        self.origin, self.trainee_token = link.split("/#token=")
        self.port = int(self.origin.rsplit(":", 1)[1])

    def api(self, path: str, body: dict | None = None, method: str | None = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.origin}/api/{path}", data, {"Authorization": f"Bearer {TOKEN}"}, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)

    def memory_mb(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) / 1024

    def __enter__(self) -> "Server":
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        self.process.wait()


def varint(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value & 127 | 128]) + varint(value >> 7)


def nested(number: int, payload: bytes) -> bytes:
    return varint(number << 3 | 2) + varint(len(payload)) + payload


def fields(message: bytes) -> dict[int, Any]:
    """The last value of each field: a number, or the bytes of a string or a message."""
    at = 0

    def take_varint() -> int:
        nonlocal at
        value = shift = 0
        while True:
            value |= (message[at] & 127) << shift
            at, shift = at + 1, shift + 7
            if message[at - 1] < 128:
                return value

    found: dict[int, Any] = {}
    while at < len(message):
        number, kind = divmod(take_varint(), 8)
        if kind == 0:
            found[number] = take_varint()
            continue
        size = take_varint() if kind == 2 else 4
        found[number] = message[at : at + size] if kind == 2 else struct.unpack_from("<f", message, at)[0]
        at += size
    return found


class Client:
    def __init__(self, server: Server, token: str) -> None:
        self.socket = socket.create_connection(("127.0.0.1", server.port))
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.sendall(
            f"GET /ws HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        self.unread = b""
        while b"\r\n\r\n" not in self.unread:
            self.unread += self.socket.recv(1)
        assert self.unread.startswith(b"HTTP/1.1 101"), self.unread
        self.unread = b""
        self.received_bytes = 0
        self.frames = 0
        self.send(nested(1, nested(1, token.encode())))

    def send(self, payload: bytes, opcode: int = 2) -> None:
        assert len(payload) < 126
        self.socket.sendall(bytes([128 | opcode, 128 | len(payload), 0, 0, 0, 0]) + payload)

    def read_frames(self) -> Iterator[dict[int, Any]]:
        """Waits for bytes, and yields each `Frame` that they complete."""
        data = self.socket.recv(1 << 20)
        assert data, "the server closed a connection"
        self.received_bytes += len(data)
        self.unread += data
        while len(self.unread) >= 2:
            head = {126: 4, 127: 10}.get(self.unread[1], 2)
            end = head + (int.from_bytes(self.unread[2:head], "big") if head > 2 else self.unread[1])
            if len(self.unread) < end:
                return
            kind, payload, self.unread = self.unread[0], self.unread[head:end], self.unread[end:]
            if kind == 128 | 9:
                self.send(payload, opcode=10)
                continue
            assert kind == 128 | 2, f"a WebSocket frame of kind {kind}"
            message = fields(payload)
            assert 5 not in message and 6 not in message, f"the server refused: {message}"
            if 3 in message:
                self.frames += 1
                yield fields(message[3])


class Trainee(Client):
    """Wanders about a rectangle at walking speed, with as many poses as a page sends."""

    POSE_INTERVAL_S = 0.05

    def __init__(self, server: Server, number: int, bounds: tuple[float, float, float, float]) -> None:
        super().__init__(server, server.trainee_token)
        self.send(nested(8, nested(1, f"Trainee {number}".encode())))
        self.bounds = bounds
        self.random = random.Random(number)
        self.at: tuple[float, float] | None = None
        self.heading = 0.0
        self.sequence = 0
        self.walked_m = 0.0

    def read(self) -> None:
        for frame in self.read_frames():
            if 12 in frame:
                you = fields(frame[12])
                at = (you.get(3, 0.0), you.get(4, 0.0))
                self.walked_m += math.dist(at, self.at or at)
                self.at = at

    def walk(self) -> None:
        if self.at is None:
            return
        if self.sequence % 200 == 0:
            left, bottom, right, top = self.bounds
            x, y = self.random.uniform(left, right), self.random.uniform(bottom, top)
            self.heading = math.atan2(y - self.at[1], x - self.at[0])
        self.sequence += 1
        ahead_m = 1.3 * self.POSE_INTERVAL_S * (1 + self.sequence % 2)  # a frame comes after every second pose
        x, y = self.at[0] + ahead_m * math.cos(self.heading), self.at[1] + ahead_m * math.sin(self.heading)
        self.send(nested(3, b"\x08" + varint(self.sequence) + struct.pack("<BfBfBf", 21, x, 29, y, 37, self.heading)))
