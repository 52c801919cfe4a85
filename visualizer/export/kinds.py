"""The kinds of file, each drawn by the window's own views."""

from __future__ import annotations

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Literal

from solvers import Algorithm
from visualizer.export.frames import Frames
from visualizer.export.missing import missing_remark
from visualizer.painters.letters import Letters
from visualizer.playback.cursor import Stride
from visualizer.text import InputError, Joined, Message
from visualizer.text.failures import writing
from visualizer.views.scene import Appearance, Scene

if TYPE_CHECKING:
    from visualizer.lessons import Lesson
    from visualizer.session.services import Work
    from visualizer.session.settings import Settings

Kind = Literal["png", "svg", "gif", "pdf", "html"]

# Each module has `SIZE`, its usual size, and `write`. Those for lessons have `write_lessons`.
_MOST_WARNINGS = 5
_MODULES: dict[Kind, str] = {
    "png": "picture",
    "svg": "drawing",
    "gif": "animation",
    "pdf": "slides",
    "html": "page.writing",
}


def kind_of(path: Path) -> Kind:
    """The kind of file that a name asks for."""
    for kind in _MODULES:
        if path.suffix.lower() == f".{kind}":
            return kind
    raise InputError("export.unknown", path=path, known=", ".join(f".{kind}" for kind in _MODULES))


def write(
    scene: Scene,
    path: Path,
    look: Appearance,
    every: Stride | None = None,
    beside: Sequence[Algorithm] | None = None,
) -> Work:
    """A single picture shows the place that the scene is at."""
    assert scene.cursor, "a maze with no ends has no search to export"
    writer, letters = _writer(path), Letters()
    frames = Frames(scene, scene.cursor, look, look.size or writer.SIZE, every, letters, beside)
    with writing(path) as file:
        yield from frames.record()
        remark: Message | None = yield from writer.write(frames, file)
    warning = scene.obstacle and Message("export.no_listing", cause=scene.obstacle)
    return _remarks([remark, None if look.maze_only else warning], letters, path)


def write_lessons(
    lessons: Sequence[Lesson], path: Path, look: Appearance, settings: Settings
) -> Work:
    """`settings` decide what a scene leaves to the user: the code panel and the notation."""
    from visualizer.export.recital import Recital
    from visualizer.session.exporting import FOR_LESSONS

    if f".{kind_of(path)}" not in FOR_LESSONS:
        raise InputError("export.lesson_kind", path=path)
    recitals = [Recital(lesson, settings) for lesson in lessons]
    writer, letters = _writer(path), Letters()
    with writing(path) as file:
        remark: Message | None = yield from writer.write_lessons(recitals, look, letters, file)
    warnings = [warning for recital in recitals for warning in recital.warnings.values()]
    return _remarks([remark, *warnings[:_MOST_WARNINGS]], letters, path)


def _remarks(remarks: list[Message | None], letters: Letters, path: Path) -> Message | None:
    missing = missing_remark(letters, in_browser=kind_of(path) in ("svg", "html"))
    said = [remark for remark in (*remarks, missing) if remark]
    return Joined("strides.between", said) if said else None


def _writer(path: Path) -> ModuleType:
    return import_module(f"visualizer.export.{_MODULES[kind_of(path)]}")
