"""Running a student's file on one maze under its tracer. This blocks, and so has a thread."""

import re
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from solvers import Cell, Maze
from visualizer.checking.exercise import Exercise, SolveMaze, Transcript, run_request
from visualizer.checking.functions.call import Call
from visualizer.checking.functions.reading import printed_cells
from visualizer.checking.identifying import Identity, identify
from visualizer.checking.problems.problem import Problem
from visualizer.checking.submission import Assignment, source_file
from visualizer.checking.terms import Terms, corners_of, has_wall_for_goal
from visualizer.programs import child
from visualizer.programs.answer import Answer
from visualizer.programs.faults import Fault, printable
from visualizer.programs.runner import Runner, Trial
from visualizer.text import Joined, Message
from visualizer.watching.own_maze import Written, own_maze, reads_input

_BARE_CELL = re.compile(
    r"(?m)(?<![\d,])(\d{1,4}),(\d{1,4})(?!,?\d)|^ *(\d{1,4})[, \t]+(\d{1,4}) *$"
)
MOST_FOLLOWED_CELLS = 50_000
"""A table is kept, and drawn, cell by cell. On a larger maze the program is only run."""
_CELLS_A_SECOND = 100_000
_FOR_GDB = 3
"""Seconds more, since it is silent while it reads the program's symbols."""


class Outcome(NamedTuple):
    exercise: Exercise
    trial: Trial


class Start(NamedTuple):
    is_x_first: bool = False
    doubt: Message | None = None
    """That the way in which it is run is only a guess."""
    fitting_maze: Maze | None = None


class OwnMaze:
    """A script that holds the maze itself, and reads nothing."""

    terms, description, claims_shortest = Terms(), None, False

    def request(self, maze: Maze) -> tuple[Any, ...]:
        return run_request("", maze)

    def answer(self, maze: Maze, returned: Any, printed: str) -> Answer:
        """Only a path from the start that ends its output is taken for one."""
        cells = printed_cells(printed) or _bare_cells(printed)
        if maze.start not in cells or cells[-1] != maze.goal:
            raise Fault("unjudged")
        return Answer.of_path(cells[len(cells) - 1 - cells[::-1].index(maze.start) :])

    def transcript(self, trial: Trial) -> Transcript | None:
        return None


def _bare_cells(printed: str) -> list[Cell]:
    """As `1,1` anywhere, or `1 1` on a line of its own, where it is no row of a grid."""
    pairs = (filter(None, groups) for groups in _BARE_CELL.findall(printed))
    return [(int(row), int(col)) for row, col in pairs]


