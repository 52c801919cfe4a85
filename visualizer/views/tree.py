"""The search tree, growing in step with the maze."""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

import pygame
from pygame import Rect

from solvers import Event
from solvers.record import NONE
from solvers.record.history import History
from visualizer.text import say
from visualizer.views import shapes
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.memo import Memo
from visualizer.views.scene import Pane, Scene
from visualizer.views.theme import Color
from visualizer.views.trails import trails

_PAGE = 300


class Shape(NamedTuple):
    """Where each entry stands, counted in leaves across and levels down."""

    places: dict[int, tuple[float, int]]
    leaves: int
    levels: int


_SHAPES: Memo[Shape] = Memo()


def _shape(history: History, page: range) -> Shape:
    """Lay out a page of entries with their nearest ancestors. Entries still to come are given
    their places too, so that nothing moves as the tree grows.
    """
    nodes, newest = set(page), set(page)
    while newest and len(nodes) < 2 * _PAGE:
        newest = {history.link[entry] for entry in newest} - nodes - {NONE}
        nodes |= newest
    children: dict[int, list[int]] = {}
    for entry in sorted(nodes):
        link = history.link[entry]
        children.setdefault(link if link in nodes else NONE, []).append(entry)
    across: dict[int, float] = {}
    stack = children[NONE][::-1]
    while stack:
        entry = stack.pop()
        stack += children.get(entry, [])[::-1]
        if entry not in children:
            across[entry] = len(across)
    leaves = len(across)
    for entry in sorted(nodes - set(across), reverse=True):
        across[entry] = (across[children[entry][0]] + across[children[entry][-1]]) / 2
    depths = [history.depth[entry] for entry in nodes]
    top = min(depths)
    places = {entry: (across[entry], history.depth[entry] - top) for entry in sorted(nodes)}
    return Shape(places, leaves, max(depths) - top + 1)


def draw_tree(canvas: Canvas, rect: Rect, pane: Pane, scene: Scene) -> None:
    record, step, maze, theme = pane.run.record, pane.snapshot.step, pane.run.maze, canvas.theme
    history = record.history
    canvas.card(rect)
    area = canvas.inset(rect, 16, 9)
    heading = canvas.cut(area, "top", 36)
    canvas.text(say("views.panel.tree"), heading, 22, face="bold")
    made, rounds = bisect_right(history.born, step), bisect_right(history.restarts, step)
    first = bisect_right(history.born, history.restart_before(step))
    if made == first:
        return
    later = history.restarts[rounds : rounds + 1]
    end = bisect_right(history.born, later[0]) if later else len(history.born)
    start = first + (made - 1 - first) // _PAGE * _PAGE
    page = range(start, min(start + _PAGE, end))
    shape = _SHAPES.get(history, page, lambda: _shape(history, page))
    note = say("views.tree_part" if start > first else "views.tree_size", count=made - first)
    canvas.text(note, heading, SMALLEST_TEXT, theme.soft, anchor="midright")

    across, down = (
        min(area.w / shape.leaves, canvas.px(130)),
        min(area.h / shape.levels, canvas.px(70)),
    )
    left = area.centerx - across * shape.leaves / 2
    points = {
        entry: (round(left + (x + 0.5) * across), round(area.y + (y + 0.5) * down))
        for entry, (x, y) in shape.places.items()
        if entry < made
        and not (
            history.left[entry] <= step and record.events[history.left[entry]] == Event.IMPROVE
        )
    }
    on_path = _on_path(pane, set(points))
    for entry, point in points.items():
        if (link := history.link[entry]) in points and not scene.asks("parent"):
            color = theme.path if entry in on_path and link in on_path else theme.soft
            pygame.draw.aaline(canvas.surface, color, points[link], point, canvas.px(1.3))
    wide = canvas.px(canvas.width(f"{maze.rows - 1},{maze.cols - 1}", SMALLEST_TEXT, "bold") + 14)
    named = across >= wide and down >= canvas.px(24)
    dot = int(max(min(across * 0.8, down * 0.8, canvas.px(22)), canvas.px(8)))
    size = (wide, int(min(canvas.px(26), down - canvas.px(5)))) if named else (dot, dot)
    current = pane.snapshot.current and history.finder(step)(maze.index(pane.snapshot.current))
    for entry, point in points.items():
        cell, node = maze.cell(history.cell[entry]), Rect((0, 0), size).move_to(center=point)
        fill, ink, radius = _look(canvas, pane, entry, entry in on_path, size[1])
        edge = theme.accent if cell == scene.hover else theme.ink if entry == current else None
        grown = node.inflate(canvas.px(6), canvas.px(6)) if edge else node
        shapes.box(
            canvas.surface, grown, radius, fill, edge or theme.soft, canvas.px(3) if edge else 1
        )
        if named:
            canvas.text(f"{cell[0]},{cell[1]}", node, SMALLEST_TEXT, ink, "bold", "center")
        if not scene.asks("parent"):
            canvas.cells.append((grown, cell))


def _on_path(pane: Pane, entries: set[int]) -> set[int]:
    """Those of `entries` that lie on the path, or on the best one so far."""
    history, step = pane.run.record.history, pane.snapshot.step
    if (entry := history.best(step)) != NONE:
        chain, oldest = set(), min(entries)
        while entry >= oldest:
            chain.add(entry)
            entry = history.link[entry]
        return chain
    cells = {history.cell[entry] for entry in entries}
    find = history.finder(step)
    return {
        find(cell) for trail in trails(pane.snapshot, 1) for cell in cells.intersection(trail.cells)
    }


def _look(
    canvas: Canvas, pane: Pane, entry: int, on_path: bool, height: int
) -> tuple[Color, Color, int]:
    theme, history = canvas.theme, pane.run.record.history
    if on_path:
        return theme.path, theme.on_path, height // 2
    if history.left[entry] > pane.snapshot.step:
        return theme.waiting, theme.on_waiting, height // 2
    if pane.run.algorithm.frontier == "calls":
        return theme.dead, theme.ink, height // 8
    bands = theme.far_bands if history.far[entry] else theme.bands
    return bands[history.depth[entry] % 3], theme.ink, height // 8
