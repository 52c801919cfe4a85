"""The child process. Its arguments are one of:

    FOLDER python FILE
    FOLDER source FILE [debug]
    FOLDER command WORD ...

FOLDER is the root of the workplace that the parent has furnished.
"""

import json
import os
import pickle
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, BinaryIO

from visualizer.programs.faults import Fault
from visualizer.programs.host.server import Done, Server
from visualizer.programs.workplace import NO_ROOM, Workplace
from visualizer.system.job import bind_descendants


def main(folder: str, kind: str, *target: str) -> None:
    bind_descendants()
    requests, replies = _take_channels()

    def send(tag: str, payload: Any) -> None:
        replies.write(json.dumps([tag, payload]).encode() + b"\n")
        replies.flush()

    place = Workplace(Path(folder))
    furniture = place.files()
    server = _server(kind)(target, place, send)
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            done = _answer(server, pickle.load(requests))
            if done is None or place.is_full():
                send("full", None)
            else:
                send("done", done)
            place.remove_all_but(furniture)
    # The parent is gone. The watchdog finds our descendants only while we are here.
    time.sleep(5)


def _answer(server: Server, request: Sequence[Any]) -> Done | None:
    """None if there was no room on the disk."""
    done: Done = {}
    began = server.seconds()
    try:
        if request[0] == "watch":
            server.watch(request[1], request[2], done)
        else:
            server.serve(request, done)
    except Fault as fault:
        done["fault"] = [fault.name, fault.values]
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        return None
    return done | {"seconds": server.seconds() - began}


def _server(kind: str) -> type[Server]:
    """Only one is imported, since a class starts this process for each student."""
    if kind == "python":
        from visualizer.programs.host.python_server import Python

        return Python
    from visualizer.programs.host.program_server import Command, Compiled

    return Compiled if kind == "source" else Command


def _take_channels() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes out of the way of `input` and `print`."""
    channels = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return channels


if __name__ == "__main__":
    main(*sys.argv[1:])
