"""The arrays of a listing: their values on the maze, and BFS's queue with its indexes."""

from __future__ import annotations

from collections.abc import Sequence

from solvers import Node, State
from visualizer.text import cell_text, cost_text, say
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.chips import Chip, Item, Put
from visualizer.views.geometry import Rect
from visualizer.views.scene import Pane, Scene

_ROW = 27


def _by_index(scene: Scene, pane: Pane) -> bool:
    """Whether the queue is an array, so that `pre` holds its indexes."""
    return scene.code == "cpp" and pane.run.algorithm.frontier.has_layers


def array_legend(scene: Scene, pane: Pane) -> str:
    if scene.array == "vis" and pane.run.algorithm.frontier.is_ranked:
        return say("code.array.taken")
    indexed = scene.array == "pre" and _by_index(scene, pane)
    return say(f"code.array.{'index' if indexed else scene.array}")


def array_value(name: str, scene: Scene, pane: Pane, node: Node | None) -> str:
    """What an array holds for a floor cell with this node; empty if it is not set."""
    ranked = pane.run.algorithm.frontier.is_ranked
    if name == "vis":
        # A heap search marks a cell on taking it.
        return "1" if node and not (ranked and node.state is State.WAITING) else "0"
    if not node:
        return ""
    if name == "dist":
        return cost_text(node.g) if ranked else str(node.depth)
    return _pre(scene, pane, node)


def _pre(scene: Scene, pane: Pane, node: Node) -> str:
    source = node.source
    if _by_index(scene, pane):
        return str(source.number if source else -1)
    if source:
        return cell_text(source.cell, "bare")
    return "None" if scene.code == "python" else ""


def draw_queue_array(canvas: Canvas, rect: Rect, scene: Scene, pane: Pane, put: Put) -> None:
    """A column for each entry. An array keeps those that were taken; a deque does not."""
    snapshot, theme, indexed = pane.snapshot, canvas.theme, _by_index(scene, pane)
    nodes = snapshot.tree if indexed else snapshot.waiting
    head = len(nodes) - len(snapshot.waiting)
    canvas.card(rect)
    area = canvas.inset(rect, 14, canvas.either(8, 3))
    heading = canvas.cut(area, "top", canvas.either(32, 28))
    canvas.text(say("views.panel.queue"), heading, canvas.either(22, 19), face="bold")
    if indexed:
        ends = say("code.ends", head=head, tail=len(nodes))
        canvas.text(ends, heading, 18, face="bold", anchor="midright")
    names = canvas.cut(area, "left", 40 if indexed else 62)
    for name in ("", "q" if indexed else "queue", "pre"):
        canvas.text(name, canvas.cut(names, "top", _ROW), SMALLEST_TEXT, theme.soft, "mono")
    longest = cell_text((pane.run.maze.rows - 1, pane.run.maze.cols - 1), "tight")
    width = max(canvas.width(text, 17, "bold") for text in (longest, "None", str(len(nodes)))) + 14
    focus = snapshot.node(snapshot.cell) if indexed and snapshot.has_traced else None
    room = max(area.w // canvas.px(width), 1)
    for at in _in_view(len(nodes), focus.number if focus else head, room, bool(focus)):
        column = canvas.inset(canvas.cut(area, "left", width), 2, 0)
        index, cell, pre = (canvas.cut(column, "top", _ROW) for _ in range(3))
        if at is None:
            canvas.text("…", cell, 17, theme.soft, anchor="center")
            continue
        node, waits = nodes[at], at >= head
        strong = node.number == focus.number if focus else node.since == snapshot.step
        text, look = cell_text(node.cell, "tight"), "waiting" if waits else "taken"
        put(Chip(Item(node.cell, text, "", strong, look, node.number), cell, 17))
        canvas.text(str(at), index, SMALLEST_TEXT, theme.soft, anchor="center")
        canvas.text(_pre(scene, pane, node), pre, 17, anchor="center")


def _in_view(count: int, focus: int, room: int, alone: bool) -> Sequence[int | None]:
    """The places around `focus`, and unless it is shown `alone`, the last ones too."""
    first = max(min(focus - (room // 2 if alone else 1), count - room), 0)
    if alone or count - first <= room or room < 5:
        return range(first, min(first + room, count))
    return [*range(first, first + room - 3), None, count - 2, count - 1]
