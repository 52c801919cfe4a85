"""What predict mode can ask at a step, and the answer."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import chain
from typing import Literal, NamedTuple

from solvers import Cell, Event
from solvers.record.lazy import Lazy
from visualizer.playback.run import Run


class Question(NamedTuple):
    kind: Literal["join", "go", "take", "parent"]
    about: Cell
    answer: tuple[Cell, ...]
    shown_at: int
    """The step that shows the answer."""


def question_at(run: Run, step: int) -> Question | None:
    """What can be asked about the step or steps that follow `step`."""
    if step >= run.last:
        return None
    record, kind = run.record, run.algorithm.frontier
    now, then = run.at(step), run.at(step + 1)
    if now.event == then.event == Event.TRACE and not record.links:
        child = run.at(step - 1).cell
        others = [cell for cell in run.maze.neighbors(now.cell) if cell != child and now.node(cell)]
        # In a corridor there is nothing to ask.
        return Question("parent", now.cell, (then.cell,), then.step) if len(others) > 1 else None
    if kind.is_calls:
        moves = then.event.calls or then.event.returns
        if moves and now.current and then.current:
            return Question("go", now.current, (then.current,), then.step)
    elif kind.is_ranked:
        if then.event == Event.TAKE and len(now.frontier) > 1:
            return Question("take", now.cell, (then.cell,), then.step)
    elif now.event == Event.TAKE and then.event not in (Event.TRACE, Event.FOUND):
        end = step
        while end < run.last and record.events[end + 1] in (Event.ADD, Event.WRITE):
            end += 1
        steps = (run.at(at) for at in range(step + 1, end + 1))
        return Question("join", now.cell, tuple(s.cell for s in steps if s.event == Event.ADD), end)
    return None


def first_question(run: Run, first: int, end: int) -> tuple[int, Question | None]:
    """The first step from `first` up to `end` that has a question; `end` if there is none."""
    for step in chain(*_steps_to_try(run, first, end)):
        if question := question_at(run, step):
            return step, question
    return end, None


def last_question(run: Run, end: int) -> tuple[int, Question | None]:
    """The last step before `end` that has a question; `end` if there is none."""
    steps, forks = _steps_to_try(run, 0, end)
    for step in chain(reversed(forks), reversed(steps)):
        if question := question_at(run, step):
            return step, question
    return end, None


def _steps_to_try(run: Run, first: int, end: int) -> tuple[Sequence[int], Sequence[int]]:
    """A heap and the trace back ask only at forks, which can lie millions of steps apart."""
    trace = run.record.events.find(Event.TRACE, 0, end)
    every_step_until = 0 if run.algorithm.frontier.is_ranked else end if trace < 0 else trace
    forks = range(bisect_left(run.forks, first), bisect_left(run.forks, end))
    return range(first, every_step_until), Lazy(forks, run.forks.__getitem__)
