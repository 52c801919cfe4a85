"""One step as a PNG."""

from collections.abc import Iterator
from typing import BinaryIO

from PIL import Image

from visualizer.export.frames import Frames, Place
from visualizer.painters.surface import SurfacePainter
from visualizer.playback.motion import Motion

SIZE = (1920, 1080)


def write(frames: Frames, file: BinaryIO) -> Iterator[float]:
    as_image(frames).save(file, "PNG")
    yield 1


def as_image(
    frames: Frames, place: Place | None = None, motion: Motion | None = None
) -> Image.Image:
    painter = SurfacePainter.blank(frames.size, frames.letters)
    frames.paint(painter, place, motion)
    return Image.frombytes("RGB", frames.size, painter.rgb())
