"""Naming a known algorithm or a common mistake by how a solver behaves.

A false name sends a student to the wrong line, so a name is given only if it explains the runs
that passed as well as those that failed.
"""

from collections.abc import Sequence

from visualizer.checking.reference import right_path
from visualizer.checking.signs import calls, estimate, paths, reach, reruns
from visualizer.programs.runner import Trial
from visualizer.text import Joined, Message

_SAMPLE = 30
_CELLS = 12_000
"""How many cells of mazes a guess is tried on, so that naming stays quick on large ones."""
_FEWEST = 3


class Likeness(Message):
    """The entry `check.like.NAME`."""

    def __init__(self, name: str, /, **values: object) -> None:
        super().__init__(f"check.like.{name}", **values)
        self.name = name
        self.also: list[Message] = []
        """Further faults that the likeness needs. Mending them alone would leave it wrong."""


def failure_like(
    failure: Trial, failed: Sequence[Trial], passed: Sequence[Trial], any_path: bool = False
) -> Likeness | None:
    """The mistake, or the algorithm, that explains a solver's answers.

    With `any_path`, a path need not be a shortest one.
    """
    if not failed:
        return None
    if name := _by_stopping(failure, failed, passed):
        return Likeness(name)
    trials = _affordable(failed) + _affordable(passed)
    if names := reach.untried_directions(trials):
        ways = [Message(f"check.like.way.{way}") for way in names]
        return Likeness("missing-direction", ways=Joined("check.like.way.or", ways))
    if reach.swaps_bounds(trials):
        return Likeness("swapped-bounds")
    names = _by_paths(failed, passed)
    if any_path and "start-unmarked" in names:
        return Likeness("start-unmarked")
    if not names:
        return None
    like = Likeness("never-unmark" if names[0] == "first-arrival" else names[0])
    like.key = f"check.like.{names[0]}"
    like.also = [Message(f"check.like.also.{name}") for name in names[1:]]
    return like


def success_like(trials: Sequence[Trial], order: str | None) -> Likeness | None:
    """What is worth saying of a solver that passes: it floods its queue, or is not true DFS."""
    rooms = [trial for trial in trials if trial.calls and not any(trial.maze.plan.walls)]
    if any(len(trial.calls) > trial.maze.graph.size + 4 for trial in rooms):
        return Likeness("mark-late") if reruns.expands_as("mark-late", rooms) else None
    if order == "dfs" and rooms and reruns.expands_as("stack-dfs", rooms):
        return Likeness("stack-dfs")
    return None


def _by_stopping(failure: Trial, failed: Sequence[Trial], passed: Sequence[Trial]) -> str | None:
    """The mistakes that keep a run from giving any answer."""
    if failure.fault and failure.fault.name == "unfinished":
        return "unfinished"
    if calls.circles(failure, [*failed, *passed]):
        return "no-visited"
    stopped = [trial for trial in [failure, *failed] if trial.fault]
    if stopped and all(map(calls.sticks, stopped)):
        return "dead-end"
    return None


def _by_paths(failed: Sequence[Trial], passed: Sequence[Trial]) -> list[str]:
    """Every name that it takes to explain the paths, the deciding one first."""
    wrong = _affordable(_telling(failed)[:_SAMPLE])
    trials = wrong + _affordable(_telling(passed)[-_SAMPLE:])
    if not wrong:
        return []
    if paths.are_printed(trials):
        return ["print-not-return"]
    answers = [trial.answer for trial in trials if trial.answer]
    if any(answer.found and answer.path is None for answer in answers):
        return []
    if paths.end_at_goal(trials) and paths.come_from_a_search([*failed, *passed]):
        return ["no-parent"]
    if not any(answer.path for answer in answers):
        return []
    if names := reruns.same_paths(trials):
        return names
    if paths.are_visited_lists(trials):
        return ["visited-as-path"]
    if not all(map(paths.is_valid, trials)):
        return []
    best_first = estimate.misleading(trials)
    if all(map(calls.is_depth_first, trials)) and all(map(calls.stops_at_goal, trials)):
        # In a few mazes of corridors, a search that rushes at the goal may fit both.
        return [] if best_first else ["dfs"]
    return [best_first] if best_first else []


def _telling(trials: Sequence[Trial]) -> list[Trial]:
    """The mistakes are about finding a path, so mazes without one say little."""
    return [trial for trial in trials if len(right_path(trial.maze)) > 1]


def _affordable(trials: Sequence[Trial]) -> list[Trial]:
    cells = 0
    for count, trial in enumerate(trials):
        cells += trial.maze.graph.size
        if cells > _CELLS and count >= _FEWEST:
            return list(trials[:count])
    return list(trials)
