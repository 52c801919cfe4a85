"""Checking a whole class, several students at a time."""

from __future__ import annotations

import os
from collections import Counter, deque
from collections.abc import Callable, Collection, Generator, Iterator, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

from visualizer.checking.checker import check
from visualizer.checking.handins import Candidate, HandIn
from visualizer.checking.identifying import Identity
from visualizer.checking.problems.problem import Problem, bundled_problems
from visualizer.checking.result import Result
from visualizer.checking.submission import Assignment, Submission, source_file
from visualizer.programs.faults import Fault
from visualizer.programs.workplace import DiskFull
from visualizer.system.background import Task
from visualizer.text import InputError, Message

Entry = HandIn | Submission
_MOST_FILES = 3
"""Of one program's. The next is tried only if nothing could be made of the one before."""


def check_class(entries: Sequence[Entry], assignment: Assignment) -> Generator[tuple[int, Result]]:
    """Each entry's place and result, as they are ready. A later one replaces an earlier one.

    A class is set one problem. Unless that is stated, it is the one that most students solve.
    """
    results: dict[int, Result] = {}

    def check_with_hint(entry: Entry) -> Result:
        leaders = _leading_problems(list(results.values()))
        return _check(entry, assignment, leaders[0] if leaders else None)

    for place, result in _in_parallel(dict(enumerate(entries)), check_with_hint):
        results[place] = result
        yield place, result
    if not assignment.problem and not assignment.size:
        yield from _held_to_one_problem(results, assignment)


def _leading_problems(results: Sequence[Result]) -> list[Problem]:
    """The problems that are solved most often. Assumed ones count only if none is solved."""
    placed = [result for result in results if result.problem]
    voters = [result for result in placed if not result.identity.is_assumed] or placed
    votes = Counter(result.problem.name for result in voters if result.problem)
    most = max(votes.values(), default=0)
    return [bundled_problems()[name] for name in sorted(votes) if votes[name] == most]


def _held_to_one_problem(
    results: dict[int, Result], assignment: Assignment
) -> Iterator[tuple[int, Result]]:
    """New results for the programs that were not judged by the class's problem."""
    leaders = _leading_problems(list(results.values()))
    if len(leaders) > 1:
        split = Fault("split_class", problems=", ".join(problem.name for problem in leaders))
        for place, result in results.items():
            if result.problem:
                identity = Identity(result.problem, is_assumed=result.identity.is_assumed)
                yield place, Result(result.submission, identity, fault=split)
    elif leaders:
        [problem] = leaders
        again: dict[int, Entry] = {
            place: result.submission
            for place, result in results.items()
            if _is_for_another(result, problem, results.values())
        }
        stated = assignment._replace(problem=problem)
        for place, result in _in_parallel(again, lambda entry: _check(entry, stated, None)):
            yield place, _as_held(result, problem)


def _is_for_another(result: Result, problem: Problem, everyone: Collection[Result]) -> bool:
    """Whether it is a program that reads its input, and was not judged by `problem`."""
    if result.problem:
        return result.problem.name != problem.name
    if not result.identity.tried:
        return False
    # It fits no problem, or only its function was judged. One classmate is too few to go by.
    solvers = sum(bool(each.problem and each.problem.name == problem.name) for each in everyone)
    functions = sum(bool(each.identity.exercise and not each.problem) for each in everyone)
    return solvers > max(functions, 1)


def _as_held(result: Result, problem: Problem) -> Result:
    """It says why it was judged so, in place of the advice to check it as another problem."""
    notes = [Message("problems.held", title=problem.title)]
    for note in result.identity.notes:
        if isinstance(note, Fault) and note.name == "other_problem":
            notes.append(Message("problems.solves_other", other=note.values["other"]))
    return result._replace(identity=result.identity._replace(notes=notes), is_held=True)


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
    except DiskFull:
        raise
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
