"""Checks that each given file of src/ includes only what its layer may."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS = re.search(r"set\(MUSTER_LAYERS ([^)]+)\)", (ROOT / "CMakeLists.txt").read_text())[1].split()
# Earlier layers that are barred all the same: a recording must open without the rules that made it.
BARRED = {"record": {"drill"}, "report": {"drill", "runner"}}
# Headers that only their own layer's .cpp files include. They may include third parties.
PRIVATE = {"server/call.hpp", "server/json_forms.hpp"}
INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')


def fault(layer, in_header, bracket, included):
    folder = included.split("/")[0]
    if included in PRIVATE and (in_header or folder != layer):
        return "a private header is for the .cpp files of its own layer"
    if folder in LAYERS:
        if LAYERS.index(folder) > LAYERS.index(layer) or folder in BARRED.get(layer, ()):
            return f"the layer {layer} may not include {folder}"
    elif folder == "..":
        return "an include must start at src/"
    elif in_header and folder != "glm" and (bracket == '"' or "." in included):
        return "third-party headers other than glm stay out of headers"
    return None


def faults(path):
    layer = path.relative_to(ROOT / "src").parts[0]
    if layer not in LAYERS:
        yield f"{path}:1: {layer} is not in MUSTER_LAYERS"
        return
    shared_header = path.suffix == ".hpp" and path.relative_to(ROOT / "src").as_posix() not in PRIVATE
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        include = INCLUDE.match(line)
        if include and (cause := fault(layer, shared_header, *include.groups())):
            yield f"{path}:{number}: {cause}: {include[2]}"


if __name__ == "__main__":
    paths = [Path(name).resolve() for name in sys.argv[1:]]
    found = [text for path in paths if path.is_relative_to(ROOT / "src") for text in faults(path)]
    sys.exit("\n".join(found) or None)
