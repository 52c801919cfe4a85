"""The verdict on one submission."""

from typing import NamedTuple

from solvers import Maze
from visualizer.checking.exercise import Transcript
from visualizer.checking.identifying import Identity
from visualizer.checking.likeness import Likeness
from visualizer.checking.problems.problem import Problem
from visualizer.checking.submission import Submission
from visualizer.programs.faults import Fault
from visualizer.programs.runner import Trial

_DOUBTS = ("no_problem", "other_problem", "split_class", "no_function", "diagonal")


class Result(NamedTuple):
    submission: Submission
    identity: Identity = Identity(None)
    order: str | None = None
    """The order that was asked for."""
    mazes: int = 0
    excused: int = 0
    """How many open mazes it was spared, for slowing down by degrees. They are not in `mazes`."""
    order_judged: bool = False
    like: Likeness | None = None
    """The algorithm or mistake that it behaves like."""
    fault: Fault | None = None
    failure: Trial | None = None
    """None if there is no fault, or if the code was never tried on our mazes."""
    smallest: bool = False
    passes_as_dfs: bool = False
    """Whether it is a DFS whose paths are too long, and `--as dfs` was seen to accept it."""
    too_slow: Maze | None = None
    """A maze within its task's limits that it was spared, for slowing down by degrees."""
    needs_fresh_start: bool = False
    """Whether a second call went wrong, in code that is not expected to take one."""
    earlier: Trial | None = None
    """The call that must come before the failure, for it to fail."""
    is_held: bool = False
    """Whether it was judged by its class's problem, though that is not the one it fits best."""

    @property
    def status(self) -> str:
        if not self.fault:
            return "passed"
        if self.fault.name in _DOUBTS:
            return "unknown"
        if self.fault.keeps_from_running:
            return "error"
        if self.fault.name == "nothing":
            return "missing"
        return "slow" if self.fault.slow else "wrong" if self.failure else "error"

    @property
    def problem(self) -> Problem | None:
        exercise = self.identity.exercise
        return exercise if isinstance(exercise, Problem) else None

    @property
    def transcript(self) -> Transcript | None:
        exercise = self.identity.exercise
        if exercise and self.failure:
            transcript = exercise.transcript(self.failure)
            before = self.earlier and exercise.transcript(self.earlier)
            if transcript and before:
                return transcript._replace(given=f"{before.given}\n{transcript.given}")
            return transcript
        return self.identity.transcript
