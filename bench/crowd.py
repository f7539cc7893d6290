"""Measures whole `muster run` processes, and DetourCrowd beside them. Run `scripts/test` once before, to build both.

Each figure is the best of three runs, or of as many as fit in five seconds. Usage: python3 bench/crowd.py [BUILD_FOLDER]
"""

import csv
import json
import math
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "build"
HALL_SECONDS = 10


@dataclass
class Cost:
    cpu_s: float
    wall_s: float
    memory_mb: float
    simulated_s: float = 0
    person_s: float = 0  # inside the building

    @property
    def rate(self) -> float:
        return self.person_s / self.cpu_s


def measure(command: list[str]) -> Cost:
    costs = []
    while len(costs) < 3 or sum(cost.wall_s for cost in costs) < 5:
        started = time.perf_counter()
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"failed: {' '.join(command)}")
        costs.append(Cost(usage.ru_utime + usage.ru_stime, time.perf_counter() - started, usage.ru_maxrss / 1024))
    return min(costs, key=lambda cost: cost.wall_s)


def muster(scenario: dict | Path, *flags: str) -> Cost:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if isinstance(scenario, dict):
            (folder / "scenario.json").write_text(json.dumps(scenario))
            scenario = folder / "scenario.json"
        cost = measure([str(BUILD / "bin/muster"), "run", str(scenario), "--out", name, *flags])
        cost.simulated_s = json.loads((folder / "summary.json").read_text())["simulated_s"]
        with open(folder / "people.csv", newline="") as people:
            cost.person_s = sum(float(row["out_s"] or cost.simulated_s) for row in csv.DictReader(people))
        return cost


def hall(people: int) -> dict:
    side = math.ceil(math.sqrt(people))
    middles = [[side / 2, 0], [side, side / 2], [side / 2, side], [0, side / 2]]
    doors = [{"id": f"exit-{i}", "at": at, "width": 4} for i, at in enumerate(middles)]
    floor = {"id": "ground", "rooms": [{"id": "hall", "rect": [0, 0, side, side]}], "doors": doors}
    group = {"id": "crowd", "room": "hall", "count": people}
    return {"muster": 1, "duration": HALL_SECONDS, "building": {"floors": [floor]}, "people": [group]}


def tower(storeys: int = 20, people: int = 10_000) -> dict:
    floors, stairs, groups = [], [], []
    for n in range(storeys):
        z = 3 * n
        doors = [{"id": f"exit-{x}", "at": [x, 0], "width": 3} for x in (10, 30)] if n == 0 else []
        floors.append({"id": f"f{n}", "elevation": z, "rooms": [{"id": f"r{n}", "rect": [0, 0, 40, 25]}], "doors": doors})
        groups.append({"id": f"g{n}", "room": f"r{n}", "count": people // storeys})
        for x in (8, 30) if n > 0 else ():
            path = [[x, 25, z - 3], [x, 28.4, z - 1.5], [x + 1.7, 28.4, z - 1.5], [x + 1.7, 25, z]]
            stairs.append({"id": f"s{n}-{x}", "width": 1.5, "path": path})
    return {"muster": 1, "duration": 120, "building": {"floors": floors, "stairs": stairs}, "people": groups}


def main() -> None:
    model = next(line for line in open("/proc/cpuinfo") if line.startswith("model name")).split(":")[1].strip()
    print(f"{model}, {os.cpu_count()} cores. Rates are person-seconds simulated in a second of processor time.")
    for name in ("incident", "university"):
        run = muster(ROOT / f"content/scenarios/{name}.yaml")
        print(f"{name}, recorded: {run.simulated_s} s in {run.wall_s:.2f} s, {run.simulated_s / run.wall_s:.0f} times real time")

    alone = ("--no-record", "--threads", "1")
    peer = measure([str(BUILD / "bench/detour_hall"), "10000", str(HALL_SECONDS)])
    peer.person_s = 10_000 * HALL_SECONDS
    small = muster(hall(10_000), *alone)
    print(f"hall of 10,000: rate {small.rate:,.0f}; DetourCrowd {peer.rate:,.0f}; ratio {small.rate / peer.rate:.1f}")
    jam = muster(tower(), *alone)
    print(f"tower of 10,000: rate {jam.rate:,.0f}, {jam.rate / small.rate:.2f} of the hall's")
    large = muster(hall(100_000), *alone)
    print(f"hall of 100,000: rate {large.rate:,.0f}, cost a person {small.rate / large.rate:.2f} times that at 10,000,")
    print(f"  {large.simulated_s / large.wall_s:.1f} times real time, {large.memory_mb:.0f} MB")
    for people, one in ((10_000, small), (100_000, large)):
        two = muster(hall(people), "--no-record", "--threads", "2")
        print(f"hall of {people:,}: two threads are {one.wall_s / two.wall_s:.2f} times as fast as one")


if __name__ == "__main__":
    main()
