"""Clients join, stall and drop on loopback, while a crowd keeps walking and doors are worked.

It fails unless the server's memory ends flat, it has let go of every connection, and the recording verifies.
Flat means that the last fifth's median is within 5% and 1 MB of the second fifth's.
"""

import argparse
import json
import os
import random
import select
import socket
import statistics
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from scripted_client import TOKEN, Client, Server, Trainee

ROOT = Path(__file__).resolve().parent.parent
MOST_CLIENTS = 40


def scenario(seconds: int) -> dict:
    doors = [{"id": "out", "at": [0, 30], "width": 1}, {"id": "side", "at": [60, 30], "width": 1}]
    floor = {"id": "ground", "rooms": [{"id": "hall", "rect": [0, 0, 60, 60]}], "doors": doors}
    crowd = {"id": "crowd", "room": "hall", "count": 1000, "delay": {"uniform": [0, seconds]}}
    return {"muster": 1, "building": {"floors": [floor]}, "people": [crowd]}


class Churn:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.random = random.Random(1)
        self.stalled_until: dict[Client, float] = {}
        self.joined = self.stalls = self.dropped = 0

    def join(self) -> None:
        self.joined += 1
        if self.joined % 10 == 0:
            client = Client(self.server, TOKEN)
        else:
            client = Trainee(self.server, self.joined, (-20, -20, 20, 20))
            client.send(b"\x2a\x00")  # an empty Join
        self.stalled_until[client] = 0

    def drop(self, client: Client) -> None:
        if self.random.random() < 0.5:  # with a reset, in the middle of a message
            client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        client.socket.close()
        del self.stalled_until[client]
        self.dropped += 1

    def tick(self, now: float) -> None:
        chance = self.random.random()
        if chance < 0.05:
            self.join()
        elif chance < 0.07 and self.stalled_until:
            self.stalled_until[self.random.choice(list(self.stalled_until))] = now + self.random.uniform(1, 40)
            self.stalls += 1
        if len(self.stalled_until) > MOST_CLIENTS:
            self.drop(self.random.choice(list(self.stalled_until)))
        for client in [client for client, until in self.stalled_until.items() if until < now]:
            try:
                if select.select([client.socket], [], [], 0)[0]:
                    client.read() if isinstance(client, Trainee) else list(client.read_frames())
                if isinstance(client, Trainee):
                    client.walk()
            except (ConnectionError, AssertionError):
                if not self.stalled_until[client]:  # only a stall may cost a connection
                    raise
                self.drop(client)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("--seconds", type=int, default=600)
    options = parser.parse_args()
    program = options.build / "bin" / "muster"
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "hall.json"
        path.write_text(json.dumps(scenario(options.seconds)))
        with Server(program, path, Path(name)) as server:
            recording = server.api("commands", {"do": "start"})["recording"]
            time.sleep(1)
            open_files = len(os.listdir(f"/proc/{server.process.pid}/fd"))
            churn = Churn(server)
            memory_mb = []
            began = time.monotonic()
            for tick in range(options.seconds * 20):
                time.sleep(max(began + tick / 20 - time.monotonic(), 0))
                churn.tick(time.monotonic())
                if tick % 20 == 0:
                    memory_mb.append(server.memory_mb())
                if tick % 200 == 0:
                    server.api("commands", {"do": "lock" if tick % 400 else "open", "target": "side"})
                    for seat in server.api("seats"):  # or the class would be full within minutes
                        if not seat["connected"]:
                            server.api(f"seats/{seat['id']}", method="DELETE")
            for client in list(churn.stalled_until):
                churn.drop(client)
            time.sleep(2)
            left_open = len(os.listdir(f"/proc/{server.process.pid}/fd")) - open_files
        verified = subprocess.run([program, "verify", recording], check=False).returncode == 0
    fifth = len(memory_mb) // 5
    medians = [statistics.median(memory_mb[at * fifth : (at + 1) * fifth]) for at in range(5)]
    print(f"{churn.joined} joins, {churn.stalls} stalls and {churn.dropped} drops in {options.seconds} s; {left_open} files left open")
    print("memory by fifths:", ", ".join(f"{median:.1f}" for median in medians), "MB")
    sys.exit(0 if verified and left_open <= 0 and medians[4] <= 1.05 * medians[1] + 1 else "The soak has failed.")


if __name__ == "__main__":
    main()
