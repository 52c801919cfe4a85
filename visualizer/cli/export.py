"""`mazewalk export`: a web page, a picture, an animation or slides."""

from __future__ import annotations

import os
import sys
from argparse import ArgumentParser, Namespace
from dataclasses import fields
from pathlib import Path
from typing import TYPE_CHECKING

from solvers import ALGORITHMS, Plan, Rules
from visualizer.cli import options, outputs, status
from visualizer.cli.progress import finish
from visualizer.mazes.layout import Layout
from visualizer.mazes.names import title_of
from visualizer.playback.cursor import END, STRIDES, cursor_over
from visualizer.playback.run import Run
from visualizer.system.bundled import bundled, locate
from visualizer.system.folders import listing
from visualizer.text import InputError, say
from visualizer.text.listings import CODE_FORMS
from visualizer.views.theme import THEMES

if TYPE_CHECKING:
    from visualizer.session.services import Work

_SMALLEST, _LARGEST = 200, 4096
_COURSE, _MOST_LESSONS = "lessons", 50
_OF_ONE_SEARCH = (
    *("algorithms", "compare", "solver", "every", "maze_only", "max_steps", "start", "goal"),
    *("legend", "wall", "reading", "scenario", *(field.name for field in fields(Rules))),
)


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("sources", nargs="*", metavar="MAZE", help=say("export.help.maze"))
    add("-o", "--output", type=Path, required=True, metavar="FILE", help=say("export.help.output"))
    add("--step", type=options.at_least(0), metavar="N", help=say("export.help.step"))
    add("--every", choices=STRIDES, help=say("export.help.every"))
    add("--size", type=options.size, metavar="WIDTHxHEIGHT", help=say("export.help.size"))
    add("--theme", choices=THEMES, default="light", help=say("export.help.theme"))
    add("--code", choices=CODE_FORMS, default=CODE_FORMS[0], help=say("code.help"))
    add("--maze-only", action="store_true", help=say("export.help.maze_only"))
    options.add_search_options(parser, compare=True, several=True)
    options.add_solver_options(parser)
    options.add_maze_options(parser)


def run(given: Namespace) -> int:
    from visualizer.export.kinds import kind_of

    if not given.sources and not given.solver:
        raise InputError("export.no_maze")
    if given.size and not all(_SMALLEST <= side <= _LARGEST for side in given.size):
        raise InputError("export.bad_size", least=_SMALLEST, most=_LARGEST)
    kind = kind_of(given.output)
    if given.step is not None and kind not in ("png", "svg"):
        raise InputError("export.step_needs_png")
    if kind == "html":
        _refuse(given, "export.not_for_pages", "size", "maze_only")
    lessons = list(map(_lesson_files, given.sources))
    if len(lessons) > 1 and not all(lessons):
        raise InputError("export.one_maze")
    given.maze = given.sources[0] if given.sources else None
    outputs.require_place(given.output, kind, given.maze)
    files = [file for files in lessons for file in files]
    if remark := finish(_lessons(given, files) if files else _search(given)):
        print(remark, file=sys.stderr)
    print(say("export.wrote", path=given.output), file=sys.stderr)
    return status.DONE


def _refuse(given: Namespace, key: str, *names: str) -> None:
    for name in names:
        if (value := getattr(given, name)) is not None and value is not False:
            option = "-a" if name == "algorithms" else f"--{name.replace('_', '-')}"
            raise InputError(key, option=option)


def _search(given: Namespace) -> Work:
    from visualizer.export.kinds import write
    from visualizer.views.scene import Appearance, Scene

    named, is_page = given.algorithms, given.output.suffix.lower() == ".html"
    given.algorithm = named[0 if is_page else -1] if named else ALGORITHMS["bfs"]
    algorithm, maze = options.read_with_solver(given)
    algorithms = given.compare or [algorithm]
    if given.solver:  # As in the window, ours stands beside it. A page gives each a tab instead.
        ours = given.compare or ([given.algorithm] if named and not is_page else [])
        algorithms = [algorithm, *ours[:1]]
    runs = [Run(each, maze, given.max_steps) for each in algorithms]
    cursor = cursor_over(runs)
    cursor.seek(END if given.step is None else given.step)
    title = "" if given.maze in (None, "-") else str(title_of(locate(given.maze)))
    scene = Scene(title, Layout.of(maze), cursor, code=given.code)
    size = given.size or (_snug(maze.plan, len(runs), given.output) if given.maze_only else None)
    look = Appearance(THEMES[given.theme], size, given.maze_only)
    return write(scene, given.output, look, given.every, named or None)


def _lesson_files(source: str) -> list[Path]:
    """Empty for a maze."""
    from visualizer.lessons import is_lesson

    course = bundled("lessons")
    if os.path.isdir(source):  # noqa: PTH112 - never raises.
        try:
            files = [entry.path for entry in listing(Path(source)) if is_lesson(entry.name)]
        except OSError as error:
            raise InputError("reading.unreadable", path=source, cause=error) from error
        if not files:
            raise InputError("export.no_lessons", path=source)
        return files
    if not os.path.exists(source) and source in (_COURSE, *course):  # noqa: PTH110
        return [path for name, path in course.items() if source in (_COURSE, name)]
    return [Path(source)] if is_lesson(source) else []


def _lessons(given: Namespace, files: list[Path]) -> Work:
    from visualizer.export.kinds import write_lessons
    from visualizer.lessons import read_lesson
    from visualizer.session.settings import Settings
    from visualizer.views.scene import Appearance

    _refuse(given, "export.not_for_lessons", *_OF_ONE_SEARCH)
    if len(files) > _MOST_LESSONS:
        raise InputError("export.too_many_lessons", most=_MOST_LESSONS)
    settings = Settings(code_form=given.code, **options.notation_given(given))
    look = Appearance(THEMES[given.theme], given.size)
    return write_lessons(list(map(read_lesson, files)), given.output, look, settings)


def _snug(plan: Plan, count: int, output: Path) -> tuple[int, int]:
    """A size with the maze's own proportions."""
    height = 540 if output.suffix.lower() == ".gif" else 1080
    width = min(max(height * plan.cols / plan.rows * count, height / 2), height * 16 / 9)
    return round(width), round(
        min(max(width / count * plan.rows / plan.cols * 1.05, height / 2), height)
    )
