"""Options that several commands share."""

from __future__ import annotations

import locale
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING, Any

from solvers import ALGORITHMS, Algorithm, Cell, Maze
from solvers.registry import ALIASES
from solvers.rules import DEFAULT_ORDER, GOAL_TESTS, HEURISTICS, TIES, Rules, read_order
from visualizer.cli import streams
from visualizer.system.locales import asked_locale
from visualizer.text import InputError, say
from visualizer.text.cells import (
    CELL_FORMS,
    FIRST_NUMBERS,
    LETTERS,
    Notation,
    read_pair,
    read_size,
    use_notation,
)
from visualizer.text.conventions import read_weight, too_many_for_letters

if TYPE_CHECKING:
    from visualizer.mazes.formats import Hints, Reading


def system_language() -> str:
    """Chinese on a Chinese system, otherwise English."""
    name = asked_locale() or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def cell(text: str) -> tuple[int, int] | str:
    """Two numbers or a letter, which mean a cell once the notation is known."""
    if len(text) == 1 and text in LETTERS:
        return text
    if pair := read_pair(text, ",， "):
        return pair
    raise ArgumentTypeError(say("cli.bad_cell", text=text))


def size(text: str) -> tuple[int, int]:
    if pair := read_size(text):
        return pair
    raise ArgumentTypeError(say("cli.bad_size", text=text))


def at_least(least: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or int(text) < least:
            raise ArgumentTypeError(say("cli.bad_number", text=text, least=least))
        return int(text)

    return number


def order(text: str) -> str:
    if found := read_order(text):
        return found
    raise ArgumentTypeError(say("cli.bad_order", text=text))


def weight(text: str) -> float:
    try:
        return read_weight(text)
    except InputError as error:
        raise ArgumentTypeError(str(error)) from None


def legend(text: str) -> str:
    from visualizer.mazes.formats.legend import read_legend

    try:
        read_legend(text)
    except InputError as error:
        raise ArgumentTypeError(str(error)) from None
    return text


def with_legend_joined(arguments: list[str]) -> list[str]:
    """Otherwise argparse takes a legend such as `-1=wall` for another option."""
    joined: list[str] = []
    for argument in arguments:
        if joined[-1:] == ["--legend"] and "=" in argument:
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def cell_form(text: str) -> str:
    # PowerShell hands an unquoted x,y to a batch file as "x y".
    return re.sub(r"[,，\s]+", ",", text.strip().lower())


def algorithm(text: str) -> Algorithm:
    name = text.strip().lower().replace("_", "-").replace("*", "star")
    name = ALIASES.get(name, name)
    if name not in ALGORITHMS:
        raise ArgumentTypeError(say("cli.bad_algorithm", text=text, names=", ".join(ALGORITHMS)))
    return ALGORITHMS[name]


def two_algorithms(text: str) -> list[Algorithm]:
    # PowerShell hands an unquoted A,B to a batch file as "A B".
    names = re.split(r"[,，\s]+", text.strip())
    if len(names) != 2:
        raise ArgumentTypeError(say("cli.bad_pair", text=text))
    return list(map(algorithm, names))


def add_maze_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--start", type=cell, metavar="R,C", help=say("cli.start"))
    add("--goal", type=cell, metavar="R,C", help=say("cli.goal"))
    add("--legend", type=legend, metavar="B=wall,...", help=say("reading.legend.help"))
    add("--wall", metavar="SYMBOLS", help=say("cli.wall"))
    add("--reading", type=at_least(1), metavar="N", help=say("reading.help"))
    add("--scenario", type=at_least(1), metavar="N", help=say("cli.scenario"))
    add("--order", type=order, metavar=DEFAULT_ORDER, help=say("cli.order"))
    add("--diagonal", action="store_true", help=say("cli.diagonal"))
    for name, choices in ("goal-test", GOAL_TESTS), ("heuristic", HEURISTICS), ("ties", TIES):
        add(f"--{name}", type=str.lower, choices=choices, help=say(f"conventions.help.{name}"))
    add("--weight", type=weight, metavar="W", help=say("conventions.help.weight"))
    about, forms = say("conventions.help.cells"), "|".join(CELL_FORMS)
    add("--cells", type=cell_form, choices=CELL_FORMS, metavar=forms, help=about)
    add("--count-from", type=int, choices=FIRST_NUMBERS, help=say("conventions.help.count-from"))


def add_search_options(
    parser: ArgumentParser,
    compare: bool = False,
    default: str | None = "bfs",
    several: bool = False,
) -> None:
    """With no `default`, the command chooses once it has read the maze."""
    add, usual = parser.add_argument, default or say("cli.by_costs")
    about = say("cli.algorithm", names=", ".join(ALGORITHMS), default=usual)
    kept: dict[str, Any] = {"default": default, "help": about}
    if several:
        about = say("export.help.algorithm", about=about)
        kept = {"action": "append", "dest": "algorithms", "help": about}
    add("-a", "--algorithm", type=algorithm, metavar="NAME", **kept)
    add("--max-steps", type=at_least(1), metavar="N", help=say("cli.max_steps"))
    if compare:
        add("--compare", type=two_algorithms, metavar="A,B", help=say("cli.compare"))


def hints(options: Namespace) -> Hints:
    from visualizer.mazes.formats import Hints

    start, goal = (_end(options, typed) for typed in (options.start, options.goal))
    return Hints(start, goal, options.wall, options.scenario, options.reading, options.legend)


def _end(options: Namespace, typed: tuple[int, int] | str | None) -> Cell | str | None:
    if isinstance(typed, str) and options.cells != "letters":
        raise InputError("conventions.needs_letters", text=typed)
    return notation(options).read(typed) if isinstance(typed, tuple) else typed


def _given(options: Namespace, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(options, name)) is not None}


