"""Seeing how much of its input a program takes.

The input is a file that we and the program share, so its position says how far the program has
read. That is exact only if nothing reads ahead, which each language's side sees to.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from tempfile import TemporaryFile
from typing import IO, Any

from visualizer.programs.host.repeating import repeating

SPARINGLY = "MAZEWALK_UNBUFFERED"
"""With this in its environment, a program that we have built reads a byte at a time."""
_PAUSE = 0.02


@contextmanager
def input_file(text: str) -> Iterator[IO[str]]:
    """A file, because writing to a pipe would block on a program that does not read."""
    with TemporaryFile("w+", encoding="utf-8", newline="") as file:
        file.write(text)
        file.seek(0)
        yield file


@contextmanager
def counting(file: IO[str], send: Callable[[str, Any], None]) -> Iterator[None]:
    """Send `consumed` as the position in `file` changes, since the program may never end."""
    sent = 0

    def report() -> None:
        nonlocal sent
        position = os.lseek(file.fileno(), 0, os.SEEK_CUR)
        if position > sent:
            sent = position
            send("consumed", position)

    with repeating(report, _PAUSE):
        yield
