"""The menus: algorithms, neighbor order, lessons and new mazes."""

from __future__ import annotations

from argparse import ArgumentTypeError
from functools import partial
from itertools import permutations
from typing import TYPE_CHECKING

from solvers import ALGORITHMS, Algorithm, Maze, Plan
from solvers.maze import DEFAULT_ORDER
from visualizer.bundled import bundled
from visualizer.files.limits import check_cells
from visualizer.lessons import read_lesson
from visualizer.narration import label
from visualizer.sheet import Sheet
from visualizer.text import InputError, Message, say
from visualizer.views.canvas import Canvas
from visualizer.views.legend import arrows
from visualizer.window.course import Course
from visualizer.window.dialogs import Choice, Dialog, Menu, Prompt
from visualizer.window.document import Document

if TYPE_CHECKING:
    from visualizer.window.app import App

_SIZES = ((7, 11), (11, 17), (21, 31), (101, 151), (1001, 1001))


def algorithm_menu(app: App, side: int) -> Menu:
    """Choose the algorithm on the left (0), or the one to compare it with (1)."""
    session = app.session

    def choose(algorithm: Algorithm) -> None:
        if side:
            session.show(session.shown[0], algorithm)
        elif algorithm.example:
            app.desk.open(bundled("mazes")[algorithm.example], partial(example, algorithm))
        else:
            session.show(algorithm, *session.shown[1:])

    def example(algorithm: Algorithm) -> None:
        session.order, session.diagonal = DEFAULT_ORDER, False
        session.restart()
        session.show(algorithm, ALGORITHMS[algorithm.beside])

    choices = [
        Choice(
            label(algorithm, "title"),
            partial(choose, algorithm),
            say("window.guest" if algorithm in app.guests else f"algorithms.{algorithm.name}.idea"),
            session.shown[side : side + 1] == (algorithm,),
        )
        for algorithm in (*ALGORITHMS.values(), *app.guests)
    ]
    return Menu(say("window.action.rival" if side else "window.action.algorithms"), choices, 2)


def order_menu(app: App) -> Menu:
    session = app.session

    def choose(order: str, diagonal: bool) -> None:
        session.order, session.diagonal = order, diagonal
        session.restart()

    choices = [
        Choice(arrows(order), partial(choose, order, session.diagonal), on=order == session.order)
        for order in map("".join, permutations(DEFAULT_ORDER))
    ]
    for diagonal, key in ((False, "window.four_ways"), (True, "window.eight_ways")):
        choose_ways = partial(choose, session.order, diagonal)
        choices.append(Choice(say(key), choose_ways, on=diagonal == session.diagonal))
    return Menu(say("window.action.order"), choices, 5)


def lesson_menu(app: App) -> Menu:
    lessons = [read_lesson(path) for path in bundled("lessons").values()]
    choices = [
        Choice(
            lesson.title,
            partial(Course(app, lesson).go, 0),
            say("lesson.scenes", count=len(lesson.scenes)),
        )
        for lesson in lessons
    ]
    choices.append(Choice(say("lesson.own"), "open", say("lesson.own_note")))
    return Menu(say("window.action.lessons"), choices, 2)


class NewMaze(Dialog):
    """Pick a size, then a kind. It keeps its choices for next time."""

    stays = True

    def __init__(self, app: App) -> None:
        self._app, self.size, self.thin = app, _SIZES[1], False

    def _ask_size(self) -> None:
        text = "{}x{}".format(*self.size)
        self._app.dialog = Prompt(
            say("window.new.other"), say("window.new.size_note"), text, self._typed
        )

    def _typed(self, text: str) -> None:
        from visualizer.cli.options import size

        self._app.dialog = self
        try:
            self.size = size(text)
        except ArgumentTypeError as error:
            raise InputError("cli.bad_size", text=text) from error

    def _make(self, kind: str) -> None:
        from random import randrange

        from visualizer.generating import generate

        app, seed, (rows, cols) = self._app, randrange(100_000), self.size
        app.dialog = None
        if kind != "empty":
            maze = generate(kind, rows, cols, seed, thin=self.thin)
        else:
            check_cells(rows, cols)
            plan = Plan(rows, cols, bytes(rows * cols), bytes(rows * cols) if self.thin else None)
            maze = Maze(plan, (0, 0), [(rows - 1, cols - 1)])
        name = Message(f"window.new.{kind}")
        title = name if kind == "empty" else Message("window.new.title", kind=name, seed=seed)

        def take() -> None:
            app.take(Document(title, Sheet.of(maze)))
            if kind == "empty" and not app.editor:
                app.perform("edit")

        app.desk.guard(take)

    def draw(self, canvas: Canvas) -> None:
        from visualizer.generating import KINDS

        area = self.frame(canvas, say("window.action.new"), 940, 330)
        sizes = [
            Choice(
                "{} × {}".format(*size), partial(setattr, self, "size", size), on=size == self.size
            )
            for size in dict.fromkeys((*_SIZES, self.size))
        ]
        rows = {
            "size": [*sizes, Choice(say("window.new.other"), self._ask_size)],
            "walls": [
                Choice(
                    say(f"window.tool.{tool}"),
                    partial(setattr, self, "thin", thin),
                    on=thin == self.thin,
                )
                for tool, thin in (("wall", False), ("fence", True))
            ],
            "make": [
                Choice(say(f"window.new.{kind}"), partial(self._make, kind))
                for kind in (*KINDS, "empty")
            ],
        }
        for name, choices in rows.items():
            canvas.text(
                say(f"window.new.{name}"), canvas.cut(area, "top", 34), 17, canvas.theme.soft
            )
            row = canvas.cut(area, "top", 46)
            width = row.w / canvas.scale / len(choices)
            for choice in choices:
                place = canvas.inset(canvas.cut(row, "left", width), 3, 0)
                canvas.button(place, str(choice.label), choice.command, choice.on)
