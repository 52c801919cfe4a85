"""The search tree, growing in step with the maze."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise, takewhile
from typing import NamedTuple

from solvers import Node, Snapshot, State
from visualizer.playback.motion import Beat
from visualizer.playback.run import Run
from visualizer.system.memo import Memo
from visualizer.text import cell_text, say
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.change import GROWN
from visualizer.views.geometry import Point, Rect, between
from visualizer.views.scene import Pane, Scene
from visualizer.views.theme import Color, shade
from visualizer.views.trails import trails

_PAGE = 300


class Shape(NamedTuple):
    """Where each node stands, counted in leaves across and levels down, and its room across."""

    places: list[tuple[Node, float, int, float]]
    leaves: int
    levels: int


_SHAPES: Memo[Shape] = Memo()


def _shape(page: Sequence[Node]) -> Shape:
    """Lay out a page of nodes with their nearest ancestors. Nodes still to come are given
    their places too, so that nothing moves as the tree grows.
    """
    nodes = {node.number: node for node in page}
    newest = nodes.copy()
    while newest and len(nodes) < 2 * _PAGE:
        sources = filter(None, [node.source for node in newest.values()])
        newest = {node.number: node for node in sources if node.number not in nodes}
        nodes |= newest
    nodes = dict(sorted(nodes.items()))
    children: dict[int | None, list[int]] = {}
    for number, node in nodes.items():
        source = node.source
        above = source.number if source and source.number in nodes else None
        children.setdefault(above, []).append(number)
    across: dict[int, float] = {}
    stack = children[None][::-1]
    while stack:
        number = stack.pop()
        stack += children.get(number, [])[::-1]
        if number not in children:
            across[number] = len(across)
    leaves = len(across)
    for number in sorted(nodes.keys() - across.keys(), reverse=True):
        across[number] = (across[children[number][0]] + across[children[number][-1]]) / 2
    depths = [node.depth for node in nodes.values()]
    top = min(depths)
    rooms = {number: 2 * min(x + 0.5, leaves - x - 0.5) for number, x in across.items()}
    for left, right in pairwise(sorted(nodes, key=lambda at: (nodes[at].depth, across[at]))):
        if nodes[left].depth == nodes[right].depth:
            for number in (left, right):
                rooms[number] = min(rooms[number], across[right] - across[left])
    places = [(node, across[at], node.depth - top, rooms[at]) for at, node in nodes.items()]
    return Shape(places, leaves, max(depths) - top + 1)


def draw_tree(canvas: Canvas, rect: Rect, pane: Pane, scene: Scene) -> None:
    snapshot, maze, theme = pane.snapshot, pane.run.maze, canvas.theme
    canvas.card(rect)
    area = canvas.inset(rect, *canvas.either((16, 9), (12, 4)))
    heading = canvas.cut(area, "top", canvas.either(36, 28))
    canvas.text(say("views.panel.tree"), heading, canvas.either(22, 19), face="bold")
    made = len(snapshot.tree)
    if not made:
        return
    start = (made - 1) // _PAGE * _PAGE
    page = snapshot.grown_tree[start : start + _PAGE]
    shape = _SHAPES.get(snapshot.record, (page[0].number, len(page)), lambda: _shape(page))
    note = say("views.tree_part" if start else "views.tree_size", count=made)
    canvas.text(note, heading, SMALLEST_TEXT, theme.soft, anchor="midright")

    across, down = area.w / shape.leaves, area.h / shape.levels
    nodes, points, rooms = [], {}, {}
    for placed, x, y, room in shape.places:
        node = placed.at(snapshot.step)
        if node.since <= snapshot.step and node.state != State.REPLACED:
            nodes.append(node)
            rooms[node.number] = room * across
            points[node.number] = (
                round(area.x + (x + 0.5) * across),
                round(area.y + (y + 0.5) * down),
            )
    _grow_newest(snapshot, scene.beat(pane.run), points)
    on_path = _on_path(snapshot, nodes)
    for node in [] if scene.asks("parent") else nodes:
        if (source := node.source) and source.number in points:
            color = (
                theme.path if node.number in on_path and source.number in on_path else theme.soft
            )
            ends = points[source.number], points[node.number]
            canvas.painter.line(ends, color, canvas.px(1.3))
    widest = cell_text((maze.rows - 1, maze.cols - 1), "bare")
    fills = min(across / (canvas.width(widest, 100, "bold") + 90) * 100, down / 2) / canvas.scale
    font = max(min(int(fills), 24), SMALLEST_TEXT / canvas.text_size)
    high = int(min(canvas.px(font + 10), down - canvas.px(3)))
    pixels = canvas.px(font)
    dot = int(max(min(across * 0.8, down * 0.8, canvas.px(22)), canvas.px(8)))
    stands = snapshot.node(snapshot.current) if snapshot.current else None
    current = stands.number if stands else None
    for node in nodes:
        cell, room = node.cell, rooms[node.number]
        name = cell_text(cell, "bare") if min(high, room) >= pixels else ""
        wide = canvas.painter.measure(name, pixels, "bold") + pixels // 2 if name else room
        named = wide < room
        box = Rect.around(points[node.number], *((int(wide), high) if named else (dot, dot)))
        fill, ink, radius = _look(canvas, node, node.number in on_path, box.h, pane.run)
        edge = (
            theme.accent if cell == scene.hover else theme.ink if node.number == current else None
        )
        grown = box.inflate(canvas.px(6), canvas.px(6)) if edge else box
        canvas.painter.box(grown, fill, edge or theme.soft, radius, canvas.px(3) if edge else 1)
        if named:
            canvas.text(name, box, font, ink, "bold", "center")
        if not scene.asks("parent"):
            canvas.cells.append((grown, cell))


def _grow_newest(snapshot: Snapshot, beat: Beat, points: dict[int, Point]) -> None:
    """The node that this step makes comes out of its parent, as its tile does."""
    node = snapshot.subject if snapshot.event.joins else None
    if node and (source := node.source) and {node.number, source.number} <= points.keys():
        share = beat.part(0, GROWN)
        points[node.number] = between(points[source.number], points[node.number], share)


def _on_path(snapshot: Snapshot, nodes: list[Node]) -> set[int]:
    """The numbers of those `nodes` that lie on the path, or on the best one so far."""
    if goal := snapshot.best_node:
        numbers = (node.number for node in goal.way_back())
        return set(takewhile(lambda number: number >= nodes[0].number, numbers))
    cells, maze = {node.index for node in nodes}, snapshot.record.maze
    passed = [cell for trail in trails(snapshot, 1) for cell in trail.among(cells)]
    return {node.number for cell in passed if (node := snapshot.node(maze.cell(cell)))}


def _look(
    canvas: Canvas, node: Node, on_path: bool, height: int, run: Run
) -> tuple[Color, Color, int]:
    theme = canvas.theme
    if on_path:
        return theme.path, theme.on_path, height // 2
    if node.state == State.WAITING:
        return theme.waiting, theme.on_waiting, height // 2
    if node.state == State.DEAD:
        return theme.dead, theme.ink, height // 8
    bands = theme.far_bands if node.far else theme.bands
    return bands[shade(run.distance(node), run.farthest)], theme.ink, height // 8
