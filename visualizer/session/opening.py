"""Opening and reloading files, away from the frame. One that cannot be read changes nothing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar
from unicodedata import name

from visualizer.lessons import Lesson, is_lesson, read_lesson
from visualizer.mazes.formats import Ambiguous, Hints, Reading, read_text
from visualizer.session.course import Course
from visualizer.session.document import Document, Origin
from visualizer.session.overlays import Overlays
from visualizer.session.readings import ReadingChoice, all_readings
from visualizer.session.saving import Saving, Then
from visualizer.session.workspace import Workspace
from visualizer.system.background import Task
from visualizer.system.folders import Watched
from visualizer.text import InputError, Message, say
from visualizer.views.dialogs import Choice, Question
from visualizer.views.typeset import undrawable

T = TypeVar("T")


class Opening:
    def __init__(
        self, workspace: Workspace, overlays: Overlays, saving: Saving, course: Course
    ) -> None:
        self._workspace, self._overlays = workspace, overlays
        self._saving, self._course = saving, course
        self._stop_reading: Callable[[], None] = lambda: None
        self._lesson_file: Watched | None = None

    def open(self, source: str | Path, then: Then | None = None) -> None:
        """Open a maze or a lesson."""
        if is_lesson(source):
            self.open_lesson(Path(source))
        else:
            self.read(Origin.of(source), then)

    def open_lesson(self, path: Path, at_end: bool = False) -> None:
        file = Watched(path.absolute())
        self._read_lesson(file, lambda lesson: self.take_lesson(lesson, file, at_end))

    def _read_lesson(self, file: Watched, then: Callable[[Lesson], object]) -> None:
        self.when_read(Task(partial(read_lesson, file.path)), file.path.name, then)

    def take_lesson(self, lesson: Lesson, file: Watched, at_end: bool = False) -> None:
        self._lesson_file = file
        self._course.start(lesson, at_end)
        self._name_missing_letters(lesson)

    def _update_lesson(self, lesson: Lesson) -> None:
        self._overlays.tell(Message("window.reloaded", name=lesson.path.name))
        self._course.update(lesson)
        self._name_missing_letters(lesson)

    def _name_missing_letters(self, lesson: Lesson) -> None:
        if self._course.own_file == lesson.path and (missing := undrawable(lesson.words)):
            listed = ", ".join(
                f"U+{ord(char):04X} {name(char, '')}".strip() for char in missing[:3]
            )
            told = Message("lesson.undrawable", count=len(missing), first=listed)
            self._overlays.tell(told, bad=True)

    def paste(self, text: str) -> None:
        self.read(Origin(Message("window.pasted"), partial(read_text, text), Hints()))

    def when_read(self, task: Task[T], title: object, then: Callable[[T], object]) -> None:
        """Of several files that are being read, only the last one opens."""
        self._stop_reading()
        self._stop_reading = task.stop

        def go_on() -> None:
            if self._stop_reading == task.stop:
                then(task.result())

        self._overlays.when_done(task, Message("window.reading", name=title), go_on)

    def read(self, origin: Origin, then: Then | None = None) -> None:
        self.receive(origin, Task(origin.reading_or_doubt), then)

    def receive(
        self, origin: Origin, task: Task[Reading | Ambiguous], then: Then | None = None
    ) -> None:
        opened = partial(self._take_if_saved, then)
        self.when_read(task, origin.title, partial(self._open_or_ask, origin, opened))

    def _take_if_saved(self, then: Then | None, document: Document) -> None:
        def take() -> None:
            self._workspace.take(document)
            self.describe()
            if then:
                then()

        self._saving.guard(take)

    def _open_or_ask(
        self, origin: Origin, opened: Callable[[Document], object], found: Reading | Ambiguous
    ) -> None:
        if isinstance(found, Ambiguous):
            ReadingChoice(self._overlays, origin, opened).ask(found)
        else:
            opened(Document.of(origin, found))

    def describe(self) -> None:
        """Say how the maze was read. Bundled ones need no telling."""
        document = self._workspace.document
        if document.origin and document.reading and not document.origin.bundled:
            change = Choice(Message("window.legend.button"), "legend")
            self._overlays.tell(document.reading.read_as, [change])

    def show_legend(self) -> None:
        """Show how the maze's file was read, so that it can be read another way."""
        document = self._workspace.document
        if not (origin := document.origin):
            raise InputError("window.legend.no_file")
        choice = ReadingChoice(self._overlays, origin, partial(self._take_if_saved, None))
        task = Task(partial(all_readings, origin, origin.hints))
        self.when_read(task, origin.title, lambda listed: choice.ask(listed, document.reading))

    def poll(self) -> None:
        """Reload the lesson or the maze if its file has changed."""
        document, file, lesson = self._workspace.document, self._lesson_file, self._course.lesson
        is_open = file and lesson and lesson.path == file.path and not self._overlays.dialog
        if file and is_open and file.changed() and not file.gone:
            self._read_lesson(file, self._update_lesson)
        if self._overlays.dialog or not (document.origin and document.has_changed_on_disk()):
            return
        reload = partial(self._reload, document, document.origin)
        if document.file and document.file.gone:
            self._overlays.tell(Message("window.deleted", name=document.title), bad=True)
        elif document.unsaved:
            choices = [
                Choice(say("window.reload"), reload),
                Choice(say("window.keep"), "escape", on=True),
            ]
            self._overlays.ask(Question(document.title, say("window.changed"), choices))
        else:
            reload()

    def _reload(self, old: Document, origin: Origin) -> None:
        asked_about = old.layout

        def take(new: Document) -> None:
            new.follow(old)
            self._workspace.take(new, same_file=True)
            self.describe()

        def opened(new: Document) -> None:
            if self._workspace.document is old and old.layout is asked_about:
                take(new)
            elif self._workspace.document is old:  # It was edited while the file was being read.
                self._saving.guard(partial(take, new))

        task = Task(lambda: old.as_chosen(origin.reading_or_doubt()))
        self.when_read(task, origin.title, partial(self._open_or_ask, origin, opened))
