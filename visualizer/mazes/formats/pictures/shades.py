"""Sorting the pixels of a picture into wall, floor and other colors."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from visualizer.mazes.formats.legend import FLOOR, WALL, Roles
from visualizer.mazes.formats.pictures.palette import (
    CONTRAST,
    Colors,
    Pixels,
    color_named,
    distance,
    matched,
    name_of,
)
from visualizer.text import InputError

_MOST_COLORS = 1 << 16
# A path or an end may cover more than the walls do, so a grey pixel counts for this many.
_GREY_WEIGHT = 10
# So may faint grid lines: a stronger grey is preferred if it has this share of their count.
_RIVAL_SHARE = 0.2
# As shares of the way from the floor's color to the wall's:
_OFF_SHADE, _SAME_SHADE, _CLEAR_GAP = 0.125, 0.2, 0.15
_WALL, _BLEND, _PAINT = 1, 2, 4


class Shades(NamedTuple):
    wall: str
    floor: str
    walls: Pixels
    blends: Pixels
    """Shades between the wall's and the floor's. Each also counts as the nearer of the two."""
    paint: Pixels
    """Other colors, such as a path and the ends."""
    colors: NDArray[np.uint8]
    told: Roles
    """The legend, in the picture's own colors. These are neither blends nor paint."""
    marked: dict[str, Pixels]
    """The pixels of each color that the legend makes an end or a cost."""
    recolored: bool = False
    """Whether paint has been taken for wall."""


def sort_pixels(image: Image.Image, wall: str | None, legend: Roles) -> Shades:
    """Of the two main colors the darker is wall, unless `wall` or the legend names a color."""
    counted = image.getcolors(_MOST_COLORS)
    if counted is None:
        raise InputError("picture.unclean")
    colors = np.array([color for _, color in counted])[:, :3]
    grey = np.ptp(colors, axis=1) < CONTRAST / 2
    counts = np.array([count for count, _ in counted])
    weights = counts * np.where(grey, _GREY_WEIGHT, 1)
    told = matched(legend, colors, counts)
    named_walls = [name for name in told if told[name] == WALL]
    wall = named_walls[0] if named_walls else wall
    first = colors[weights.argmax()] if wall is None else color_named(wall)
    contrast = distance(colors, first)
    for color in (first, *map(color_named, named_walls)):
        weights[distance(colors, color) < CONTRAST] = 0
    if not weights.any() or len(colors) == 1:
        raise InputError("picture.needs_both" if len(named_walls) > 1 else "picture.one_color")
    rivals = grey & (weights >= _RIVAL_SHARE * weights.max())
    second = colors[(contrast * rivals if grey[weights.argmax()] else weights).argmax()]
    dark, light = (first, second) if wall else sorted((first, second), key=np.sum)
    if name_of(dark) in told.keys() - named_walls and name_of(light) not in told:
        dark, light = light, dark
    # Each color's place on the line from the floor (0) to the wall (1).
    span = dark - light
    place = (colors - light) @ span / (span @ span)
    paint = distance(colors, light + np.outer(place, span)) > _OFF_SHADE * np.abs(span).max()
    blends = (place > _SAME_SHADE) & (place < 1 - _SAME_SHADE) & ~paint
    walls = (place > _parting(place[~paint])) & ~paint
    if not walls.any():
        raise InputError("picture.no_such_wall", wall=wall)
    kinds = walls * _WALL | blends * _BLEND | paint * _PAINT
    marked = _apply(told, colors, dark, light, kinds)
    if not (kinds & _WALL).any():
        raise InputError("picture.needs_both")
    pixels = np.asarray(image)
    codes = pixels.view("<u4")[..., 0] & 0xFFFFFF

    def of_each_pixel(values: Colors | Pixels) -> NDArray[np.uint8]:
        table = np.zeros(1 << 24, np.uint8)
        table[colors @ [1, 1 << 8, 1 << 16]] = values
        return np.asarray(table[codes])

    sorted_pixels = of_each_pixel(kinds)
    return Shades(
        name_of(dark),
        name_of(light),
        walls=sorted_pixels & _WALL > 0,
        blends=sorted_pixels & _BLEND > 0,
        paint=sorted_pixels & _PAINT > 0,
        colors=pixels[..., :3],
        told=told,
        marked={name: of_each_pixel(near) > 0 for name, near in marked.items()},
    )


def _apply(
    told: Roles, colors: Colors, dark: Colors, light: Colors, kinds: Colors
) -> dict[str, Pixels]:
    """Give the colors near each named one its kind. Returns those of each end and cost."""
    usual = {name_of(dark): WALL, name_of(light): FLOOR}
    names = [*(usual | told)]
    apart = np.array([distance(colors, color_named(name)) for name in names])
    marked = {}
    for name, role in told.items():
        near = (apart.argmin(axis=0) == names.index(name)) & (apart.min(axis=0) < CONTRAST)
        if role != usual.get(name):
            kinds[near] = _WALL if role == WALL else 0
        if role not in (WALL, FLOOR):
            marked[name] = near
    return marked


def _parting(places: NDArray[np.float64]) -> float:
    """The middle of a clear gap between the shades of floor and of wall, or else halfway."""
    places = np.sort(np.r_[0, 1, places.clip(0, 1)])
    widest = np.diff(places).argmax()
    low, high = places[widest : widest + 2]
    return float(low + high) / 2 if high - low > _CLEAR_GAP else 0.5
