"""Running a C or C++ program under gdb, and passing on its steps."""

import json
import os
import shutil
import subprocess
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from visualizer.programs.host.consumption import SPARINGLY
from visualizer.programs.tracers.edits import MARK

MOST_STOPS = 20_000
_PACKAGES = Path(__file__).parents[3]
_SETTINGS = ["print thread-events off", "breakpoint always-inserted on"]


class Debugged(NamedTuple):
    output: bytes
    signal: str
    line: int
    """Where the signal came."""
    is_cut_short: bool


def debug(
    program: Path,
    folder: Path,
    source: Path,
    text: str,
    most_printed: int,
    maze_size: Sequence[int],
    report: Callable[[list[Any]], None],
) -> Debugged | None:
    """None if gdb is missing, has no Python, or may not trace a process.

    It runs in `folder`. `source` is the file that the compiler was given.
    """
    gdb = shutil.which("gdb")
    if not gdb:
        return None
    (folder / "input").write_text(text, "utf-8")
    script = f"import sys; sys.dont_write_bytecode = True; sys.path.append({str(_PACKAGES)!a})"
    script += "; from visualizer.programs.tracers.gdb_lines import Tracer"
    script += f"; Tracer({str(source)!a}, {list(maze_size)}, {MOST_STOPS}).run()"
    words = [
        gdb,
        "-nx",
        "-batch",
        *(word for each in _SETTINGS for word in ("-iex", f"set {each}")),
    ]
    # It has a Python of its own, and must not fetch symbols from a server.
    environment = {
        name: value for name, value in os.environ.items() if not name.startswith("PYTHON")
    }
    ending = None
    with subprocess.Popen(
        [*words, "-ex", f"python {script}", os.path.relpath(program, folder)],
        cwd=folder,
        env=environment | {"DEBUGINFOD_URLS": "", SPARINGLY: "1"},
        stdout=subprocess.PIPE,
    ) as process:
        assert process.stdout
        for line in process.stdout:
            if line.startswith(MARK.encode()):
                tag, payload = json.loads(line[len(MARK) :])
                if tag == "step":
                    report(payload)
                else:
                    ending = payload
    if ending is None:
        return None
    with (folder / "output").open("rb") as output:
        return Debugged(output.read(most_printed), *ending)
