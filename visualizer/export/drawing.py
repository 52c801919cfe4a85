"""One step as an SVG."""

from collections.abc import Iterator
from typing import BinaryIO

from visualizer.export.frames import Frames
from visualizer.painters.svg import SvgPainter

SIZE = (1920, 1080)


def write(frames: Frames, file: BinaryIO) -> Iterator[float]:
    frames.paint(painter := SvgPainter(frames.size, frames.letters))
    file.write(painter.finish())
    yield 1
