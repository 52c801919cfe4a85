"""A lesson in progress: stepping past the end of a scene moves to the next."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from visualizer.lessons import Lesson, LessonScene, read_lesson
from visualizer.playback.predict import Quiz
from visualizer.text import Message
from visualizer.window.document import Document, Origin

if TYPE_CHECKING:
    from visualizer.window.app import App


def open_lesson(app: App, path: Path) -> None:
    Course(app, read_lesson(path)).go(0)


class Course:
    def __init__(self, app: App, lesson: Lesson) -> None:
        self._app, self.lesson, self.number = app, lesson, 0

    @property
    def scene(self) -> LessonScene:
        return self.lesson.scenes[self.number]

    def go(self, number: int) -> None:
        self._app.desk.guard(lambda: self._enter(number))

    def _enter(self, number: int) -> None:
        app, session, self.number = self._app, self._app.session, number
        scene = self.scene
        session.order, session.diagonal, session.cursor = scene.order, False, None
        session.shown, app.editor = scene.algorithms, None
        app.take(Document.of(Origin.of(scene.source), scene.reading))
        app.course, app.tree, app.stride = self, scene.mode == "tree", scene.stride
        session.quiz = Quiz() if scene.mode == "predict" else None
        session.seek(scene.step)

    def forward(self) -> None:
        session = self._app.session
        cursor, asking = session.cursor, session.quiz and session.quiz.question
        if cursor and (asking or not (cursor.at_end or cursor.place >= self.scene.until)):
            session.forward(self._app.stride)
            if not session.quiz:
                cursor.seek(min(cursor.wanted, self.scene.until))
        elif self.number + 1 < len(self.lesson.scenes):
            self.go(self.number + 1)
        else:
            self._app.tell(Message("lesson.finished", title=self.lesson.title))

    def back(self) -> None:
        session = self._app.session
        if self.number and (not session.cursor or session.cursor.place <= self.scene.step):
            self.go(self.number - 1)
        else:
            session.back(self._app.stride)
