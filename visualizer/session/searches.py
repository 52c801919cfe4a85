"""What is being taught: a maze, one or two algorithms, and the place in each."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter

from solvers import ALGORITHMS, Algorithm, Event, Maze, Rules
from solvers.rules import DEFAULT_RULES
from visualizer.lessons import Showing
from visualizer.mazes.layout import Layout
from visualizer.playback.cursor import END, Cursor, Pair, Stride, cursor_over
from visualizer.playback.player import Player
from visualizer.playback.predict import Quiz
from visualizer.playback.run import Run, cheapest_run
from visualizer.text import Message

BFS, DFS = ALGORITHMS["bfs"], ALGORITHMS["dfs"]
# Older runs are dropped, and recorded again if they are wanted. Their places are kept.
_KEPT_RUNS = 4
# How long a frame waits for the steps that a question needs. After that, it is asked later.
_PATIENCE_SECONDS = 0.1
_ANSWER_STEPS = 100
# Just past the default step limit, which a search of a small maze can reach.
_LONG_RUN = 1_100_000


class Searches:
    def __init__(
        self,
        layout: Layout,
        rules: Rules = DEFAULT_RULES,
        shown: tuple[Algorithm, ...] = (BFS,),
        max_steps: int | None = None,
    ) -> None:
        self.layout, self.rules, self.shown, self.max_steps = layout, rules, shown, max_steps
        self.maze: Maze | None = None
        self.cursor: Cursor | None = None
        self.player = Player()
        self.quiz: Quiz | None = None
        self.shortest: int | None = None
        """The fewest moves, once an ending has needed them."""
        self._cheapest: Run | None = None
        self._runs: dict[Algorithm, Run] = {}
        self._places: dict[tuple[Algorithm, ...], int] = {}
        self._stop: Showing | None = None
        self._alone: tuple[Algorithm, int] | None = None
        """The search that a comparison was made from, and the place at which that began."""
        self._owed: tuple[Quiz, int] | None = None
        """A quiz that is to go on at a step which is not recorded yet."""
        self.restart()

    def restart(self, layout: Layout | None = None, place: int = 0) -> None:
        """Search afresh, because the maze or the rules have changed."""
        self.layout = layout or self.layout
        self._runs, self._places, self.cursor, self.shortest = {}, {self.shown: place}, None, None
        self._cheapest = None
        self.maze = self.layout.maze(self.rules)
        self.show(*self.shown)

    def show(self, *algorithms: Algorithm) -> None:
        """Each algorithm, and each pair, keeps its place."""
        if self.cursor:
            self._places[self.shown] = self.cursor.wanted
        self.shown = algorithms
        if self.maze:
            self.cursor = cursor_over([self._run(self.maze, algorithm) for algorithm in algorithms])
            self.cursor.seek(self._places.get(algorithms, 0))
        if len(algorithms) > 1 or algorithms[0].is_students:
            self.quiz = None
        self._moved()

    @property
    def comparing(self) -> bool:
        return len(self.shown) > 1

    @property
    def cheapest(self) -> float | None:
        """The least cost, once an ending has needed it."""
        return self._cheapest.cost if self._cheapest else None

    def use_rules(self, rules: Rules) -> None:
        self.rules = rules
        self.restart()

    def leave_comparison(self) -> None:
        """Leave a comparison, for the search that it was made from, at the same moment."""
        cursor, (algorithm, began) = self.cursor, self._alone or (self.shown[0], -1)
        if not self.comparing:
            return
        side = self.shown.index(algorithm) if algorithm in self.shown else 0
        moved = cursor and (cursor.wanted != began or algorithm not in self.shown)
        self._alone = None
        self.show(self.shown[side])
        if cursor and moved and self.cursor:
            self.seek(END if cursor.at_end else self.cursor.place_of(cursor.snapshots()[side].step))

    def toggle_bfs_dfs(self) -> None:
        self.show(DFS if self.shown[0] is BFS else BFS)

    def toggle_compare(self) -> None:
        first, cursor = self.shown[0], self.cursor
        if self.comparing:
            self.leave_comparison()
            return
        self.show(*((BFS, DFS) if first is DFS else (first, ALGORITHMS[first.beside])))
        if cursor:
            expanded = cursor.runs[0].expanded_by(cursor.snapshots()[0].step)
            self.seek(place := END if cursor.at_end else expanded)
            self._alone = first, place

    def show_end(self) -> Callable[[], None]:
        """Show the end of one search. Returns what brings back the present view."""
        shown, quiz, place = self.shown, self.quiz, self.cursor.wanted if self.cursor else 0
        self.quiz = None
        self.show(shown[0])
        if self.cursor:
            self.cursor.seek(END)

        def bring_back() -> None:
            if self.shown == shown[:1]:
                self.show(*shown)
            self.quiz = None if self.comparing or self.shown[0].is_students else quiz
            self.go_on_at(place)

        return bring_back

    def seek_difference(self) -> Message | None:
        """Go to where two searches first differ, and return what to say of it."""
        if not self.comparing:
            self.toggle_compare()
        if not isinstance(cursor := self.cursor, Pair):
            return None
        place = cursor.first_difference()
        self.seek(place or END)
        if place:
            return Message("window.differ", count=place)
        return Message("window.same_order" if cursor.finished else "window.same_so_far")

    def predict(self) -> None:
        self.leave_comparison()
        if self.cursor:
            self.quiz = Quiz()
            self.quiz.ask(self.cursor, 0 if self.cursor.at_end else self.cursor.place, self.until)

    def stop_predicting(self) -> None:
        self.quiz = None

    def enter(self, showing: Showing) -> None:
        self.rules, self.shown = showing.rules, showing.algorithms
        self.restart()
        self.stop_at(showing)
        self.quiz = Quiz() if showing.mode == "predict" else None
        self.go_on_at(showing.step)

    def go_on_at(self, place: int) -> None:
        """Seek, and in predict mode ask on arriving, so that no answer is ever on screen."""
        self.seek(place)
        if self.quiz and self.cursor:
            self._owed = self.quiz, self.cursor.wanted
            self._ask_if_recorded(perf_counter() + _PATIENCE_SECONDS)

    def _ask_if_recorded(self, deadline: float) -> None:
        if not (self._owed and self.cursor and self._owed[0] is self.quiz):
            self._owed = None
            return
        quiz, step = self._owed
        run = self.cursor.runs[0].work(deadline, until=step + _ANSWER_STEPS)
        if run.finished or run.last >= step + _ANSWER_STEPS:
            self._owed = None
            quiz.ask(self.cursor, step, self.until)

    def stop_at(self, showing: Showing | None) -> None:
        """Let nothing take a scene's own search past the scene's end."""
        self._stop = showing

    @property
    def until(self) -> int:
        stop = self._stop
        is_own = stop and (stop.algorithms, stop.rules) == (self.shown, self.rules)
        return stop.until if stop and is_own else END

    @property
    def is_done(self) -> bool:
        """Whether there is nothing more to show or to ask."""
        if not self.cursor or (self.quiz and self.quiz.question):
            return not self.cursor
        return self.cursor.at_end or self.cursor.place >= self.until

    def rerun(self, algorithm: Algorithm) -> None:
        """A student's file has changed."""
        self._runs.pop(algorithm, None)
        if self.cursor and self.cursor.at_end and algorithm in self.shown:
            self.cursor.seek(END)
        self.show(*self.shown)

    def _run(self, maze: Maze, algorithm: Algorithm) -> Run:
        run = self._runs.pop(algorithm, None) or Run(algorithm, maze, self.max_steps)
        self._runs = dict([*self._runs.items(), (algorithm, run)][-_KEPT_RUNS:])
        return run

    def _moved(self) -> None:
        self.player.playing = False
        self.player.cut()
        self._owed = None
        if self.quiz:
            self.quiz.clear()

    def seek(self, place: int) -> None:
        if self.cursor:
            self.cursor.seek(min(place, self.until))
            self._moved()

    def travel(self, place: int) -> None:
        """As `seek`, but the steps on the way are played."""
        if self.cursor:
            self._set_off(self.cursor)
            self.cursor.seek(min(place, self.until))
            self._owed = None
            if self.quiz:
                self.quiz.clear()

    def come_from(self, place: int) -> None:
        """Play the steps from that place to the present one, if they are recorded at once."""
        if self.cursor:
            self.cursor.work(perf_counter() + _PATIENCE_SECONDS)
            if place <= self.cursor.last:
                self.player.come_from(place)

    def forward(self, stride: Stride) -> None:
        if self.cursor and not self.is_done and not self._owed:
            self._set_off(self.cursor)
            if self.quiz:
                self.quiz.forward(self.cursor, self.until)
            else:
                self.cursor.forward(stride, self.until)

    def back(self, stride: Stride) -> None:
        if self.cursor:
            self._set_off(self.cursor)
            self._owed = None
            self.quiz.back(self.cursor) if self.quiz else self.cursor.back(stride)

    def _set_off(self, cursor: Cursor) -> None:
        """The player notes where the cursor is, before a press moves it."""
        self.player.playing = False
        self.player.motion(cursor)

    def play(self) -> None:
        if self.quiz:
            self.forward("step")
        elif self.cursor:
            self.player.toggle(self.cursor)

    def tick(self, seconds: float, speed: int, stride: Stride, deadline: float) -> bool:
        """Let time pass, and record until `deadline`. True if the picture changes."""
        if not (self.cursor and self.maze):
            return False
        was_owed = bool(self._owed)
        self._ask_if_recorded(deadline)
        busy = self.cursor.work(deadline) or was_owed
        found = [] if busy else self._at_a_path(self.cursor)
        if self.shortest is None and any(each.may_be_long for each in found):
            before = (reference := self._run(self.maze, BFS)).finished
            self.shortest = reference.work(deadline).moves
            busy = not before or self.shortest is not None
        if self.cheapest is None and any(each.may_be_dear(self.maze) for each in found):
            self._cheapest, busy = (self._cheapest or cheapest_run(self.maze)).work(deadline), True
        self._keep_images_up()
        return self.player.tick(self.cursor, seconds, speed, stride == "look", self.until) or busy

    def _keep_images_up(self) -> None:
        """Or zooming out, or showing a run that was hidden, would play it all in one frame."""
        for run in self._runs.values():
            if run.last > _LONG_RUN:
                from visualizer.views.cell_image import of_run

                of_run(run).catch_up()

    @staticmethod
    def _at_a_path(cursor: Cursor) -> list[Algorithm]:
        shown = zip(cursor.runs, cursor.snapshots(), strict=True)
        return [run.algorithm for run, snapshot in shown if snapshot.event == Event.FOUND]
