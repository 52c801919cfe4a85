"""Checking one submission: many mazes, then the smallest that breaks it."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing
from functools import partial
from statistics import median

from solvers import Maze
from visualizer.checking.excusal import retry_by_degrees
from visualizer.checking.exercise import Exercise
from visualizer.checking.functions.call import Call
from visualizer.checking.identifying import identify
from visualizer.checking.judge import trial_fault
from visualizer.checking.likeness import failure_like, success_like
from visualizer.checking.limits import Shape, grow, largest_side
from visualizer.checking.open_mazes import open_mazes
from visualizer.checking.order import ORDERS, order_shown
from visualizer.checking.problems.problem import Problem
from visualizer.checking.result import Result
from visualizer.checking.second_call import TwoCalls, spoiled_call
from visualizer.checking.shrink import shrink
from visualizer.checking.submission import Assignment, Submission
from visualizer.checking.suite import (
    mixed_mazes,
    room,
    room_with_high_door,
    room_with_low_door,
    snake,
)
from visualizer.programs import child
from visualizer.programs.faults import Fault, printable
from visualizer.programs.runner import Runner, Trial
from visualizer.text import InputError

_ENOUGH_FAILURES = 20
_SHRINK_SECONDS = 30
_SLOW_SHRINK_SECONDS = 4
_MOST_CELLS_TO_SHRINK = 1000
_MOST_CELLS_TO_SHRINK_AT_ALL = 20_000
"""On a larger maze, the time for shrinking would take away only a row or two."""
_LARGEST_WITH_DOOR = 300
_GLANCE = 0.25
"""The time for an open maze, or while a slow maze shrinks. Only the full limit fails a solver."""

Progress = Callable[[Iterator[Trial], int], Iterable[Trial]]
Judge = Callable[[Trial], Fault | None]


def check(
    submission: Submission,
    assignment: Assignment,
    progress: Progress = lambda trials, total: trials,
    hint: Problem | None = None,
) -> Result:
    """Ask for a shortest path; with an order of "bfs" or "dfs", for that kind of search."""
    with closing(Runner(submission.target)) as runner:
        runner.start()
        identity = identify(submission, assignment, runner, hint)
        result = Result(submission, identity, assignment.order, fault=identity.fault)
        if identity.exercise:
            result = _examine(result, identity.exercise, runner, progress)
    if result.fault and result.fault.name == "cannot_run":
        name = printable(submission.name)
        raise InputError("check.cannot_run", program=name, **result.fault.values)
    return result


class _Survey:
    """The runs on all the mazes, or as many as it takes to know a mistake."""

    def __init__(
        self, exercise: Exercise, runner: Runner, order: str | None, progress: Progress
    ) -> None:
        terms, shortest = exercise.terms, order != "dfs" and exercise.claims_shortest
        self.total = len(mixed_mazes(terms)) + len(open_mazes(terms))
        self.answer_fault: Judge = partial(trial_fault, shortest=shortest)
        self.right: list[Trial] = []
        self.wrong: list[Trial] = []
        with closing(_trials(exercise, runner, self.answer_fault)) as running:
            for trial in progress(running, self.total):
                fault = self.answer_fault(trial)
                (self.wrong if fault else self.right).append(trial)
                if (
                    len(self.wrong) == _ENOUGH_FAILURES
                    or (fault and fault.slow)
                    or not runner.loaded
                ):
                    break
        self._as_search = order_shown([*self.right, *self.wrong]) if order else None
        self.order = order if self._as_search else None
        """The order, if it was asked for and could be seen."""

    def order_fault(self, trial: Trial) -> Fault | None:
        search = self._as_search and self._as_search(trial)
        fault = self.answer_fault(trial)
        return ORDERS[self.order](search) if self.order and search and not fault else fault

    def first_failure(self) -> Trial | None:
        """A wrong answer convinces more than a wrong order, and the window can show it."""
        return next(
            filter(self.order_fault, self.wrong or (self.right if self.order else [])), None
        )


def _examine(result: Result, exercise: Exercise, runner: Runner, progress: Progress) -> Result:
    survey = _Survey(exercise, runner, result.order, progress)
    right, wrong, first = survey.right, survey.wrong, survey.first_failure()
    if first and first.fault and (not runner.loaded or first.fault.keeps_from_running):
        return result._replace(fault=first.fault)
    excused = 0 if wrong else survey.total - len(right)
    tried = len(right) + len(wrong)
    result = result._replace(mazes=tried, excused=excused, order_judged=bool(survey.order))
    if not first:
        return _examine_further(result, exercise, runner, survey)
    fault_of = survey.answer_fault if wrong else survey.order_fault
    failure, smallest = _shrunk(first, fault_of, exercise, runner)
    like = failure_like(failure, wrong, right, any_path=result.order == "dfs")
    result = result._replace(like=like, fault=fault_of(failure), failure=failure, smallest=smallest)
    faults = {fault.name for fault in map(fault_of, wrong) if fault}
    looks_deep = like.name in ("dfs", "stack-dfs") if like else not result.problem
    if faults == {"longer"} and looks_deep:
        as_dfs = _Survey(exercise, runner, "dfs", progress)
        passes = not as_dfs.first_failure() and bool(like or as_dfs.order)
        result = result._replace(passes_as_dfs=passes)
    return result


def _examine_further(result: Result, exercise: Exercise, runner: Runner, survey: _Survey) -> Result:
    """It was right on the usual mazes. Next come the largest ones, and a second call."""
    fault_of = survey.answer_fault
    if largest_side(exercise.terms):
        for shape, top in _large_shapes(largest_side(exercise.terms), not result.excused):
            reach = grow(shape, top, exercise.terms, partial(runner.trial, exercise), fault_of)
            result = result._replace(mazes=result.mazes + reach.right + bool(reach.failure))
            if reach.failure:
                return _failed_when_large(result, reach.failure, fault_of, runner)
            result = result._replace(too_slow=result.too_slow or reach.too_slow)
    few_loops = survey.right[: len(mixed_mazes(exercise.terms))]
    result = result._replace(like=success_like(few_loops, survey.order))
    if isinstance(exercise, Problem):
        return result
    calls = spoiled_call(exercise, runner, [trial.maze for trial in few_loops], fault_of)
    return _with_second_call(result, calls, fault_of) if calls else result


def _large_shapes(side: int, with_rooms: bool) -> list[tuple[Shape, int]]:
    """Each with the side to grow to. One that was excused small rooms has no chance in large."""
    door_side = min(side, _LARGEST_WITH_DOOR)
    rooms = [(room, side), (room_with_high_door, door_side), (room_with_low_door, door_side)]
    return [(snake, side), *(rooms if with_rooms else [])]


def _failed_when_large(result: Result, first: Trial, fault_of: Judge, runner: Runner) -> Result:
    """No mistake is named, since one maze is too little evidence."""
    exercise, failure, smallest = result.identity.exercise, first, False
    assert exercise
    if first.maze.graph.size <= _MOST_CELLS_TO_SHRINK_AT_ALL:
        failure, smallest = _shrunk(first, fault_of, exercise, runner)
    return result._replace(fault=fault_of(failure), failure=failure, smallest=smallest, excused=0)


def _with_second_call(result: Result, calls: TwoCalls, fault_of: Judge) -> Result:
    """A function that is handed its maze must take another. Other code has globals for one maze.

    `solve(maze)` is promised a fresh file for each maze, and a global grid is a script's only one.
    """
    exercise = result.identity.exercise
    if not isinstance(exercise, Call) or exercise.globals:
        return result._replace(needs_fresh_start=True)
    fault = Fault("second_call", cause=fault_of(calls.second))
    return result._replace(fault=fault, failure=calls.second, earlier=calls.first, like=None)


def _trials(exercise: Exercise, runner: Runner, fault_of: Judge) -> Generator[Trial]:
    """The mazes with few loops; then, if all of them were right, the open ones."""
    trials = []
    with closing(runner.trials(exercise, mixed_mazes(exercise.terms))) as running:
        for trial in running:
            trials.append(trial)
            yield trial
    if any(map(fault_of, trials)):
        return
    # A program may need most of its time just to start.
    seconds = min(_GLANCE + 2 * median(trial.seconds for trial in trials), child.SECONDS)
    # The loops only increase, so they end early for a solver that slows down by degrees.
    for maze in open_mazes(exercise.terms):
        outcome: Trial | None = runner.trial(exercise, maze, seconds)
        if outcome and outcome.fault and outcome.fault.slow:
            outcome = retry_by_degrees(maze, partial(runner.trial, exercise), fault_of)
        if not outcome:
            return
        yield outcome


def _shrunk(
    first: Trial, fault_of: Judge, exercise: Exercise, runner: Runner
) -> tuple[Trial, bool]:
    """A wrong answer stays a wrong answer as the maze shrinks, and a slow run stays slow."""
    slow, failure = bool(first.fault and first.fault.slow), first

    def fails(maze: Maze, seconds: float | None = _GLANCE if slow else None) -> bool:
        nonlocal failure
        trial = runner.trial(exercise, maze, seconds)
        fault = fault_of(trial)
        if not fault or fault.slow != slow:
            return False
        failure = trial
        return True

    costly = slow or first.maze.graph.size > _MOST_CELLS_TO_SHRINK
    seconds = _SLOW_SHRINK_SECONDS if costly else _SHRINK_SECONDS
    maze, smallest = shrink(first.maze, fails, exercise.terms, seconds)
    if slow and maze is not first.maze and not fails(maze, None):
        return first, False
    return failure, smallest
