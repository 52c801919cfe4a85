"""The choices that dialogs and the editor's panel offer, and what each does."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from solvers import ALGORITHMS, Algorithm, Rules
from visualizer.lessons import lesson_files, listed, read_lesson
from visualizer.session.editor import TOOLS, Editor
from visualizer.session.exporting import FOR_LESSONS
from visualizer.session.session import Session
from visualizer.session.workspace import Workspace
from visualizer.system.bundled import bundled
from visualizer.text import say
from visualizer.text.narration import label
from visualizer.views.conventions import Conventions
from visualizer.views.dialogs import Choice, Menu
from visualizer.views.picker import Picker
from visualizer.views.toolbox import Toolbox

_MOST_FOUND = 20


def algorithm_menu(session: Session, side: int) -> Menu:
    """Choose the algorithm on the left (0), or the one to compare it with (1)."""
    searches = session.searches

    def choose(algorithm: Algorithm) -> None:
        if side:
            searches.show(searches.shown[0], algorithm)
        elif algorithm.example:
            session.opening.open(bundled("mazes")[algorithm.example], partial(example, algorithm))
        else:
            searches.show(algorithm, *searches.shown[1:])

    def example(algorithm: Algorithm) -> None:
        searches.use_rules(Rules())
        searches.show(algorithm, ALGORITHMS[algorithm.beside])

    choices = [
        Choice(
            label(algorithm, "title"),
            partial(choose, algorithm),
            say("window.guest" if algorithm.is_students else f"algorithms.{algorithm.name}.idea"),
            searches.shown[side : side + 1] == (algorithm,),
        )
        for algorithm in (*ALGORITHMS.values(), *session.guests.files)
    ]
    return Menu(say("window.action.rival" if side else "window.action.algorithms"), choices, 2)


def conventions(session: Session) -> Conventions:
    searches, notations = session.searches, session.notations
    return Conventions(searches.rules, searches.use_rules, notations.choose, session.overlays.ask)


def lesson_menu(session: Session) -> Menu:
    choices = [
        Choice(
            lesson.title,
            partial(session.opening.open, lesson.path),
            say("lesson.scenes", count=len(lesson.scenes)),
        )
        for lesson in map(read_lesson, bundled("lessons").values())
    ]
    course = session.course
    for path, title in listed(_own_lessons(session)):
        choices.append(Choice(title, partial(session.opening.open, path), path.name))
    if course.lesson and not course.running:
        note = say("lesson.resume_at", title=course.lesson.title, number=course.number + 1)
        choices.insert(0, Choice(say("lesson.resume"), course.resume, note))
    choices.append(Choice(say("lesson.own"), "open", say("lesson.own_note")))
    return _first_by_default(say("window.action.lessons"), choices)


def _own_lessons(session: Session) -> list[Path]:
    """Those that were opened or made before, and those in the folder that mazewalk started in."""
    latest = [session.course.own_file] if session.course.own_file else []
    remembered = map(Path, session.settings.lessons.splitlines())
    files = dict.fromkeys([*latest, *remembered, *lesson_files(Path().absolute())[:_MOST_FOUND]])
    return [file for file in files if file not in bundled("lessons").values()]


def export_menu(session: Session) -> Menu:
    course, scene, choices = session.course, session.scene(), []
    for suffix in FOR_LESSONS if course.on_card else (".png", ".html", ".pdf", ".gif"):
        key, of = f"window.export{suffix}", "lesson" if course.running else "search"
        note = say(f"{key}.{of}" if suffix in FOR_LESSONS else f"{key}.note")
        start = partial(session.exporting.start, scene, suffix)
        choices.append(Choice(say(f"{key}.name"), start, note))
    return _first_by_default(say("window.action.export"), choices)


def _first_by_default(title: str, choices: list[Choice]) -> Menu:
    """Enter or Space takes it."""
    menu = Menu(title, [choices[0]._replace(on=True), *choices[1:]], 2)
    menu.default = choices[0].command
    return menu


def picker(session: Session) -> Picker:
    def choose(path: Path) -> None:
        session.overlays.close_dialog()
        session.opening.open(path)

    settings = session.settings
    return Picker(Path(settings.folder or Path.cwd()), settings.remember_folder, choose)


def toolbox(workspace: Workspace, editor: Editor) -> Toolbox:
    plan = workspace.document.layout.plan
    tools = [
        Choice(say(f"window.tool.{tool}"), partial(editor.pick, tool), on=tool == editor.tool)
        for tool in TOOLS
    ]
    counters = {
        say("window.edit.cost", count=editor.cost): editor.change_cost,
        say("window.edit.rows", count=plan.rows): lambda more: workspace.resize(more, 0),
        say("window.edit.cols", count=plan.cols): lambda more: workspace.resize(0, more),
    }
    return Toolbox(tools, counters, say(f"window.hint.{editor.tool}"))
