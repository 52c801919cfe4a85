"""A frontier in a row or two, for a side of a comparison. What leaves next stands first."""

from collections.abc import Sequence

from solvers import Node
from visualizer.playback.run import Run
from visualizer.text import cell_text, cost_text, say
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.chips import Item, Put, draw_panel
from visualizer.views.frontier import by_side, entry_key, scratch_chips
from visualizer.views.geometry import Rect
from visualizer.views.lists import Chips, widest_cell
from visualizer.views.scene import Pane, Scene

_ROOMY = 480
"""The width that holds a title and about four entries."""


def strip_names(run: Run) -> list[str]:
    kind = run.algorithm.frontier
    if kind.is_two_sided:
        return ["near", "far"]
    return [kind.name, "array"] if run.record.scratch else [kind.name]


def draw_strip(canvas: Canvas, row: Rect, scene: Scene, pane: Pane, name: str) -> None:
    def panel(canvas: Canvas, pane: Pane, put: Put) -> None:
        _strip(canvas, canvas.inset(row, 0, 2), pane, name, put)

    with canvas.giving_way(lambda: row.w >= canvas.px(_ROOMY)):
        draw_panel(canvas, scene, pane, panel)


def _strip(canvas: Canvas, row: Rect, pane: Pane, name: str, put: Put) -> None:
    run, snapshot = pane
    kind, numeral = run.algorithm.frontier, run.algorithm.numeral
    title = say(f"compare.strip.{name}", rank=numeral.costs[-1] if numeral.costs else "")
    place = canvas.cut(row, "left", canvas.width(title, SMALLEST_TEXT, "bold") + 8)
    canvas.text(title, place, SMALLEST_TEXT, face="bold")
    nodes: Sequence[Node] = snapshot.waiting
    nodes = by_side(nodes)[name] if kind.is_two_sided else nodes

    def item(at: int) -> Item:
        node = nodes[-1 - at if kind.newest_first else at]
        rank = cost_text(numeral.value(node), 1) if kind.is_ranked else ""
        return Item(node.cell, cell_text(node.cell), rank, key=entry_key(run, node))

    if name == "array":
        scratch_chips(canvas, row, snapshot, put).strip()
    elif nodes:
        Chips(canvas, row, len(nodes), item, widest_cell(run.maze.plan), put).strip()
    else:
        canvas.text(say("views.empty"), row, SMALLEST_TEXT, canvas.theme.soft)
