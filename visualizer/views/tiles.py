"""A search at a large cell size: tiles, parent arrows, the rope, trails and numerals."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import product
from math import dist

from solvers import Node, State
from visualizer.text import cell_text, cost_text
from visualizer.text.conventions import times
from visualizer.views.arrays import array_value
from visualizer.views.camera import Frame
from visualizer.views.canvas import Canvas
from visualizer.views.change import Change
from visualizer.views.figures import Arrow, Tile
from visualizer.views.floor_plan import gap
from visualizer.views.geometry import Point, between
from visualizer.views.labels import Label, draw_labels
from visualizer.views.letters import letters_replace_numerals
from visualizer.views.scene import Pane, Scene
from visualizer.views.theme import LAYER, Color, Theme, shade
from visualizer.views.trails import Trail, trails

_GLOWING_CALLS, _MOST_GLOWING = 3, 200
_MOST_HIDDEN = 200


def tile(theme: Theme, side: int, state: str, band: int = 0) -> Tile:
    """How a cell looks in each state. The legend shows the same tiles."""
    line, radius = max(side // 40, 1), side // 9
    if state == "waiting":
        return Tile(theme.waiting, theme.rope, side // 3, line)
    if state == "roped":
        return Tile(theme.lit, None, radius)
    if state == "far":
        return Tile(theme.far_bands[band], theme.good, radius, 2 * line)
    if band == LAYER:
        return Tile(theme.bands[band], theme.accent, radius, 2 * line)
    return Tile(theme.dead if state == "dead" else theme.bands[band], None, radius)


def draw_rope(canvas: Canvas, links: Sequence[tuple[Point, Point]], size: int) -> None:
    """The open calls, as a cord with a dark edge. `size` is a cell's."""
    for color, width in (canvas.theme.rope, _cord(size)), (canvas.theme.waiting, size // 6):
        for link in links:
            canvas.painter.line(link, color, max(width, 1))


def _cord(size: int) -> int:
    return size // 6 + 2 * max(size // 50, 1)


class Tiles:
    """One drawing of a search. It reads only the cells in view.

    In motion, the cells stand as at one of the two steps, and what differs is drawn over them.
    """

    def __init__(self, canvas: Canvas, frame: Frame, pane: Pane, scene: Scene) -> None:
        self.canvas, self.frame, self.scene, self.theme = canvas, frame, scene, canvas.theme
        self.run, self.algorithm = pane.run, pane.run.algorithm
        self.maze, self.kind = pane.run.maze, pane.run.algorithm.frontier
        self.beat, self.coming = scene.beat(pane.run), pane.snapshot
        self.change = Change(frame, self.coming, self.beat)
        self.snapshot = self.change.standing
        self.size = int(frame.size)
        self.side = self.size - 2 * gap(self.maze.plan, self.size)
        self.labels: dict[int, Label] = {}
        self.roped: set[tuple[int, int]] = set()
        size, width = self.size, self.maze.cols
        left, top = frame.x + size // 2, frame.y + size // 2
        self.reached = [
            (node, left + node.index % width * size, top + node.index // width * size)
            for node in self.snapshot.nodes_in(*frame.visible())
        ]

    def draw(self) -> None:
        self._tiles()
        self._label_cells()
        self._copies()
        self._changing_tile()
        self._current()
        lines = trails(self.coming, self.beat.part(0, 1))
        if lines and lines[0].kind == "best":
            self._best(lines.pop(0))
        if self.kind.is_calls:
            self._rope()
        for trail in lines:
            self._trail(trail)
        if not self.scene.asks("parent") and not self.kind.holds_paths:
            self._arrows()
        if self.scene.array:
            self._array()
        elif letters_replace_numerals(self.canvas, self.frame):
            for cell, (_, ink, fill, edge) in self.labels.items():
                self.labels[cell] = (cell_text(self.maze.cell(cell)), ink, fill, edge)
        draw_labels(self.canvas, self.frame, self.labels, self.side, self._widest_labels())

    def _center(self, cell: int) -> tuple[int, int]:
        return self.frame.center(divmod(cell, self.maze.cols))

    def _numeral(self, node: Node, with_sum: bool) -> str:
        numeral = self.algorithm.numeral
        if not numeral.costs:
            return str(node.depth)
        text = cost_text(numeral.value(node), 1)
        if with_sum and "f" in numeral.costs:
            text += f"\n{cost_text(node.g, 1)}+{times(self.maze.rules)}{cost_text(node.h, 1)}"
        return text

    def _widest_labels(self) -> list[str]:
        """Room is kept for a sum while none is shown, so that the numerals keep their size."""
        is_plain = not self.scene.array and not letters_replace_numerals(self.canvas, self.frame)
        return [self._numeral(node, True) for node, _, _ in self.reached[:1] if is_plain]

    def _length(self, cell: int) -> int:
        """The side of a cell's tile. On rough ground it is smaller, so that the ground shows."""
        costs = self.maze.plan.costs
        return (
            max(self.side - 2 * max(self.side // 12, 2), 1)
            if costs and costs[cell] > 1
            else self.side
        )

    def _tiles(self) -> None:
        theme, farthest, done, waiting = self.theme, self.run.farthest, State.DONE, State.WAITING
        layer = set(self.run.layer_at(self.snapshot.step))
        live = "roped" if self.kind.is_calls else "waiting"
        alike = defaultdict(list)
        for node, x, y in self.reached:
            state: str = live if node.state is waiting else node.state
            band, length = 0, self._length(node.index)
            if state is done:
                state = "far" if node.far else state
                band = LAYER if node.index in layer else shade(self.run.distance(node), farthest)
            alike[state, band, length].append((x - length // 2, y - length // 2))
        for (state, band, length), corners in alike.items():
            look = tile(theme, length, state, band)
            look = look._replace(behind=theme.card) if length == self.side else look
            self.canvas.painter.stamp(look, (length, length), corners)
        if self.beat.glow:
            self._glow()

    def _glow(self) -> None:
        """The front of the search shines: the cells that wait, or the tip of the rope."""
        if self.kind.is_calls:
            front = [self._center(node.index) for node in self.snapshot.waiting[-_GLOWING_CALLS:]]
        else:
            front = [(x, y) for node, x, y in self.reached if node.state is State.WAITING]
        self.canvas.painter.glow(
            front[:_MOST_GLOWING], self.size, self.theme.waiting, self.beat.glow
        )

    def _changing_tile(self) -> None:
        """The tile that grows out of its parent, is wiped away, or melts into a done one."""
        change, painter = self.change, self.canvas.painter
        if change.cell is None:
            return
        length, state = self._length(change.cell), "roped" if self.kind.is_calls else "waiting"
        if place := change.tile(length):
            with painter.clip(change.unwiped() or self.frame.shown):
                tile(self.theme, place.w, state).draw(painter, place)
        if change.unwiped():
            self.labels.pop(change.cell, None)

    def _label_cells(self) -> None:
        theme, calls = self.theme, self.kind.is_calls
        fill, edge = (theme.waiting, theme.rope) if calls else (None, None)
        # A search that may re-enter a cell needs its depth on show; any other crosses it out.
        crossed, live_state = calls and not self.algorithm.promise.is_optimal, State.WAITING
        current = self.maze.index(self.snapshot.current) if self.snapshot.current else None
        for node, _, _ in self.reached:
            if node.state is live_state:
                self.labels[node.index] = (self._numeral(node, True), theme.on_waiting, fill, edge)
            elif crossed:
                self.labels[node.index] = ("×", theme.soft, None, None)
            else:
                # Only the cells that are still to be chosen from show how f comes about.
                self.labels[node.index] = (
                    self._numeral(node, node.index == current),
                    theme.ink,
                    None,
                    None,
                )

    def _array(self) -> None:
        """A listing's array takes the place of every numeral."""
        pane, nodes = (
            Pane(self.run, self.snapshot),
            {each[0].index: each[0] for each in self.reached},
        )
        for cell in map(self.maze.index, product(*self.frame.visible())):
            if self.maze.plan.walls[cell]:
                continue
            text = array_value(self.scene.array, self.scene, pane, nodes.get(cell))
            if text or cell in self.labels:
                _, ink, fill, edge = self.labels.get(cell, ("", self.theme.soft, None, None))
                self.labels[cell] = (text, ink, fill, edge)

    def _copies(self) -> None:
        """Where a cell is in the queue several times over, its numeral says how many."""
        frontier = self.snapshot.frontier if self.snapshot.record.marks else ()
        if self.kind.has_layers and len(frontier) <= 3000:
            for cell, copies in Counter(map(self.maze.index, frontier)).items():
                if copies > 1 and cell in self.labels:
                    self.labels[cell] = (f"×{copies}", self.theme.card, self.theme.bad, None)

    def _current(self) -> None:
        if ring := self.change.ring(self.side + 2):
            radius, line = ring.w // 8, max(self.side // 20, 2)
            self.canvas.painter.box(ring, None, self.theme.ink, radius, line)

    def _line(self, color: Color, a: int, b: int, width: int, share: float) -> None:
        start = self._center(a)
        self.canvas.painter.line([start, between(start, self._center(b), share)], color, width)

    def _rope(self) -> None:
        calls = [node for node, _, _ in self.reached if node.state is State.WAITING]
        if self.algorithm.is_mistake:  # A cell that is entered again hides its older calls.
            calls += self.snapshot.waiting[:_MOST_HIDDEN]
        pairs = {(node.index, node.parent_index) for node in calls if node.parent_index is not None}
        links = [(self._center(parent), self._center(cell)) for cell, parent in sorted(pairs)]
        self.roped |= pairs
        loose = self.change.loose_end()
        draw_rope(self.canvas, [*links, loose] if loose else links, self.size)
        if loose and self.change.cell is not None:
            theme, bead = self.theme, self.size * 9 // 16
            self.canvas.dot(loose[1], bead, theme.waiting, theme.rope, max(bead // 20, 1))
            self.roped |= {
                (self.change.cell, near) for near in self.maze.graph.neighbors(self.change.cell)
            }

    def _best(self, trail: Trail) -> None:
        """A thin line beside the rope, so that neither hides the other."""
        aside, width = self.size * 3 // 8, max(self.size // 18, 2)
        for at in trail.in_view(self.frame):
            if at < trail.reach:
                start, end = (self._center(cell) for cell in trail.cells[at : at + 2])
                start, end = (start[0] + aside, start[1] + aside), (end[0] + aside, end[1] + aside)
                reached = between(start, end, min(trail.reach - at, 1))
                self.canvas.painter.line([start, reached], self.theme.path, width)

    def _trail(self, trail: Trail) -> None:
        theme, cells, graph = self.theme, trail.cells, self.maze.graph
        width = max(_cord(self.size) if trail.kind == "path" else self.size // 14, 2)
        for at in trail.in_view(self.frame):
            cell = cells[at]
            if at < trail.reach:
                onward, share = cells[at + 1], min(trail.reach - at, 1)
                if onward in graph.neighbors(cell):
                    self._line(theme.path, cell, onward, width, share)
                else:
                    self._jump(cell, onward, width, share)
                self.roped |= {(cell, onward), (onward, cell)}
            text = self.labels.get(cell, ("",))[0]
            if trail.kind == "path":
                keeps = self.algorithm.numeral.costs or self.kind.is_two_sided
                text = text if keeps else str(at)
                self.labels[cell] = (text, theme.on_path, theme.path, None)
            else:
                self.labels[cell] = (text, theme.ink, theme.card, theme.path)

    def _jump(self, a: int, b: int, width: int, share: float) -> None:
        """A move that no one could make, as a row of dots."""
        start, end = self._center(a), self._center(b)
        dots = min(int(dist(start, end) / (1.5 * width)) + 1, 300)
        for at in range(int(dots * share)):
            self.canvas.dot(between(start, end, at / dots), width, self.theme.bad)

    def _arrows(self) -> None:
        cols, size, alike = self.maze.cols, self.size, defaultdict(list)
        for node, x, y in self.reached:
            cell, parent = node.index, node.parent_index
            if parent is not None and (cell, parent) not in self.roped:
                alike[parent // cols - cell // cols, parent % cols - cell % cols].append((x, y))
        length, reach = max(size // 4, 7), size // 2 - size // 40
        for (down, right), centers in alike.items():
            across, below = right * reach - length // 2, down * reach - length // 2
            corners = [(x + across, y + below) for x, y in centers]
            self.canvas.painter.stamp(
                Arrow(down, right, self.theme.soft), (length, length), corners
            )
