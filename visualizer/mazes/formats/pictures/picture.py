"""The readings of a picture: each choice of wall color, margin, grid and ends that fits it."""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np
from PIL import Image

from solvers.plan import Cell
from visualizer.mazes.formats.draft import Draft, Mark
from visualizer.mazes.formats.inversion import looks_inverted
from visualizer.mazes.formats.legend import ENDS, GOAL, START, WALL
from visualizer.mazes.formats.limits import MAX_CELLS, check_cells
from visualizer.mazes.formats.pictures import margins
from visualizer.mazes.formats.pictures.blocks import block_grids, pixel_grid
from visualizer.mazes.formats.pictures.decoding import decode
from visualizer.mazes.formats.pictures.lattice import Grid
from visualizer.mazes.formats.pictures.roles import told_ends, used_roles, with_told_costs
from visualizer.mazes.formats.pictures.ruling import ruled_cells
from visualizer.mazes.formats.pictures.shades import Shades, sort_pixels
from visualizer.mazes.formats.pictures.spots import Spots, find_spots, is_explained
from visualizer.mazes.formats.pictures.strokes import stroke_grids
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.symbols import described_walls, spoken_color
from visualizer.text import InputError, Message
from visualizer.text.conventions import CellOf

# With this share of the cells, and no outer wall, the darker color may be the floor.
_MUCH_WALL = 0.45
# At a pixel a cell, this share of shades between wall and floor suggests a shrunken picture.
_BLURRED = 0.05
# CS50's maze.py paints its start red, and its goal in this very green.
_CS50_GOAL = (0, 171, 28)
# Its wall and its floor are these. Students who change the green keep the red start.
_CS50_GROUND = {"#282828", "#edf0fc"}
_SPILL = 0.25


class _Fit(NamedTuple):
    shades: Shades
    grid: Grid
    assumes: tuple[str, ...] = ()
    unsure: str | None = None
    """Like `assumes`, by its name in the catalog."""


def picture_drafts(data: bytes, hints: Hints) -> Iterator[Draft]:
    """Each sensible reading, likeliest first. If there is none, InputError says why."""
    fits: list[_Fit] = []
    refusals = []
    for image in margins.framed(decode(data)):
        try:
            fits += _picture_fits(image, hints)
        except InputError as refusal:
            refusals.append(refusal)
    if not fits:
        raise refusals[-1]
    fits = _clean(fits) or [fits[0]._replace(unsure="unclean")]
    check_cells(fits[0].grid.plan.rows, fits[0].grid.plan.cols)
    for fit in fits:
        if len(fit.grid.plan.walls) <= MAX_CELLS:
            for draft in _drafts(fit, hints):
                yield draft._replace(roles=used_roles(fit.shades, fit.grid, draft))


def _clean(fits: list[_Fit]) -> list[_Fit]:
    return [fit for fit in fits if fit.grid.certain] or [fit for fit in fits if not fit.grid.rough]


def _assuming(name: str, fits: list[_Fit]) -> list[_Fit]:
    return [fit._replace(assumes=(*fit.assumes, name)) for fit in fits]


def _picture_fits(image: Image.Image, hints: Hints) -> list[_Fit]:
    cells = ruled_cells(image)
    if cells is None:
        return _color_fits(image, hints, ruled=False)
    # Thin walls may be drawn over a faint grid.
    shades = sort_pixels(image, hints.wall, hints.roles)
    thin = [fit for fit in _grid_fits(shades, False) if fit.grid.certain]
    return thin or _assuming("ruled", _color_fits(cells, hints, ruled=True))


def _color_fits(image: Image.Image, hints: Hints, ruled: bool) -> list[_Fit]:
    """Unless the wall is named, further colors may be wall too, or the light one instead."""
    shades = sort_pixels(image, hints.wall, hints.roles)
    fits = _grid_fits(shades, ruled)
    if hints.wall or WALL in shades.told.values():
        return fits
    grid = (_clean(fits) or fits)[0].grid
    ends = _ends(find_spots(shades, grid))
    if grid.rough or not is_explained(shades, grid, ends):
        more = _clean(_grid_fits(_with_colors_as_wall(shades, grid, ends), ruled))
        fits += _assuming("colors_are_wall", [fit for fit in more if fit.grid.plan != grid.plan])
    if shades.floor not in shades.told and (grid.rough or _may_be_inverted(grid)):
        light = _grid_fits(sort_pixels(image, shades.floor, hints.roles), ruled)
        fits += _assuming("light_walls", light)
    return fits


def _with_colors_as_wall(shades: Shades, grid: Grid, ends: list[Cell]) -> Shades:
    spots = np.zeros_like(shades.paint)
    # Between thin walls, an end's color may spill over the sides of its cell.
    spill = _SPILL * (grid.ys[1] - grid.ys[0]) if grid.plan.fences else 0
    for row, col in ends:
        top, left = (max(0, round(side - spill)) for side in (grid.ys[row], grid.xs[col]))
        spots[top : round(grid.ys[row + 1] + spill), left : round(grid.xs[col + 1] + spill)] = True
    spots &= shades.paint
    return shades._replace(
        walls=(shades.walls | shades.blends | shades.paint) & ~spots, paint=spots, recolored=True
    )


