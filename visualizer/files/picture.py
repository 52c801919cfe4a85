"""Pictures of a clean grid maze: a pixel a cell, scaled blocks or thin lines."""

import warnings
from io import BytesIO

import numpy as np
from PIL import Image

from solvers.plan import Plan
from visualizer.files.draft import Draft
from visualizer.files.fences import fences_and_gaps
from visualizer.files.inversion import looks_inverted
from visualizer.files.lattice import Axis, Places, band_edges, find_blocks, find_lines, sharpened
from visualizer.files.limits import MAX_PIXELS, check_cells
from visualizer.files.reading import WallQuestion
from visualizer.files.shades import Pixels, sort_pixels
from visualizer.text import InputError, Message


def read_picture(data: bytes, wall: str | None) -> Draft:
    shades = sort_pixels(_decode(data), wall)
    top, left, walls, doubt = _without_margin(shades.walls)
    edges = band_edges(walls)
    described = Message("reading.walls.symbol", symbol=_spoken(shades.wall))
    if lines := find_lines(walls, *edges):
        ys, xs = lines[0].cells, lines[1].cells
        draft = _thin(walls, *lines, described)
    elif blocks := _blocks(walls, edges, shades.smoothed):
        ys, xs = blocks
        check_cells(len(ys), len(xs))
        plan = Plan(len(ys), len(xs), walls[np.ix_(ys, xs)].tobytes())
        # At a pixel a cell, most columns of a maze differ from the next.
        if len(xs) == walls.shape[1] > 64 and 2 * sum(map(len, edges)) < sum(walls.shape):
            doubt = Message("reading.ask.pixels")
        draft = Draft(plan, Message("reading.family.picture"), described, doubt=doubt)
    else:
        ys = xs = np.arange(0)
        draft = None
    if wall is None:
        shades.check(ys + top, xs + left)
        if _is_light_on_dark(shades.walls, draft):
            raise WallQuestion(
                "reading.picture.inverted",
                (shades.floor, shades.wall),
                light=shades.floor,
                dark=shades.wall,
            )
    if draft is None:
        raise InputError("reading.picture.unclean")
    return draft._replace(swap=shades.floor)


def _spoken(color: str) -> Message | str:
    return color if color.startswith("#") else Message(f"reading.picture.{color}")


def _decode(data: bytes) -> Image.Image:
    """The picture in RGBA, on white where it is transparent."""
    too_large = InputError("reading.picture.too_large", limit=MAX_PIXELS)
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(BytesIO(data), formats=("PNG", "GIF", "BMP"))
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            if getattr(image, "is_animated", False):
                raise InputError("reading.picture.animated")
            opaque = image.convert("RGBA")
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception as error:
        # On damaged data Pillow's decoders raise OSError, SyntaxError, IndexError and more.
        raise InputError("reading.picture.damaged") from error
    if image.has_transparency_data:
        return Image.alpha_composite(Image.new("RGBA", image.size, "white"), opaque)
    return opaque


def _without_margin(walls: Pixels) -> tuple[int, int, Pixels, Message | None]:
    """Crop to the outer wall. Without one, there is no telling a margin from floor."""
    ys, xs = np.flatnonzero(walls.any(1)), np.flatnonzero(walls.any(0))
    top, bottom, left, right = int(ys[0]), int(ys[-1]) + 1, int(xs[0]), int(xs[-1]) + 1
    inside = walls[top:bottom, left:right]
    # Two pixels deep, because the ends of drawn lines can stick out by one.
    deep = 2 if min(inside.shape) > 64 and len(band_edges(inside)[0]) < len(inside) / 2 else 1
    sides = [
        inside[:deep].any(0),
        inside[-deep:].any(0),
        inside[:, :deep].any(1),
        inside[:, -deep:].any(1),
    ]
    shares = [side.mean() for side in sides]
    if min(shares) > 0.45 and sum(shares) >= 3 and not inside.all():
        return top, left, inside, None
    all_round = top and left and bottom < walls.shape[0] and right < walls.shape[1]
    return 0, 0, walls, Message("reading.ask.margin") if all_round else None


def _blocks(
    walls: Pixels, edges: tuple[Places, Places], smoothed: bool
) -> tuple[Places, Places] | None:
    blocks = find_blocks(*(map(sharpened, edges) if smoothed else edges))
    # The cells must account for the ink. Thin lines between them would not.
    if blocks and abs(walls[np.ix_(*blocks)].mean() / walls.mean() - 1) < 0.25:
        return blocks
    return None


def _thin(walls: Pixels, down: Axis, across: Axis, described: Message) -> Draft:
    rows, cols = len(down.cells), len(across.cells)
    check_cells(rows, cols)
    fences, gaps = fences_and_gaps(
        [row.tobytes() for row in walls[np.ix_(down.cells, across.lines)]],
        [row.tobytes() for row in walls[np.ix_(down.lines, across.cells)]],
    )
    plan = Plan(rows, cols, bytes(rows * cols), fences)
    return Draft(plan, Message("reading.family.thin_picture"), described, gaps=gaps)


def _is_light_on_dark(walls: Pixels, draft: Draft | None) -> bool:
    """Whether the light color makes the better maze: it has the outer wall, or thin lines."""
    if draft and draft.plan.fences is not None:
        return False
    if draft and looks_inverted(draft.plan):
        return True
    if 2 * np.count_nonzero(walls) < walls.size * 1.2:
        return False
    light = _without_margin(~walls)[2]
    return find_lines(light, *band_edges(light)) is not None
