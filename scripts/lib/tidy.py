"""Runs clang-tidy on the .cpp files among those given, and remembers each pass by the content of its inputs."""

import concurrent.futures
import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "muster" / "clang-tidy"
TIDY = os.environ["MUSTER_TIDY"]


def run(command, folder=ROOT):
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace", check=False)


@functools.cache
def digest(path):
    return hashlib.sha256(path.read_bytes()).hexdigest()


@functools.cache
def version():
    return run([TIDY, "--version"]).stdout.splitlines()[0]


def cache_entry(source, unit):
    """Where a pass of this source is noted, or None if the compiler cannot list what it includes."""
    command = shlex.split(unit["command"])
    output = command.index("-o")
    del command[output : output + 2]
    rule = run([*command, "-M"], unit["directory"])
    if rule.returncode != 0:
        return None
    inputs = [Path(unit["directory"], name) for name in shlex.split(rule.stdout.replace("\\\n", " "))[1:]]
    inputs += [folder / ".clang-tidy" for folder in source.parents if (folder / ".clang-tidy").exists()]
    # Without the checkout's own path, a second clone shares the cache.
    key = "\n".join([version(), *command, *map(digest, inputs)]).replace(str(ROOT), "")
    return CACHE / hashlib.sha256(key.encode()).hexdigest()


def complaints(source, unit):
    if unit is None and source.name.startswith("hla_"):
        print(f"Skipped {source.name}: no RTI is installed", file=sys.stderr)
        return ""
    if unit is None:
        return f"{source}: no target compiles this file\n"
    entry = cache_entry(source, unit)
    if entry and entry.exists():
        return ""
    result = run([TIDY, "--quiet", "-p", str(BUILD), str(source)])
    if result.returncode != 0:
        return result.stdout or result.stderr or f"{source}: {TIDY} ended with status {result.returncode}\n"
    if entry:
        CACHE.mkdir(parents=True, exist_ok=True)
        entry.touch()
    return ""


def changed_since(commit):
    """The files that differ from a commit's, or None if all must be checked."""
    lists = [run(["git", "diff", "--name-only", "-z", commit, "--"]), run(["git", "ls-files", "-oz", "--exclude-standard"])]
    names = [name for result in lists for name in result.stdout.split("\0") if name]
    if any(result.returncode != 0 for result in lists) or any(name.endswith(".clang-tidy") for name in names):
        return None
    return {ROOT / name for name in names}


def new_among(sources, changed):
    """The changed sources, and for each changed header that none of them includes, one that does."""
    texts = {source: source.read_text(encoding="utf-8") for source in sources}
    chosen = [source for source in sources if source in changed]
    for header in sorted(path for path in changed if path.suffix == ".hpp" and path.exists()):
        line = f'#include "{Path(*header.relative_to(ROOT).parts[1:])}"'
        users = [source for source in sources if line in texts[source]]
        if not set(users) & set(chosen):
            chosen += users[:1] or [source for source in sources if source.parent == header.parent]
    return list(dict.fromkeys(chosen))


def main():
    units = {Path(unit["file"]).resolve(): unit for unit in json.loads((BUILD / "compile_commands.json").read_text())}
    sources = [Path(name).resolve() for name in sys.argv[1:] if name.endswith(".cpp")]
    commit = os.environ["MUSTER_TIDIED"]
    if commit and (changed := changed_since(commit)) is not None:
        sources = new_among(sources, changed)
    failed = False
    with concurrent.futures.ThreadPoolExecutor(int(os.environ["MUSTER_JOBS"])) as pool:
        for text in pool.map(lambda source: complaints(source, units.get(source)), sources):
            print(text, end="", file=sys.stderr, flush=True)
            failed = failed or bool(text)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
