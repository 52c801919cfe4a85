"""Run the benchmarks: `python -m tests.benchmarks [PART ...]`. All of them take a while."""

import os
import sys
import tempfile

from tests.benchmarks import checking, commands, frames, reading, searching

PARTS = {
    "quick": lambda: searching.main(sizes=(5, 101, 301), public=False),
    "search": searching.main,
    "memory": searching.memory,
    "frames": frames.main,
    "features": frames.features,
    "hour": frames.hour,
    "commands": commands.main,
    "reading": reading.main,
    "checking": checking.main,
}

if __name__ == "__main__":
    wanted = sys.argv[1:] or list(PARTS)[1:]
    if not set(wanted) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", MAZEWALK_HOME=home)
        for part in wanted:
            PARTS[part]()
