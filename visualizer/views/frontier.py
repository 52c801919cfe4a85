"""The panel beside the maze: the queue, stack or heap, and at the end the path."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import islice

from solvers import Event, Node, Snapshot
from visualizer.playback.run import Run
from visualizer.text import cell_text, say
from visualizer.text.conventions import heap_rule, times
from visualizer.text.narration import way
from visualizer.views.canvas import SMALLEST_TEXT, Anchor, Canvas
from visualizer.views.chips import Item, Put
from visualizer.views.geometry import Rect
from visualizer.views.lists import Chips, widest_cell
from visualizer.views.scene import Pane, Scene

_WITH_FOOTER = 190


def by_side(nodes: Sequence[Node]) -> dict[str, Sequence[Node]]:
    """The two queues of a two-way search."""
    split = bisect_left(nodes, True, key=lambda node: node.far)
    return {"near": nodes[:split], "far": nodes[split:]}


def entry_key(run: Run, node: Node) -> tuple[str, int]:
    """A cell whose cost falls gets a new node, but is the same entry of the heap."""
    return "entry", node.index if run.algorithm.frontier.is_ranked else node.number


def scratch_chips(canvas: Canvas, area: Rect, snapshot: Snapshot, put: Put) -> Chips:
    """The array that a solver keeps for itself."""
    maze, scratch = snapshot.record.maze, snapshot.record.scratch
    assert scratch

    def slot(at: int) -> Item:
        cell = maze.cell(scratch.at(at, snapshot.step) or 0)
        new = snapshot.event == Event.WRITE and cell == snapshot.cell
        return Item(cell, cell_text(cell), strong=new, look="trace", key=("slot", at, cell))

    return Chips(canvas, area, scratch.size_at(snapshot.step), slot, widest_cell(maze.plan), put)


class FrontierPanel:
    """Beside the maze it is a column. Under a wide maze it is a strip, with a heading above."""

    def __init__(
        self, canvas: Canvas, rect: Rect, pane: Pane, scene: Scene, put: Put, is_strip: bool = False
    ) -> None:
        self.canvas, self.scene, self.run, self.snapshot = canvas, scene, pane.run, pane.snapshot
        self.maze, self.record = pane.run.maze, pane.snapshot.record
        self.kind, self.step = pane.run.algorithm.frontier, pane.snapshot.step
        self.widest, self.put, self.is_strip = widest_cell(self.maze.plan), put, is_strip
        canvas.card(rect)
        self.area = canvas.inset(rect, *((12, 4) if is_strip or canvas.tall else (14, 9)))

    def draw(self) -> None:
        kind, event = self.kind, self.snapshot.event
        if event == Event.FOUND:
            self._cells("path", self.record.path)
            return
        if cells := self.snapshot.traced:
            self._cells("links" if self.record.links else "trace", cells)
            return
        nodes = self.snapshot.waiting
        rule = heap_rule(self.run.algorithm, self.maze.rules) if kind.is_ranked else ""
        form = "rule_across" if self.is_strip and kind.newest_first else "rule"
        self._frame(kind.name, rule or say(f"views.{form}.{kind.name}"), self._counts(len(nodes)))
        if not nodes and not self.record.scratch:
            self._note(self.canvas.cut(self.area, "top", 30), say("views.empty"))
        elif kind.is_two_sided:
            self._two_queues(nodes)
        elif kind.is_calls:
            self._calls(nodes)
        elif kind.newest_first:
            self._stack(nodes)
        elif kind.is_ranked:
            self._heap(nodes)
        elif kind.holds_paths:
            self._paths(nodes)
        elif self.record.scratch:
            self._queue_and_array(nodes)
        else:
            self._queue(nodes)

    def _note(self, rect: Rect, text: str) -> None:
        self.canvas.text(text, rect, SMALLEST_TEXT, self.canvas.theme.soft)

    def _frame(self, name: str, rule: str, counts: str) -> None:
        """The heading and the footer. A low panel has one row for both."""
        canvas, title = self.canvas, say(f"views.panel.{name}")
        is_low = self.is_strip or canvas.tall
        height, size = (24 if self.is_strip else 27, 19) if is_low else (34, 22)
        row = canvas.cut(self.area, "top", height)
        place = canvas.cut(row, "left", canvas.width(title, size, "bold") + 10)
        canvas.text(title, place, size, face="bold")
        canvas.cut(self.area, "top", 1 if self.is_strip else 3)
        notes = [rule]
        if not is_low or (canvas.tall and self.area.h >= canvas.px(_WITH_FOOTER)):
            self._note(canvas.cut(self.area, "bottom", 24), counts)
        else:
            notes = [f"{rule} · {counts}", rule if name == "heap" else counts, rule]
        notes.append(re.split("[,，]", rule)[0])  # A heap's rule without its ties.
        fitting = (note for note in notes if canvas.px(canvas.width(note, SMALLEST_TEXT)) <= row.w)
        anchor: Anchor = "midleft" if self.is_strip else "midright"
        canvas.text(next(fitting, rule), row, SMALLEST_TEXT, canvas.theme.soft, anchor=anchor)

    def _counts(self, waiting: int) -> str:
        snapshot, marked = self.snapshot, len(self.snapshot.visited)
        key = "views.counts.calls" if self.kind.is_calls else "views.counts.any"
        text = say(key, marked=marked, waiting=waiting)
        if best := snapshot.best_node:
            text = say("views.counts.best", tried=snapshot.paths_tried, moves=best.depth)
        elif self.kind.holds_paths:
            text = say("views.counts.paths", copied=snapshot.copied, parents=marked - 1)
        return text

    def _item(self, node: Node, note: str = "") -> Item:
        new = node.since == self.step and not self.scene.asks("take")
        return Item(node.cell, cell_text(node.cell), note, new, key=entry_key(self.run, node))

    def _chips(self, count: int, item: Callable[[int], Item], area: Rect | None = None) -> Chips:
        return Chips(self.canvas, area or self.area, count, item, self.widest, self.put)

    def _rows(self, chips: Chips, longest_note: str) -> None:
        """`longest_note` is the same at every step, so that the chips keep their size."""
        lay_out = chips.strip if self.is_strip else chips.rows
        lay_out(self.run.largest, longest_note)

    def _cells(self, name: str, cells: Sequence[int]) -> None:
        def item(at: int) -> Item:
            cell, look = self.maze.cell(cells[at]), "path" if name == "path" else "trace"
            # A mistaken path may have a cell twice, so the key is its place from the start.
            from_start = len(self.record.path) - 1 - at if name == "trace" else at
            return Item(cell, cell_text(cell), look=look, key=(cell, from_start))

        form = "rule_across" if self.is_strip or self.canvas.tall else "rule"
        counts = say("views.counts.path", cells=len(cells), moves=len(cells) - 1)
        self._frame(name, say(f"views.{form}.{name}"), counts)
        chips = self._chips(len(cells), item)
        lay_out = chips.strip if self.is_strip else chips.columns
        lay_out(max(len(self.record.path), len(cells)))

    def _queue(self, nodes: Sequence[Node]) -> None:
        """A short queue stands in a column, so that its chips move up as the front is taken."""

        def layer(at: int) -> str:
            return say("views.layer", depth=nodes[at].depth)

        def in_row(at: int) -> Item:
            notes = [layer(at)] if self.kind.has_layers else []
            if at in (0, len(nodes) - 1) and self.kind.has_layers:
                notes.append(say("views.end.back" if at else "views.end.front"))
            return self._item(nodes[at], " · ".join(notes))

        def in_strip(at: int) -> Item:
            is_first = self.kind.has_layers and (not at or nodes[at - 1].depth != nodes[at].depth)
            return self._item(nodes[at], layer(at) if is_first else "")

        if self.is_strip:
            self._chips(len(nodes), in_strip).strip(self.run.largest)
        elif (chips := self._chips(len(nodes), in_row)).holds_in_rows(self.run.largest):
            self._rows(chips, f"{say('views.layer', depth=100)} · {say('views.end.front')}")
        else:
            chips = self._chips(len(nodes), lambda at: self._item(nodes[at], layer(at)))
            chips.flow(self.kind.has_layers)

    def _part(self, share: float, title: str) -> Rect:
        """That share of what is left of the panel, for one of two lists, after its title."""
        canvas, area = self.canvas, self.area
        if self.is_strip:
            part = canvas.cut(area, "left", area.w / canvas.scale * share)
            place = canvas.cut(part, "left", canvas.width(title, SMALLEST_TEXT) + 8 if title else 0)
        else:
            part = canvas.cut(area, "top", area.h / canvas.scale * share)
            place = canvas.cut(part, "top", 26 if title else 0)
        self._note(place, title)
        return part

    def _plain(self, chips: Chips) -> None:
        chips.strip() if self.is_strip else chips.flow()

    def _queue_and_array(self, nodes: Sequence[Node]) -> None:
        self._side(nodes, self._part(0.4, ""))
        lower = self._part(1, say("views.shared_array"))
        self._plain(scratch_chips(self.canvas, lower, self.snapshot, self.put))

    def _two_queues(self, nodes: Sequence[Node]) -> None:
        for (name, side), share in zip(by_side(nodes).items(), (0.5, 1), strict=True):
            self._side(side, self._part(share, say(f"views.side.{name}")))

    def _side(self, nodes: Sequence[Node], area: Rect) -> None:
        self._plain(self._chips(len(nodes), lambda at: self._item(nodes[at]), area))

    def _calls(self, nodes: Sequence[Node]) -> None:
        call = "search" if self.run.algorithm.keeps_best else "dfs"
        backed = self.snapshot.event.returns

        def item(at: int) -> Item:
            node, note = nodes[-1 - at], ""
            if at:
                note = say("views.went", way=way(node.cell, nodes[-at].cell))
            elif backed:
                note = say("views.back_from", cell=self.snapshot.cell)
            text, key = call + cell_text(node.cell, "call"), entry_key(self.run, node)
            return Item(node.cell, text, "" if self.is_strip else note, at == 0, key=key)

        self.widest, corner = call + self.widest, (self.maze.rows - 1, self.maze.cols - 1)
        self._rows(self._chips(len(nodes), item), say("views.back_from", cell=corner) + "0")

    def _stack(self, nodes: Sequence[Node]) -> None:
        def item(at: int) -> Item:
            return self._item(nodes[-1 - at], "" if at or self.is_strip else say("views.top"))

        self._rows(self._chips(len(nodes), item), say("views.top"))

    def _heap(self, nodes: Sequence[Node]) -> None:
        is_asked = self.scene.asks("take")
        if is_asked:
            nodes = sorted(nodes, key=lambda node: node.index)
            hidden = say("views.unsorted")
            edge, length = (
                ("right", self.canvas.width(hidden, SMALLEST_TEXT))
                if self.is_strip
                else ("top", 26)
            )
            self._note(self.canvas.cut(self.area, edge, length), hidden)

        def note(g: float, h: float, f: float, since: int, has_age: bool) -> str:
            numeral, weight = self.run.algorithm.numeral, times(self.maze.rules)
            rank = say(f"views.rank.{numeral.name}", w=weight, g=g, h=h, f=f)
            if not has_age:
                return rank
            # Ties go by age, which the hidden order no longer shows.
            if self.canvas.tall or self.is_strip:
                return say("views.since_short", rank=rank.replace(" ", ""), step=since)
            return say("views.since", rank=rank, step=since)

        def item(at: int) -> Item:
            node = nodes[at]
            return self._item(node, note(node.g, node.h, node.f, node.since, is_asked))

        # No g, h or f of this run is written longer than this number, give or take a digit.
        most = int(self.run.farthest) * 2 + self.maze.rows + self.maze.cols
        long = most + (0.88 if self.maze.rules.diagonal or self.maze.rules.weight % 1 else 0)
        longest = note(long, long, long, self.run.last, bool(self.scene.quiz))
        self._rows(self._chips(len(nodes), item), longest + "0")

    def _paths(self, nodes: Sequence[Node]) -> None:
        canvas = self.canvas
        width = self.area.w / canvas.scale / (3 if self.is_strip else 1)
        room = width - canvas.width(self.widest, 21, "bold") - 36
        most = max(int(room / canvas.width(f"←{self.widest}".replace(" ", ""), 17)), 1)

        def item(at: int) -> Item:
            node = nodes[at]
            shown = islice(node.way_back(), 1, 1 + most - (node.depth > most))
            before = ["←" + cell_text(each.cell, "tight") for each in shown]
            rest = f" +{node.depth - len(before):,}" if node.depth > len(before) else ""
            return self._item(node, "".join(before) + rest)

        self._rows(self._chips(len(nodes), item), f"←{self.widest}".replace(" ", "") * most)
