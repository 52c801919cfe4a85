"""Checking a whole class, several students at a time."""

from __future__ import annotations

import os
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

from visualizer.checking.checker import check
from visualizer.checking.handins import Candidate, HandIn
from visualizer.checking.problems.problem import Problem
from visualizer.checking.result import Result
from visualizer.checking.submission import Assignment, Submission, source_file
from visualizer.programs.faults import Fault
from visualizer.system.background import Task
from visualizer.text import InputError, Message

Entry = HandIn | Submission
_MOST_FILES = 3
"""Of one program's. The next is tried only if nothing could be made of the one before."""


def check_class(entries: Sequence[Entry], assignment: Assignment) -> Generator[tuple[int, Result]]:
    """Each entry's place and result, as they are ready.

    A program that solves no sample is judged last, by the problem that most of the class solves.
    """
    problems: Counter[Problem] = Counter()

    def usual() -> Problem | None:
        return max(known := problems.copy(), key=known.__getitem__, default=None)

    unplaced = {}
    everyone = dict(enumerate(entries))
    for place, result in _in_parallel(everyone, lambda each: _check(each, assignment, usual())):
        if result.problem:
            problems[result.problem] += 1
        if result.fault and result.fault.name == "no_problem":
            unplaced[place] = result
        else:
            yield place, result
    problem = usual()
    if not problem or problems[problem] <= max(problems.total() / 2, 1):
        yield from unplaced.items()
        return
    again: dict[int, Entry] = {place: result.submission for place, result in unplaced.items()}
    stated = assignment._replace(problem=problem)
    yield from _in_parallel(again, lambda each: _check(each, stated, None))


def _check(entry: Entry, assignment: Assignment, hint: Problem | None) -> Result:
    """Whatever is wrong with an entry becomes its result."""
    try:
        if isinstance(entry, Submission):
            return check(entry, assignment, hint=hint)
        results = []
        for candidate in entry.candidates[:_MOST_FILES]:
            results.append(check(_submission(entry, candidate), assignment, hint=hint))
            if results[-1].status != "unknown" and results[-1].mazes:
                return results[-1]
            if results[0].status == "error" and not _is_no_program(results[0]):
                break
        return results[0] if results else _unchecked(entry, "nothing", entry.trouble)
    except InputError as error:
        return _unchecked(entry, "refused", error)


def _submission(hand_in: HandIn, candidate: Candidate) -> Submission:
    return source_file(candidate.path, hand_in.student)._replace(
        is_temporary=candidate.is_temporary,
        files=candidate.files,
        not_judged=tuple(name for name in hand_in.sources if name not in candidate.files),
    )


def _is_no_program(result: Result) -> bool:
    return bool(result.fault and result.fault.name in ("no_solve", "no_such_function"))


def _unchecked(entry: Entry, fault: str, cause: Message | None) -> Result:
    if isinstance(entry, HandIn):
        submission = Submission(entry.student, [], not_judged=entry.sources)
    else:
        submission = Submission(entry.name, [], not_judged=entry.files + entry.not_judged)
    return Result(submission, fault=Fault(fault, cause=cause))


def _in_parallel(
    entries: dict[int, Entry], work: Callable[[Entry], Result]
) -> Iterator[tuple[int, Result]]:
    """Threads are enough, since the time goes into compilers and students' processes."""
    waiting = deque(entries.items())
    ready: SimpleQueue[tuple[int, Result]] = SimpleQueue()

    def take_turns() -> None:
        while True:
            try:
                place, entry = waiting.popleft()
            except IndexError:
                return
            ready.put((place, work(entry)))

    tasks = [Task(take_turns) for _ in range(min(os.cpu_count() or 1, len(entries)))]
    try:
        left = len(entries)
        while left:
            with suppress(Empty):
                yield ready.get(timeout=0.2)
                left -= 1
            for task in tasks:
                if task.wait(0):
                    task.result()
    finally:
        for task in tasks:
            task.stop()
        for task in tasks:
            task.wait(None)
