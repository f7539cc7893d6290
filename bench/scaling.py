"""Measures how time and memory grow when a recorded run has ten times the building, the crowd or the duration.

The usual case has 40 rooms in one wing, 400 people, a fire, and 180 s. Usage: python3 bench/scaling.py [BUILD_FOLDER]
"""

from crowd import muster

ROOMS_A_SIDE = 20


def campus(wings: int, people: int, seconds: int) -> dict:
    rooms, doors, groups, fires = [], [], [], []
    for wing in range(wings):
        y, end = 24 * wing, 8 * ROOMS_A_SIDE
        rooms.append({"id": f"corridor-{wing}", "rect": [0, y + 10, end, y + 14]})
        doors += [{"id": f"exit-{wing}-{x}", "at": [x, y + 12], "width": 3.6} for x in (0, end)]
        for number in range(2 * ROOMS_A_SIDE):
            name, x, north = f"room-{wing}-{number}", 8 * (number // 2), number % 2
            rooms.append({"id": name, "rect": [x, y + 14 * north, x + 8, y + 14 * north + 10]})
            doors.append({"id": f"{name}-door", "at": [x + 4, y + 10 + 4 * north], "width": 1.2})
            count = people // (wings * 2 * ROOMS_A_SIDE)
            groups.append({"id": f"in-{name}", "room": name, "count": count, "delay": {"uniform": [0, seconds]}})
        fires.append({"id": f"fire-{wing}", "room": f"room-{wing}-0", "at": [1, y + 1], "area": 0.1, "fuel": "wood", "hrr": [[0, 20]]})
    building = {"floors": [{"id": "ground", "rooms": rooms, "doors": doors}]}
    return {"muster": 1, "duration": seconds, "building": building, "people": groups, "fires": fires}


def main() -> None:
    usual = muster(campus(1, 400, 180), "--threads", "1")
    print(f"usual: {usual.cpu_s:.2f} s, {usual.memory_mb:.0f} MB")
    for name, sizes in [
        ("building", (10, 400, 180)),
        ("crowd", (1, 4000, 180)),
        ("duration", (1, 400, 1800)),
        ("building and crowd", (10, 4000, 180)),
        ("all three", (10, 4000, 1800)),
    ]:
        cost = muster(campus(*sizes), "--threads", "1")
        print(f"{name}, ten times: {cost.cpu_s / usual.cpu_s:.1f} times the time, {cost.memory_mb / usual.memory_mb:.1f} times the memory")


if __name__ == "__main__":
    main()
