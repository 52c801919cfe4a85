"""Recording the tracks of a page, and writing it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from typing import BinaryIO

from solvers import ALGORITHMS, Algorithm
from visualizer.export.frames import Frames
from visualizer.export.page.document import document
from visualizer.export.page.pictures import LAYOUTS
from visualizer.export.page.tracks import Track, record_lesson, record_search
from visualizer.export.recital import Recital
from visualizer.painters.letters import Letters
from visualizer.playback.cursor import Cursor, cursor_over
from visualizer.playback.run import Run
from visualizer.session.services import Work
from visualizer.system.background import Task
from visualizer.text import Joined, Message, say
from visualizer.text.narration import label
from visualizer.views.scene import Appearance
from visualizer.views.theme import Theme

SIZE = LAYOUTS[0][:2]
_TOGGLED = ALGORITHMS["bfs"], ALGORITHMS["dfs"]


def write(frames: Frames, file: BinaryIO) -> Work:
    letters, theme, tracks, works = frames.letters, frames.look.theme, [], []
    for cursor in _cursors(frames.cursor, frames.beside):
        algorithms = [run.algorithm for run in cursor.runs]
        name = ",".join(algorithm.name for algorithm in algorithms)
        title = label(algorithms[0]) if len(algorithms) == 1 else say("window.button.compare")
        tracks.append(track := Track("search", name, title, theme, letters))
        own = Frames(frames.scene, cursor, frames.look, frames.size, frames.every, letters)
        works.append(record_search(track, own))
    yield from _in_turn(works)
    return (yield from _finish(frames.scene.title, tracks, False, theme, letters, file))


def _cursors(shown: Cursor, beside: Sequence[Algorithm] | None) -> list[Cursor]:
    """What is shown, each side of a comparison alone, and the searches that go beside them."""
    first, algorithms = shown.runs[0], [run.algorithm for run in shown.runs]
    if beside is None:
        beside = _TOGGLED if len(algorithms) == 1 and first.algorithm in _TOGGLED else ()
    runs = [*{run.algorithm: run for run in shown.runs}.values()] if len(algorithms) > 1 else []
    others = (each for each in dict.fromkeys(beside) if each not in algorithms)
    runs += [Run(each, first.maze, first.max_steps) for each in others]
    return [shown, *(cursor_over([run]) for run in runs)]


def write_lessons(
    recitals: Sequence[Recital], look: Appearance, letters: Letters, file: BinaryIO
) -> Work:
    tracks, works = [], []
    titles = [str(recital.lesson.title) for recital in recitals]
    names = [recital.lesson.path.stem for recital in recitals]
    for at, recital in enumerate(recitals):
        name = names[at] if names.index(names[at]) == at else f"{names[at]}-{at + 1}"
        tracks.append(track := Track("lesson", name, titles[at], look.theme, letters))
        works.append(record_lesson(track, recital))
    yield from _in_turn(works)
    title = titles[0] if len(titles) == 1 else say("window.action.lessons")
    return (yield from _finish(title, tracks, True, look.theme, letters, file))


def _in_turn(works: Sequence[Iterable[float]]) -> Iterator[float]:
    for done, work in enumerate(works):
        yield from (0.9 * (done + share) / len(works) for share in work)


def _finish(
    title: str,
    tracks: Sequence[Track],
    has_lessons: bool,
    theme: Theme,
    letters: Letters,
    file: BinaryIO,
) -> Work:
    # Packing and cutting the fonts are single calls. A thread keeps the window alive meanwhile.
    making = Task(lambda: document(title or "mazewalk", tracks, has_lessons, theme, letters))
    while not making.wait(0.01):
        yield 0.9
    file.write(making.result())
    if sampled := [track for track in tracks if track.is_sampled]:
        names = Joined("predict.comma", [track.title for track in sampled])
        return Message("export.sampled", names=names, count=sum(len(t.moments) for t in sampled))
    return None
