"""`mazewalk worksheet`: exercises and their key."""

import sys
from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from itertools import islice, repeat
from pathlib import Path
from random import randrange

from solvers import ALGORITHMS
from visualizer.cli import options, outputs, status
from visualizer.cli.progress import progress
from visualizer.export.worksheet.choosing import alike, generated
from visualizer.export.worksheet.exercises import Exercise, exercise
from visualizer.text import InputError, say
from visualizer.text.cells import use_notation
from visualizer.text.failures import writing

MOST_SHEETS, MOST_SIDE = 500, 41
_NAMES = ", ".join(name for name, algorithm in ALGORITHMS.items() if not algorithm.is_mistake)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("maze", nargs="?", metavar="MAZE", help=say("worksheet.help.maze"))
    add(
        "-o",
        "--output",
        type=Path,
        required=True,
        metavar="FILE.pdf",
        help=say("worksheet.help.output"),
    )
    add(
        "-a",
        "--algorithm",
        type=options.algorithm,
        action="append",
        default=[],
        metavar="NAME",
        help=say("worksheet.help.algorithm", names=_NAMES),
    )
    add(
        "--count",
        type=options.at_least(1),
        default=1,
        metavar="N",
        help=say("worksheet.help.count"),
    )
    add("--seed", type=options.at_least(0), metavar="S", help=say("worksheet.help.seed"))
    add(
        "--paper",
        type=str.lower,
        choices=("a4", "letter"),
        default="a4",
        help=say("worksheet.help.paper"),
    )
    options.add_maze_options(parser)


def run(given: Namespace) -> int:
    if given.output.suffix.lower() != ".pdf":
        raise InputError("export.unknown", path=given.output, known=".pdf")
    if given.count > MOST_SHEETS:
        raise InputError("worksheet.too_many", most=MOST_SHEETS)
    algorithms = list(dict.fromkeys(given.algorithm))
    for algorithm in algorithms:
        if algorithm.is_mistake:
            raise InputError("worksheet.mistake", name=algorithm.name, names=_NAMES)
    outputs.require_place(given.output, "pdf", given.maze)
    source: Iterator[Exercise]
    if given.maze:
        _, maze = options.read(given)
        if max(maze.rows, maze.cols) > MOST_SIDE:
            raise InputError("worksheet.too_large", most=MOST_SIDE)
        seed, source = None, repeat(exercise(maze, algorithms))
    elif any((given.start, given.goal, given.legend, given.wall, given.scenario, given.reading)):
        raise InputError("worksheet.needs_maze")
    elif given.diagonal and not algorithms:
        raise InputError("worksheet.needs_algorithm")
    else:
        seed = randrange(100_000) if given.seed is None else given.seed
        source = generated(seed, options.rules(given), algorithms)
        use_notation(options.notation(given))
    with writing(given.output) as file:
        from visualizer.export.missing import missing_remark
        from visualizer.export.worksheet.pages import Pages

        pages, tasks = Pages(given.paper), []
        for task in progress(islice(source, given.count), given.count):
            tasks.append(task)
            pages.sheet(1 if given.maze else len(tasks), task)
        pages.start_keys(seed)
        for number, task in enumerate(progress(tasks[:1] if given.maze else tasks), 1):
            pages.key(number, task)
        file.write(pages.pdf.output())
    if remark := missing_remark(pages.pdf.letters):
        print(remark, file=sys.stderr)
    if algorithms:
        _warn_of_likeness(tasks)
    print(say("export.wrote", path=given.output), file=sys.stderr)
    return status.DONE


def _warn_of_likeness(tasks: list[Exercise]) -> None:
    for (first, second), sheets in Counter(pair for task in tasks for pair in alike(task)).items():
        names = {"first": first.name, "second": second.name}
        print(say("worksheet.alike", sheets=sheets, total=len(tasks), **names), file=sys.stderr)
