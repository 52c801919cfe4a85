"""Lesson files: scenes in TOML. A lesson is data, and nothing in it is ever run."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from visualizer.lessons.mazes import is_same_maze
from visualizer.lessons.scene import KEYS, LessonScene, Readings, Showing, read_scene, runs_to_next
from visualizer.lessons.table import LessonTable, Words
from visualizer.mazes.formats import load_text
from visualizer.system.folders import listing
from visualizer.text import InputError, Message

MOST_BYTES, _MOST_SCENES = 1_000_000, 200
# The next lesson is looked for among this many files, so that a full folder causes no wait.
_MOST_TRIED = 5


class Lesson(NamedTuple):
    path: Path
    title: Words
    scenes: list[LessonScene]
    readings: Readings

    @property
    def words(self) -> str:
        """All that it puts on the screen, in the current language."""
        return "".join(map(str, _words([self.title, self.scenes])))


def _words(part: object) -> Iterator[Words]:
    if isinstance(part, Words):
        yield part
    elif isinstance(part, list | tuple):
        for each in part:
            yield from _words(each)


def is_lesson(source: str | Path) -> bool:
    return str(source).lower().endswith(".toml")


def read_lesson(path: Path) -> Lesson:
    return parse_lesson(load_text(path, MOST_BYTES), path)


def parse_lesson(text: str, path: Path) -> Lesson:
    top, readings = top_table(text, path), Readings()
    tables = top.need("scene")
    if not isinstance(tables, list) or not 0 < len(tables) <= _MOST_SCENES:
        raise top.error("scene", "lesson.want.scenes", most=_MOST_SCENES)
    scenes = []
    for number, data in enumerate(tables, 1):
        place = Message("lesson.place", file=path.name, number=number)
        if not isinstance(data, dict):
            raise InputError("lesson.not_table", place=place)
        table = LessonTable({"format": top.format()} | data, place, KEYS)
        scenes.append(read_scene(table, path.parent, readings))
    title = top.words("title", path.stem)
    return Lesson(path.absolute(), title, [*_joined(scenes, readings), scenes[-1]], readings)


def top_table(text: str, path: Path) -> LessonTable:
    return LessonTable.of_file(text, path.name, ("title", "scene"))


def _joined(scenes: list[LessonScene], readings: Readings) -> Iterator[LessonScene]:
    """All but the last. One that runs to the next ends where that takes up the same search."""
    for scene, following in pairwise(scenes):
        this, then = scene.content, following.content
        if (
            runs_to_next(scene.written)
            and isinstance(this, Showing)
            and isinstance(then, Showing)
            and is_same_maze(scene.source, following.source, readings)
            and (this.algorithms, this.rules) == (then.algorithms, then.rules)
            and this.step <= then.step
        ):
            yield scene._replace(content=this._replace(until=max(then.step - 1, this.step)))
        else:
            yield scene


class Listed(NamedTuple):
    """A lesson as a list names it."""

    path: Path
    title: Words


def listed(files: Iterable[Path]) -> Iterator[Listed]:
    """Those of these files that look like lessons. Only their titles are read."""
    for file in files:
        with suppress(InputError):
            top = top_table(load_text(file, MOST_BYTES), file)
            top.need("scene")
            yield Listed(file, top.words("title", file.stem))


def lesson_files(folder: Path) -> list[Path]:
    """The TOML files of a folder, by name."""
    with suppress(OSError):
        return [entry.path for entry in listing(folder) if is_lesson(entry.name)]
    return []


def neighbor_lesson(path: Path, is_later: bool) -> Listed | None:
    """The lesson that follows by name in the same folder, or the one that goes before."""
    files, name = lesson_files(path.parent), path.name.lower()
    later = [file for file in files if file.name.lower() > name]
    earlier = [file for file in reversed(files) if file.name.lower() < name]
    return next(listed((later if is_later else earlier)[:_MOST_TRIED]), None)