def _may_be_inverted(grid: Grid) -> bool:
    plan = grid.plan
    walls = np.frombuffer(plan.walls, np.bool_).reshape(plan.rows, plan.cols)
    if walls.all() or walls.mean() < _MUCH_WALL:
        return looks_inverted(plan)
    floor = ~walls
    joins = (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum()
    in_pieces = joins < floor.sum() - 1
    return in_pieces or not margins.is_sealed(walls) or margins.is_sealed(floor)


def _grid_fits(shades: Shades, ruled: bool) -> list[_Fit]:
    """The grids in each box that the maze may fill. A `ruled` picture has a pixel a cell."""
    fits = []
    boxes = margins.boxes(shades.walls, reduce(np.logical_or, shades.marked.values(), shades.paint))
    for ys, xs in boxes:
        walls = shades.walls[ys, xs]
        grids = [pixel_grid(walls)] if ruled else list(stroke_grids(walls))
        if not ruled and not any(grid.certain for grid in grids):
            blocks = block_grids(walls)
            grids = grids + blocks if margins.is_enclosed(walls) else blocks + grids
        edge = "edge_is_floor" if walls.shape == shades.walls.shape else "edge_is_margin"
        for grid in grids:
            fit = _Fit(shades, grid._replace(ys=grid.ys + ys.start, xs=grid.xs + xs.start))
            plain = len(boxes) == 1 or (grid.certain and len(grid.gaps) <= margins.MOST_GAPS)
            fits.append(fit if plain else fit._replace(assumes=(edge,), unsure="margin"))
    # Where rival readings show the doubt, their answers decide whether it matters.
    if len({fit.assumes for fit in _clean(fits)}) > 1:
        return [fit._replace(unsure=None) for fit in fits]
    return fits


def _ends(spots: Spots) -> list[Cell]:
    """Green and red, or any other two spots, or none."""
    if len(spots.green) == len(spots.red) == 1:
        return spots.green + spots.red
    cells = spots.green + spots.red + spots.other
    return cells if len(cells) == 2 else []


def _drafts(fit: _Fit, hints: Hints) -> Iterator[Draft]:
    shades, grid = fit.shades, fit.grid
    walls = [name for name, role in shades.told.items() if role == WALL] or [shades.wall]
    names = (*fit.assumes, "rough") if grid.rough else fit.assumes
    draft = Draft(
        with_told_costs(shades, grid),
        Message("picture.thin_family" if grid.plan.fences else "picture.family"),
        described_walls([*map(spoken_color, walls)]),
        doubt=Message("picture.unsure.unclean") if grid.rough else None,
        is_picture=True,
        gaps=grid.gaps,
        assumes=tuple(Message(f"picture.assumes.{name}") for name in names),
        unsure=Message(f"picture.unsure.{fit.unsure}") if fit.unsure else None,
    )
    shrunken = grid.ys[1] - grid.ys[0] == 1 and shades.blends.mean() > _BLURRED
    if shrunken and "ruled" not in names:
        draft = draft._replace(unsure=Message("picture.unsure.unclean"))
    spots = find_spots(shades, grid)
    ends = [Mark((cell,)) for cell in _ends(spots)]
    start, goal = told_ends(shades, grid)
    if len(start.cells) > 1:
        yield draft._replace(goal=goal, doubt=Message("picture.two_starts"))
    elif {START, GOAL, ENDS} & {*shades.told.values()}:
        # No corner or gap may stand in for a spot that the legend leaves out.
        missing = "goal" if start.cells else "start" if goal.cells else "ends"
        doubt = Message(f"reading.ask.no_{missing}") if any(spots) or missing == "ends" else None
        yield draft._replace(start=start, goal=goal, doubt=draft.doubt or doubt)
    elif not ends:
        yield draft._replace(doubt=Message("picture.unsure.spots")) if any(spots) else draft
    elif not len(spots.green) == len(spots.red) == 1:
        yield from _both_ways(draft, ends, Message("picture.unsure.spots"))
    elif (shades.colors[shades.paint] == _CS50_GOAL).all(axis=1).any():
        yield draft._replace(start=ends[1], goal=ends[0])
    elif {shades.wall, shades.floor} & _CS50_GROUND and not hints.format_1:
        yield from _both_ways(draft, ends[::-1], Message("picture.unsure.cs50"))
    else:
        yield draft._replace(start=ends[0], goal=ends[1])


def _both_ways(draft: Draft, ends: list[Mark], why: Message) -> Iterator[Draft]:
    draft = draft._replace(unsure=draft.unsure or why)
    for start, goal in (ends, ends[::-1]):
        which = Message("picture.assumes.start", cell=CellOf(draft.plan, start.cells[0]))
        yield draft._replace(start=start, goal=goal, assumes=(*draft.assumes, which))
