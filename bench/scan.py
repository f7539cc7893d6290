"""Writes scan.obj, scan.mtl and scan.tga: a bumpy 20 by 20 m floor with 25 racks, in 980,000 textured triangles."""

import math
import struct
from pathlib import Path

STEPS = 700
SIDE_M = 20
TEXTURE_SIDE = 4096


def height_m(x, y):
    in_rack = 1 < x % 4 < 3 and 1.5 < y % 4 < 2.5
    return (1.5 if in_rack else 0) + 0.01 * (1 + math.sin(9 * x) * math.sin(7 * y))


with open("scan.obj", "w") as obj:
    obj.write("mtllib scan.mtl\nusemtl Scan\n")
    for row in range(STEPS + 1):
        for column in range(STEPS + 1):
            u, v = column / STEPS, row / STEPS
            x, y = u * SIDE_M, v * SIDE_M
            obj.write(f"v {x:.3f} {y:.3f} {height_m(x, y):.3f}\nvt {u:.4f} {v:.4f}\n")
    for row in range(STEPS):
        for column in range(STEPS):
            a = row * (STEPS + 1) + column + 1
            b, c, d = a + 1, a + STEPS + 2, a + STEPS + 1
            obj.write(f"f {a}/{a} {b}/{b} {c}/{c} {d}/{d}\n")

Path("scan.mtl").write_text("newmtl Scan\nmap_Kd scan.tga\n")
header = struct.pack("<BBB9xHHBB", 0, 0, 2, TEXTURE_SIDE, TEXTURE_SIDE, 24, 0)
stripes = (b"\x50\x80\xb0" * 64 + b"\x90\x90\x90" * 64) * (TEXTURE_SIDE // 128)
Path("scan.tga").write_bytes(header + stripes * TEXTURE_SIDE)
