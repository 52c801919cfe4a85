"""`mazewalk check`: test students' code."""

import json
import os
import sys
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack, closing
from glob import glob
from pathlib import Path

from visualizer.checking.checker import check
from visualizer.checking.classes import Entry, check_class
from visualizer.checking.feedback import require_empty, write_feedback
from visualizer.checking.handins import hand_ins
from visualizer.checking.order import ORDERS
from visualizer.checking.problems.input import LARGEST_SIDE
from visualizer.checking.problems.problem import find_problem
from visualizer.checking.report import as_json, report
from visualizer.checking.result import Result
from visualizer.checking.submission import Assignment, Submission, program, source_file
from visualizer.checking.table import as_csv, table
from visualizer.cli import options, outputs, status, streams
from visualizer.cli.progress import progress
from visualizer.text import InputError, say
from visualizer.text.failures import writing


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("files", nargs="*", metavar="FILE", help=say("check.help.files"))
    options.add_exercise_options(parser)
    add("--as", dest="order", type=str.lower, choices=ORDERS, help=say("check.help.as"))
    add("--run", action="append", default=[], metavar="COMMAND", help=say("check.help.run"))
    add("--size", type=options.size, metavar="ROWSxCOLS", help=say("check.help.size"))
    add("--json", action="store_true", help=say("check.help.json"))
    add("--csv", type=Path, metavar="FILE", help=say("check.help.csv"))
    add("--feedback", type=Path, metavar="FOLDER", help=say("check.help.feedback"))


def run(given: Namespace) -> int:
    assignment = _assignment(given)
    with ExitStack() as unpacked:
        entries = _entries(given, unpacked)
        streams.require_output()
        if given.csv:
            outputs.require_place(given.csv, "results")
        if given.feedback:
            require_empty(given.feedback)
        alone = len(entries) == 1 and isinstance(entries[0], Submission)
        results = _results(entries, assignment, alone)
        if given.csv:
            with writing(given.csv) as sheet:
                sheet.write(as_csv(results))
        if given.json:
            print("\n".join(json.dumps(as_json(result)) for result in results))
        else:
            print(report(results[0]) if alone else table(results))
    if given.feedback:
        count = write_feedback(results, given.feedback)
        print(say("check.report.feedback", count=count, path=given.feedback), file=sys.stderr)
    return status.FAILED if any(result.fault for result in results) else status.DONE


def _results(entries: list[Entry], assignment: Assignment, alone: bool) -> list[Result]:
    if alone and isinstance(entries[0], Submission):
        return [check(entries[0], assignment, progress)]
    with closing(check_class(entries, assignment)) as running:
        placed = dict(iter(progress(running, len(entries))))
    return [placed[place] for place in range(len(entries))]


def _assignment(given: Namespace) -> Assignment:
    if not given.files and not given.run:
        raise InputError("check.nothing")
    if given.size and not given.run and not given.problem:
        raise InputError("check.size_needs_run")
    if given.size and max(given.size) > LARGEST_SIDE:
        raise InputError("check.too_large", most=LARGEST_SIDE)
    problem = find_problem(given.problem) if given.problem else None
    if problem and given.size:
        problem.of_size(*given.size)
    return Assignment(given.order, problem, given.function, given.size)


def _entries(given: Namespace, unpacked: ExitStack) -> list[Entry]:
    entries: list[Entry] = []
    names = [name for pattern in given.files for name in _expanded(pattern)]
    classes = [name for name in names if _is_class(name)]
    for name in names:
        if name in classes:
            # Each of several zips or folders may be a section or a student, so its name is kept.
            prefix = f"{Path(name).as_posix()}/" if len(classes) > 1 else ""
            found = unpacked.enter_context(hand_ins(Path(name)))
            entries += [each._replace(student=prefix + each.student) for each in found]
        else:
            entries.append(source_file(Path(name), name))
    return [*entries, *map(program, given.run)]


def _is_class(name: str) -> bool:
    return os.path.isdir(name) or name.lower().endswith(".zip")  # noqa: PTH112 - never raises.


def _expanded(pattern: str) -> list[str]:
    """The shells of Windows leave `*.py` to us."""
    return [pattern] if os.path.lexists(pattern) else sorted(glob(pattern)) or [pattern]  # noqa: PTH207
