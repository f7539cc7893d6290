"""Measures `muster import` on each of some files, with its parser's process.

The time is the best of three runs or more, and the memory that of the largest process.
Usage: python3 bench/imports.py BUILD_FOLDER FILE...
"""

import sys
import tempfile
from pathlib import Path

from crowd import BUILD, measure

print("| File | Its size, MB | Time, s | Memory, MB |\n|---|---|---|---|")
for file in map(Path, sys.argv[2:]):
    with tempfile.TemporaryDirectory() as folder:
        cost = measure([str(BUILD / "bin/muster"), "import", str(file), "-o", f"{folder}/scenario.yaml"])
    print(f"| {file.name} | {file.stat().st_size / 1e6:.1f} | {cost.wall_s:.1f} | {cost.memory_mb:.0f} |")
