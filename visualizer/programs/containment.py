"""Ending a child and all that it started, even if we are killed first.

Run as a process with a child's folder and number, it waits until its standard input closes. The
system closes it when we end, in whatever way. Then it removes the folder too.
"""

from __future__ import annotations

import os
import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from psutil import Process


def family(pid: int) -> list[Process]:
    """A process and its descendants."""
    import psutil

    with suppress(psutil.Error):
        process = psutil.Process(pid)
        return [process, *process.children(recursive=True)]
    return []


def end_family(pid: int) -> None:
    """The group holds descendants whose parent is gone; the family, those that left the group."""
    import psutil

    members = family(pid)
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    for member in members:
        with suppress(psutil.Error):
            member.kill()


if __name__ == "__main__":
    sys.stdin.buffer.read()
    from shutil import rmtree

    end_family(int(sys.argv[2]))
    rmtree(sys.argv[1], ignore_errors=True)
