"""A search as a file: a picture, an animation or slides, drawn by the window's own views."""

from __future__ import annotations

from collections.abc import Generator
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from visualizer.atomic import replacing
from visualizer.export.studio import Look, Studio
from visualizer.playback.cursor import Cursor, Stride
from visualizer.text import InputError
from visualizer.views.scene import Scene

__all__ = ["Look", "write"]

# Each module has `SIZE`, its usual size, and `write`, which yields the share that is done.
_FORMATS = {".png": "picture", ".gif": "animation", ".pdf": "slides"}


def write(
    scene: Scene, cursor: Cursor, path: Path, look: Look, every: Stride | None = None
) -> Generator[float, None, None]:
    """Write the file a little at a time, yielding the share that is done.

    `cursor` is the export's own, and is moved. A picture shows the place that it starts at.
    """
    if path.suffix.lower() not in _FORMATS:
        raise InputError("export.unknown", path=path, known=", ".join(_FORMATS))
    with replacing(path) as file:
        kind = import_module(f"visualizer.export.{_FORMATS[path.suffix.lower()]}")
        still = replace(scene, cursor=cursor, phase=1, hover=None, quiz=None)
        studio = Studio(still, cursor, look._replace(size=look.size or kind.SIZE), every)
        yield from studio.record()
        yield from kind.write(studio, file)
