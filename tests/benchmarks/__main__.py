"""Run the benchmarks: `python -m tests.benchmarks [PART ...]`. All of them take a while."""

import os
import subprocess
import sys
import tempfile

from tests.benchmarks import checking, commands, frames, pages, reading, searching, waits

PARTS = {
    "quick": lambda: searching.report(searching.generated(301), rounds=1),
    "search": searching.main,
    "search-large": searching.large,
    "search-public": searching.public,
    "waits": waits.main,
    "waits-largest": waits.largest,
    "memory": searching.memory,
    "frames": frames.main,
    "motion": frames.motion,
    "features": frames.features,
    "hour": frames.hour,
    "commands": commands.main,
    "reading": reading.main,
    "checking": checking.main,
    "pages": pages.main,
}

if __name__ == "__main__":
    wanted = sys.argv[1:] or list(PARTS)[1:]
    if not set(wanted) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}")
    if len(wanted) > 1:
        # A process each, so that one part's leftover heap cannot slow another's contestants.
        for part in wanted:
            subprocess.run([sys.executable, "-m", "tests.benchmarks", part], check=True)
    else:
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(SDL_VIDEODRIVER="dummy", MAZEWALK_HOME=home)
            # Or each start of a command would include compiling it.
            os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
            PARTS[wanted[0]]()
