"""What the SVG and PDF painters share: widths of text, the edge of a box, and pictures."""

from functools import lru_cache

from PIL import Image

from visualizer.system.fonts import advances
from visualizer.views.geometry import Rect
from visualizer.views.painter import Face, Picture
from visualizer.views.typeset import Run, runs


def run_width(run: Run, size: float) -> float:
    return size * sum(map(advances(run.font).__getitem__, run.text))


@lru_cache(maxsize=8192)
def width(text: str, size: int, face: Face) -> int:
    return round(sum(run_width(run, size) for run in runs(text, face)))


def stroked(rect: Rect, radius: int, line: int) -> tuple[float, float, float, float, float]:
    """The x, y, w, h and radius of a box whose edge, drawn along it, stays inside `rect`."""
    half, w, h = line / 2, rect.w - line, rect.h - line
    return rect.x + half, rect.y + half, w, h, min(max(radius - half, 0), w / 2, h / 2)


def as_image(picture: Picture) -> Image.Image:
    image = Image.frombytes("P", picture.size, bytes(picture.pixels))
    image.putpalette([part for color in picture.palette for part in color])
    if picture.zero_is_clear or picture.opacity < 1:
        alphas = [round(255 * picture.opacity)] * len(picture.palette)
        image.info["transparency"] = bytes([0, *alphas[1:]] if picture.zero_is_clear else alphas)
        return image.convert("RGBA")
    return image
