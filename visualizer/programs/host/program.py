"""Running a program in any language the way a judge does: text in, and text out."""

import os
import re
import subprocess
import sys
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from threading import Thread
from typing import IO, NamedTuple

from visualizer.programs.faults import Fault, printable
from visualizer.programs.host.consumption import SPARINGLY
from visualizer.system.decoding import decode

if sys.platform != "win32":
    import resource

_MOST_ERROR_LINES = 2000
_JAVA_EXCEPTION = re.compile(
    r"^(?:Exception in thread \S+ |Caused by: )?(\S+(?:Exception|Error)\b.*)\n(?=\tat )",
    re.MULTILINE,
)
_JAVA_PLACE = re.compile(r"\tat (?!java\.|jdk\.|sun\.|MazewalkLauncher)\S+\((\S+:\d+)\)")


class Ending(NamedTuple):
    output: bytes
    status: int
    errors: bytes

    def crash(self) -> Fault:
        """With its last words. Java ends on a list of calls, and says what happened above it."""
        text = decode(self.errors).replace("\r", "").strip()
        said = text.rpartition("\n")[2].strip()
        if exceptions := list(_JAVA_EXCEPTION.finditer(text)):
            place = _JAVA_PLACE.search(text, exceptions[-1].end())
            said = exceptions[-1][1] + (f" ({place[1]})" if place else "")
        return Fault.ended(self.status, printable(said, 200))


def stack_bytes(most_printed: int) -> int:
    """A judge lets a search go as deep as the maze is large, and the output's limit grows so too.

    More than that would only make an endless recursion slow to find.
    """
    return (16 << 20) + 4 * most_printed


def run_program(
    command: Sequence[str], given: IO[str], most: int, folder: Path, sparingly: bool = False
) -> Ending:
    """It is stopped once it has printed `most` bytes. See `consumption` for `sparingly`."""
    if sys.platform != "win32":
        # It inherits the limit. A system with a lower ceiling gives that.
        _, ceiling = resource.getrlimit(resource.RLIMIT_STACK)
        wanted = stack_bytes(most)
        allowed = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_STACK, (allowed, ceiling))
    try:
        process = subprocess.Popen(
            command,
            stdin=given,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env=os.environ | {SPARINGLY: "1"} if sparingly else None,
        )
    except OSError as error:
        raise Fault.cannot_run(error) from None
    with process:
        assert process.stdout and process.stderr
        errors: deque[bytes] = deque(maxlen=_MOST_ERROR_LINES)
        lines = iter(partial(process.stderr.readline, 1000), b"")
        listener = Thread(target=errors.extend, args=[lines], daemon=True)
        listener.start()
        output = process.stdout.read(most)
        if len(output) == most:
            process.kill()
            process.stdout.close()
        listener.join()
    return Ending(output, process.returncode, b"".join(errors))