class Program:
    def __init__(self, file: Path, assignment: Assignment) -> None:
        self._file, self._assignment = file, assignment
        self._source: str | None = None
        self._identity = Identity(None)
        self._written: Written | None = None
        """The maze that is written in the file, if there is one."""
        self._recognized: Problem | Call | None = None
        """What an earlier version of the file was found to solve."""

    def run(
        self,
        maze: Maze,
        source: str,
        on_start: Callable[[Start], None],
        on_steps: Callable[[list[Any]], None],
    ) -> Outcome:
        """Raises a Fault or an InputError."""
        submission = source_file(self._file, self._file.name)
        with closing(Runner([*submission.target, "debug"])) as runner:
            if self._source != source:
                hint = self._recognized if isinstance(self._recognized, Problem) else None
                self._learn(identify(submission, self._assignment, runner, hint))
                self._source, self._written = source, own_maze(self._file)
            exercise, doubt = self._exercise(source, maze)
            is_x_first = isinstance(exercise, Call) and exercise.flipped
            on_start(Start(is_x_first, doubt, None if doubt else _sample_in_place(exercise, maze)))
            runner.on_steps = on_steps
            # Reads are not noted: the tracer would see our own rows in place of lists.
            kind, given, option = exercise.request(maze)
            request = kind, given, option if kind == "run" else False
            if maze.graph.size <= MOST_FOLLOWED_CELLS:
                request = "watch", request, (maze.rows, maze.cols)
            scale = 1 + maze.graph.size // _CELLS_A_SECOND
            runner.start().memory = child.MEMORY * min(scale, 4)
            trial = runner.run(
                request, maze, child.SECONDS * scale + _FOR_GDB * (submission.kind == "source")
            )
        return Outcome(exercise, trial.read_by(exercise))

    def _learn(self, identity: Identity) -> None:
        """A new bug does not change what the file is for. Only solving something else does."""
        before, found = self._recognized, identity.exercise
        if isinstance(before, Problem):
            is_kept = bool(identity.tried) and all(each.share < 1 for each in identity.tried)
        else:
            guess = identity.guess
            is_kept = bool(before and isinstance(guess, Call) and guess.function == before.function)
        if is_kept:
            identity = Identity(before)
        elif isinstance(found, Problem | Call) and not identity.is_assumed:
            self._recognized = found
        self._identity = identity

    def _exercise(self, source: str, maze: Maze) -> tuple[Exercise, Message | None]:
        """How to run it on this maze; and, if that is only a guess, a sentence that says so."""
        own, is_sure = self._written or (None, True)
        identity, name = self._identity, printable(self._file.name)
        exercise, doubt = identity.exercise, None
        is_vague = not exercise or (isinstance(exercise, SolveMaze) and "solve" not in source)
        is_own = own and (own.plan, own.start, own.goal) == (maze.plan, maze.start, maze.goal)
        if is_own and (is_vague or _misfit(exercise, maze)):
            return OwnMaze(), None if is_sure else Message("watch.guessed.grid")
        if not (exercise or own) and identity.tried and not reads_input(self._file, source):
            return OwnMaze(), Message("watch.guessed.no_grid")
        if not exercise or identity.is_assumed:
            exercise = exercise or identity.guess
            doubt = _doubt(exercise) if exercise else None
        if not exercise:
            assert identity.fault
            raise identity.fault
        if own and own.plan != maze.plan and isinstance(exercise, Problem):
            raise Fault("refused", cause=Message("watch.misfit.unread", name=name))
        if cause := _misfit(exercise, maze):
            misfit = Message("watch.misfit.any", name=name, cause=cause)
            raise Fault("refused", cause=Joined("watch.then", filter(None, [doubt, misfit])))
        return exercise, doubt


def _sample_in_place(exercise: Exercise, maze: Maze) -> Maze | None:
    """Asking the terms takes a search, which a maze too large to follow is spared."""
    is_small = maze.graph.size <= MOST_FOLLOWED_CELLS
    if isinstance(exercise, Problem) and is_small and not exercise.terms.allows(maze):
        return exercise.sample
    return None


def _doubt(guess: Exercise) -> Message:
    if isinstance(guess, Problem):
        return Message("watch.guessed.problem", title=guess.title, name=guess.name)
    return Message("watch.guessed.call", how=guess.description)


def _misfit(exercise: Exercise | None, maze: Maze) -> Message | None:
    """Why the maze cannot be given to the code at all."""
    if not exercise or isinstance(exercise, SolveMaze):
        return None
    terms = exercise.terms
    corners = corners_of(maze.rows, maze.cols, terms.border)
    is_fixed = terms.rows[0] == terms.rows[1] and terms.cols[0] == terms.cols[1]
    has_thin_walls = maze.plan.fences and not (terms.goal_may_be_wall and has_wall_for_goal(maze))
    if has_thin_walls or len(maze.goals) > 1:
        return Message("watch.misfit.plain")
    if is_fixed and (maze.rows, maze.cols) != (terms.rows[0], terms.cols[0]):
        return Message("watch.misfit.size", rows=terms.rows[0], cols=terms.cols[0])
    if terms.square and maze.rows != maze.cols:
        return Message("watch.misfit.square")
    if terms.corners and (maze.start, maze.goal) != corners:
        return Message("watch.misfit.corners", start=corners[0], goal=corners[1])
    return None
