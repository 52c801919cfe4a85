"""Drawing any place of a finished run, with no window."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from time import perf_counter
from typing import NamedTuple

from solvers import ALGORITHMS, Algorithm
from solvers.record.lazy import Lazy
from visualizer.painters.letters import Letters
from visualizer.playback.cursor import END, Cursor, Stride
from visualizer.playback.motion import Motion
from visualizer.playback.run import Run, cheapest_run
from visualizer.text import InputError
from visualizer.text.cells import written_in
from visualizer.views.canvas import Canvas
from visualizer.views.geometry import Size
from visualizer.views.painter import Painter
from visualizer.views.scene import Appearance, Scene
from visualizer.views.slide import draw_mazes, draw_slide

# A longer search is sampled or refused in any case, so its looks are not listed.
_MOST_STEPS_BY_LOOK = 1000


class Place(NamedTuple):
    stop: int
    stride: Stride
    looked: int = 0


class Frames:
    def __init__(
        self,
        scene: Scene,
        cursor: Cursor,
        look: Appearance,
        size: Size,
        every: Stride | None,
        letters: Letters,
        beside: Sequence[Algorithm] | None = None,
    ) -> None:
        """It moves a cursor of its own, which starts where `cursor` is.

        `letters` is for the painters. `beside` are the other searches of a page.
        With None, BFS and DFS go together.
        """
        self.cursor = copy(cursor)
        self.scene = replace(
            scene,
            cursor=self.cursor,
            hover=None,
            quiz=None,
            motion=None,
            glide=None,
            is_export=True,
        )
        self.look, self.size, self.every, self.beside = look, size, every, beside
        self.letters = letters

    def record(self) -> Iterator[float]:
        """Finish the runs, and find the best path if an ending is measured against it."""
        runs, maze = self.cursor.runs, self.cursor.runs[0].maze
        for run in runs:
            yield from _finishing(run)
        if self.scene.shortest is None and any(run.algorithm.may_be_long for run in runs):
            yield from _finishing(reference := Run(ALGORITHMS["bfs"], maze))
            self.scene.shortest = reference.moves
        if self.scene.cheapest is None and any(run.algorithm.may_be_dear(maze) for run in runs):
            yield from _finishing(reference := cheapest_run(maze))
            self.scene.cheapest = reference.cost

    def places(self, stride: Stride) -> Sequence[Place]:
        """Where a stride stops, from the first place to the last."""
        cursor = self.cursor
        if stride == "look" and cursor.last <= _MOST_STEPS_BY_LOOK:
            places = []
            for step in range(cursor.last + 1):
                cursor.seek(step)
                places += [Place(step, stride, looked) for looked in range(len(cursor.looks()) + 1)]
            return places
        stops = cursor.stops(stride)
        if stride in ("cell", "milestone"):
            stops = sorted({0, *stops, cursor.last})
        return Lazy(stops, lambda stop: Place(stop, stride))

    def go(self, place: Place) -> None:
        self.cursor.arrive(place.stop, place.stride)
        self.cursor.looked = place.looked

    def paint(
        self, painter: Painter, place: Place | None = None, motion: Motion | None = None
    ) -> None:
        """With no `place`, where the cursor is."""
        if place:
            self.go(place)
        elif self.cursor.last < self.cursor.wanted < END:
            raise InputError("export.no_such_step", step=self.cursor.wanted, last=self.cursor.last)
        self.scene.motion = motion
        canvas = Canvas(painter, self.look.theme, self.look.text_size)
        with written_in(self.scene.notation):
            (draw_mazes if self.look.maze_only else draw_slide)(canvas, self.scene)


def _finishing(run: Run) -> Iterator[float]:
    while not run.work(perf_counter() + 0.01).finished:
        yield 0


def sampled(places: Sequence[Place], most: int) -> list[Place]:
    """At most `most` of `places`, evenly spread, with the first and the last."""
    count = min(len(places), most)
    return [places[at * (len(places) - 1) // max(count - 1, 1)] for at in range(count)]