def rules(options: Namespace) -> Rules:
    return Rules(**_given(options, *(field.name for field in fields(Rules))))


def notation_given(options: Namespace) -> dict[str, Any]:
    """Those fields of `Notation` that an option sets."""
    return _given(options, "cells", "count_from")


def notation(options: Namespace) -> Notation:
    return Notation(**notation_given(options))


def read(options: Namespace) -> tuple[Reading, Maze]:
    """Read `options.maze`: a path, a bundled name, or `-` for standard input.

    From here on, cells are written as the options say.
    """
    from visualizer.mazes.formats import read_maze, read_stream

    use_notation(notation(options))
    if options.maze == "-":
        if sys.stdin.isatty():
            print(say("cli.type_maze"), file=sys.stderr)
        reading = read_stream(sys.stdin.buffer, hints(options))
    else:
        reading = read_maze(options.maze, hints(options))
    use_notation(chosen := notation(options).on(reading.plan))
    if chosen.lacks_letters:
        raise too_many_for_letters("no_letters", reading.plan)
    if sys.stderr.isatty():
        print(reading.read_as, file=sys.stderr)
    return reading, reading.maze(rules(options))


def add_exercise_options(parser: ArgumentParser) -> None:
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--problem", metavar="NAME", help=say("check.help.problem"))
    either.add_argument("--function", metavar="NAME", help=say("check.help.function"))


def add_solver_options(parser: ArgumentParser) -> None:
    parser.add_argument("--solver", type=Path, metavar="FILE", help=say("cli.solver"))
    add_exercise_options(parser)


def read_with_solver(options: Namespace) -> tuple[Algorithm, Maze]:
    """The student's program if there is one, on its own maze if no other is named."""
    algorithm, own = options.algorithm, None
    if options.solver:
        from visualizer import load_maze
        from visualizer.watching.guests import fitting_maze, watch

        algorithm, own = watch(options.solver, options.problem, options.function)
        if not (own or options.maze):
            own = fitting_maze(algorithm, load_maze("poj3984"))
    if own and not options.maze:
        use_notation(notation(options).on(own.plan))
        return algorithm, own
    if not options.maze:
        options.maze = "poj3984" if options.solver else "-"
    if options.maze == "-":
        streams.require_input()
    return algorithm, read(options)[1]
