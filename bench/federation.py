"""Measures how much later than the host a second site shows a crowd, through OpenRTI on loopback.

An instructor's page at each site gets everyone in each frame. The delay is between the arrivals of frames of one tick.
A foreign federate takes every person as an RPR entity meanwhile.
"""

import argparse
import json
import selectors
import socket
import statistics
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from scripted_client import TOKEN, Client, Server, fields


def hall(people: int) -> dict:
    doors = [{"id": f"exit-{x}-{y}", "at": [x, y], "width": 1.5} for x in (20, 50, 80) for y in (0, 60)]
    floor = {"id": "ground", "rooms": [{"id": "hall", "rect": [0, 0, 100, 60]}], "doors": doors}
    return {"muster": 1, "building": {"floors": [floor]}, "people": [{"id": "crowd", "room": "hall", "count": people, "delay": 0}]}


def arrivals(servers: list[Server], people: int, seconds: int) -> list[dict[int, float]]:
    pages = [Client(server, TOKEN) for server in servers]
    times: list[dict[int, float]] = [{} for _ in pages]
    waiting = selectors.DefaultSelector()
    for index, page in enumerate(pages):
        waiting.register(page.socket, selectors.EVENT_READ, index)
    servers[0].api("commands", {"do": "start"})
    while max(times[1], default=0) < seconds * 20:
        ready = waiting.select()
        now = time.monotonic()
        for key, _ in ready:
            for frame in pages[key.data].read_frames():
                assert fields(frame[10])[1] == people
                times[key.data].setdefault(frame.get(4, 0), now)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rtinode", help="OpenRTI's server")
    parser.add_argument("--build", type=Path, default=Path("build"))
    parser.add_argument("--people", type=int, default=5000)
    parser.add_argument("--seconds", type=int, default=60)
    options = parser.parse_args()
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        scenario = folder / "hall.json"
        scenario.write_text(json.dumps(hall(options.people)))
        stack.callback(subprocess.Popen([options.rtinode, "-i", address]).kill)
        time.sleep(0.5)
        flags = ["--rti", f"rti://{address}", "--federation", "bench", "--site"]
        program = options.build / "bin" / "muster"
        servers = [stack.enter_context(Server(program, path, folder / site, *flags, site)) for site, path in (("host", scenario), ("guest", ""))]
        heard = stack.enter_context((folder / "heard").open("w+"))
        foreigner = subprocess.Popen([options.build / "tests" / "hla_foreigner", f"rti://{address}", "bench"], stdin=subprocess.PIPE, stdout=heard)
        time.sleep(2)
        at_host, at_guest = arrivals(servers, options.people, options.seconds)
        foreigner.communicate()
        heard.seek(0)
        updates = [update for update in map(json.loads, heard) if update["clock"] > min(time for tick, time in at_host.items() if tick > 0)]
    ticks = [tick for tick in at_host if 0 < tick <= options.seconds * 20]
    late_ms = sorted(1000 * (min(time for later, time in at_guest.items() if later >= tick) - at_host[tick]) for tick in ticks)
    print(f"{options.people} people, {len(ticks)} frames, of which {len(set(ticks) - set(at_guest))} were passed over for a newer one")
    print(f"late at the second site: median {statistics.median(late_ms):.1f} ms, 99th percentile {late_ms[len(late_ms) * 99 // 100]:.1f} ms, worst {late_ms[-1]:.1f} ms")
    rate = len(updates) / options.seconds
    print(f"RPR: {len({update['human'] for update in updates})} people, {rate:.0f} updates a second, {rate / options.people / 10:.1%} of one in each frame")


if __name__ == "__main__":
    main()
