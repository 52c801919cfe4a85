"""Adding the present view to a lesson file, as a scene."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from pathlib import Path

from solvers.rules import DEFAULT_RULES
from visualizer.lessons import is_lesson
from visualizer.lessons.adding import add_scene
from visualizer.lessons.scene import NO_CODE, UNTIL_NEXT
from visualizer.mazes.formats import Hints, to_text
from visualizer.mazes.formats.legend import legend_text
from visualizer.mazes.layout import Layout
from visualizer.session.document import Document, Origin
from visualizer.session.readings import all_readings
from visualizer.session.session import Session
from visualizer.text import InputError, Message, notation, say
from visualizer.text.cells import Notation
from visualizer.views.dialogs import Prompt

# A larger maze stays in its own file.
_MOST_CELLS_WRITTEN = 10_000


def capture(session: Session) -> None:
    """Ask for the caption, and the first time for the file."""
    searches, course, overlays = session.searches, session.course, session.overlays
    if not searches.cursor:
        raise InputError("code.not.ends")
    if any(algorithm.is_students for algorithm in searches.shown):
        raise InputError("lesson.add.students")
    view, document = _view(session), session.document

    def write(path: Path, caption: str) -> None:
        number = add_scene(path, _maze(document, path.parent) | view | {"caption": caption})
        course.own_file = path
        overlays.tell(Message("lesson.add.done", number=number, path=path))

    def ask_caption(path: Path) -> None:
        note = say("lesson.add.to", path=path)
        overlays.ask(Prompt(say("lesson.add.caption"), note, "", partial(write, path)))

    def named(name: str) -> None:
        if not name:
            raise InputError("window.no_name")
        name = name if is_lesson(name) else f"{name}.toml"
        ask_caption(folder / os.path.expanduser(name))  # noqa: PTH111

    folder = session.saving.folder()
    if course.own_file:
        ask_caption(course.own_file)
    else:
        note = say("window.save_in", folder=folder)
        overlays.ask(Prompt(say("lesson.add.file"), note, "my-lesson.toml", named))


def _view(session: Session) -> dict[str, object]:
    """The keys of a scene that shows what the window does, but for its maze."""
    searches, scene = session.searches, session.scene()
    keys: dict[str, object] = {"algorithms": [algorithm.name for algorithm in searches.shown]}
    if cursor := searches.cursor:
        keys.update(step="end" if cursor.at_end else cursor.place, until=UNTIL_NEXT)
    if not searches.comparing and (searches.quiz or scene.tree):
        keys["mode"] = "predict" if searches.quiz else "tree"
    keys.update(stride=session.stride, code=scene.code or NO_CODE)
    if scene.array:
        keys["array"] = scene.array
    written = Notation(notation().cells, notation().count_from)
    for now, usual in (searches.rules, DEFAULT_RULES), (written, Notation()):
        keys.update(item for item in asdict(now).items() if item not in asdict(usual).items())
    return keys


def _maze(document: Document, folder: Path) -> dict[str, object]:
    origin, (plan, start, goals) = document.origin, document.layout
    if origin and origin.bundled and _gives(origin, Hints(), document.layout):
        return {"maze": origin.bundled}
    if len(plan.walls) <= _MOST_CELLS_WRITTEN:
        return {"maze": to_text(plan, start, goals)}
    if not origin or not (origin.file or origin.bundled) or document.unsaved or not start:
        raise InputError("lesson.add.unsaved")
    path = origin.file.path if origin.file else None
    name = path and (path.relative_to(folder) if path.is_relative_to(folder) else path).as_posix()
    hints = _hints_for(origin, document)
    keys = {key: getattr(hints, key) for key in ("legend", "wall", "scenario", "reading")}
    keys["start"] = notation().cell(start, "typed")
    if len(goals) == 1:
        keys["goal"] = notation().cell(goals[0], "typed")
    return {"maze": name or origin.bundled} | {key: value for key, value in keys.items() if value}


def _hints_for(origin: Origin, document: Document) -> Hints:
    """Hints with which a lesson reads the file as this very maze, and asks nothing."""
    layout = document.layout
    goal = layout.goals[0] if len(layout.goals) == 1 else None
    hints = origin.hints._replace(start=layout.start, goal=goal, format_1=False)
    chosen = hints._replace(reading=document.chosen or hints.reading)
    if chosen.reading is None and _gives(origin, chosen, layout):
        return chosen
    # A legend says what is meant, where the number of a guess only points to it.
    if document.reading and document.reading.roles:
        hints = hints._replace(legend=legend_text(document.reading.roles), wall=None)
    with suppress(InputError):
        for number, reading in all_readings(origin, hints).readings.items():
            if reading.layout == layout:
                return hints._replace(reading=number)
    if _gives(origin, chosen, layout):
        return chosen
    raise InputError("lesson.add.unsaved")


def _gives(origin: Origin, hints: Hints, layout: Layout) -> bool:
    try:
        return origin.read(hints).layout == layout
    except InputError:
        return False
