"""One step as a PNG."""

from collections.abc import Iterator
from typing import BinaryIO

from visualizer.export.studio import Studio
from visualizer.playback.cursor import END
from visualizer.text import InputError

SIZE = (1920, 1080)


def write(studio: Studio, file: BinaryIO) -> Iterator[float]:
    cursor = studio.cursor
    if cursor.last < cursor.wanted < END:
        raise InputError("export.no_such_step", step=cursor.wanted, last=cursor.last)
    studio.shoot(cursor.place).save(file, "PNG")
    yield 1
