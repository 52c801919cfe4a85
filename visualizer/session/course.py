"""A lesson in progress: stepping past the end of a scene moves to the next."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from visualizer.lessons import Caption, Card, Lesson, LessonScene, Showing, neighbor_lesson
from visualizer.mazes.formats import Ambiguous
from visualizer.playback.cursor import END, Stride
from visualizer.session.code_panel import CodePanel
from visualizer.session.document import Document, Origin
from visualizer.session.overlays import Overlays
from visualizer.session.polling import Polling
from visualizer.session.readings import ReadingChoice
from visualizer.session.saving import Saving
from visualizer.session.workspace import Workspace
from visualizer.system.bundled import bundled
from visualizer.text import Message, say
from visualizer.text.narration import label
from visualizer.views.dialogs import Choice
from visualizer.views.lesson import CardPage, Page

OpenLesson = Callable[[Path, bool], object]
"""It opens a lesson's file, at its end if told so."""


class Course:
    """A lesson runs until it is left or another maze is opened, and can then be resumed."""

    def __init__(
        self, workspace: Workspace, overlays: Overlays, saving: Saving, code: CodePanel
    ) -> None:
        self._workspace, self._overlays = workspace, overlays
        self._saving, self._code = saving, code
        self.lesson: Lesson | None = None
        self.number = 0
        self.stride: Stride = "step"
        self.notation: dict[str, Any] = {}
        self.own_file: Path | None = None
        """The teacher's lesson that was last opened or added to."""
        self._opened, self._left = -1, False
        self._first_place = self._place = 0
        self._polling: Polling | None = None

    @property
    def running(self) -> bool:
        return self._opened == self._workspace.opened and not self._left

    @property
    def just_left(self) -> bool:
        """Whether it was left, and its maze is still open."""
        return self._opened == self._workspace.opened and self._left

    @property
    def scene(self) -> LessonScene | None:
        return self.lesson.scenes[self.number] if self.lesson and self.running else None

    @property
    def showing(self) -> Showing | None:
        content = self.scene.content if self.scene else None
        return content if isinstance(content, Showing) else None

    @property
    def on_card(self) -> bool:
        return self.running and not self.showing

    @property
    def has_strayed(self) -> bool:
        """Whether another search than the scene's is on show, of which its words are not true."""
        showing, workspace = self.showing, self._workspace
        if not showing:
            return False
        search = workspace.searches.shown, workspace.searches.rules
        edited = bool(workspace.editor) or workspace.document.unsaved
        return edited or search != (showing.algorithms, showing.rules)

    @property
    def at_scene_end(self) -> bool:
        return not self.showing or self._workspace.searches.is_done

    @property
    def is_over(self) -> bool:
        """Whether the last scene has nothing more to show or to ask."""
        is_last = self.lesson is not None and self.number + 1 == len(self.lesson.scenes)
        is_asking = self._polling and not self.has_strayed and not self._polling.is_answered
        return is_last and self.at_scene_end and not is_asking

    def start(self, lesson: Lesson, at_end: bool = False) -> None:
        if lesson.path not in bundled("lessons").values():
            self.own_file = lesson.path
        self._go(lesson, len(lesson.scenes) - 1, END) if at_end else self._go(lesson, 0)

    def update(self, lesson: Lesson) -> None:
        """Its file has changed. The view stays, unless this scene has changed too."""
        scene, number = self.scene, min(self.number, len(lesson.scenes) - 1)
        if scene and scene.written != lesson.scenes[number].written:
            before = self._polling
            self._go(lesson, number, self._place)
            if before and self._polling:
                self._polling.go_on_from(before)
            return
        self.lesson, self.number = lesson, number
        if self.showing:
            self._workspace.searches.stop_at(self.showing)

    def leave(self) -> None:
        self._left = True
        self._workspace.searches.stop_at(None)
        self._overlays.tell(Message("lesson.left"), [Choice(Message("lesson.resume"), self.resume)])

    def resume(self) -> None:
        searches = self._workspace.searches
        if self.just_left:
            self._left = False
            unmoved = searches.cursor and searches.cursor.wanted == self._place
            if not self.showing or (unmoved and not self.has_strayed):
                searches.stop_at(self.showing)
                return
            self._left = True
        if self.lesson:
            self._go(self.lesson, self.number, self._place)

    def follow(self) -> None:
        """Note the place in the scene's own search, to resume at."""
        cursor = self._workspace.searches.cursor
        if self.showing and cursor and not self.has_strayed:
            self._place = cursor.wanted

    def _go(self, lesson: Lesson, number: int, place: int = 0) -> None:
        """A scene whose maze can be read in several ways asks which, the first time."""
        source = lesson.scenes[number].source
        if not source:
            self._enter(lesson, number, place, None)
            return
        reading = lesson.readings[source]

        def choose(chosen: Document) -> None:
            lesson.readings[source] = chosen.reading or reading
            self._go(lesson, number, place)

        if source.path:
            origin = replace(Origin.of(source.path, source.hints), read=source.read)
        else:
            origin = Origin(str(lesson.title), source.read, source.hints)
        if isinstance(reading, Ambiguous):
            ReadingChoice(self._overlays, origin, choose).ask(reading)
        else:
            document = Document.of(origin, reading)
            self._saving.guard(partial(self._enter, lesson, number, place, document))

    def _enter(self, lesson: Lesson, number: int, place: int, document: Document | None) -> None:
        scene, workspace = lesson.scenes[number], self._workspace
        left, left_at = self._search_on_show(), self._place
        self.lesson, self.number, self._left = lesson, number, False
        showing = scene.content if isinstance(scene.content, Showing) else None
        has_caption = showing and any(str(caption.words) for caption in showing.captions)
        self._polling = scene.poll and Polling(scene.poll, at_once=not has_caption)
        self.notation = dict(scene.notation)
        workspace.enter(showing, document)
        self._opened, searches = workspace.opened, workspace.searches
        if showing and searches.cursor:
            self.stride = showing.stride
            self._code.arrange(showing.code, showing.array)
            self._first_place = searches.cursor.wanted if searches.quiz else showing.step
            if place > self._first_place:
                searches.go_on_at(place)
            if place == END and searches.quiz and not searches.quiz.question:
                searches.quiz.recall(searches.cursor, since=searches.cursor.place)
            if left == self._search_on_show():
                searches.come_from(left_at)
        self.follow()

    def _search_on_show(self) -> tuple[object, ...] | None:
        """Two scenes for which this is equal show one search, which moves from one to the other."""
        searches = self._workspace.searches
        is_own = self.showing and not self.has_strayed
        return (searches.layout, searches.shown, searches.rules) if is_own else None

    def forward(self, open_lesson: OpenLesson) -> None:
        if not self.lesson:
            return
        if not self.at_scene_end:
            self._workspace.searches.forward(self.stride)
        elif self._polling and not self.has_strayed and self._polling.forward():
            return
        elif not self.is_over:
            self._go(self.lesson, self.number + 1)
        elif following := neighbor_lesson(self.lesson.path, is_later=True):
            open_lesson(following.path, False)
        else:
            self._overlays.tell(Message("lesson.last"))

    def back(self, open_lesson: OpenLesson) -> None:
        searches, cursor = self._workspace.searches, self._workspace.searches.cursor
        at_first = not cursor or cursor.place + bool(cursor.looked) <= self._first_place
        answered = searches.quiz and searches.quiz.remark and not searches.quiz.question
        if self.has_strayed:
            searches.back(self.stride)
        elif not self.lesson or (self._polling and self.at_scene_end and self._polling.back()):
            return
        elif self.showing and cursor and (answered or not at_first):
            searches.back(self.stride)
            if cursor.place < self._first_place:
                cursor.seek(self._first_place)
        elif self.number:
            self._go(self.lesson, self.number - 1, END)
        elif before := neighbor_lesson(self.lesson.path, is_later=False):
            open_lesson(before.path, True)

    @property
    def caption(self) -> Caption | None:
        """A caption is said on the press that reaches it. Other presses say what they do."""
        showing, searches = self.showing, self._workspace.searches
        cursor, quiz = searches.cursor, searches.quiz
        if not (showing and cursor) or self.has_strayed or cursor.looked:
            return None
        if cursor.place < min(self._first_place, cursor.last):
            return None
        place = END if self.at_scene_end else cursor.place
        caption = [caption for caption in showing.captions if caption.step <= place][-1]
        is_later = caption.step > self._first_place
        if quiz:
            # It stands with each question, until the class has tried an answer.
            return caption if not quiz.remark or (is_later and self.at_scene_end) else None
        is_reached = (
            caption.step > cursor.came_from if is_later else cursor.place <= self._first_place
        )
        return caption if is_reached else None

    def page(self) -> Page | None:
        lesson, scene, searches = self.lesson, self.scene, self._workspace.searches
        if not (lesson and scene):
            return None
        place = f"{self.number + 1} / {len(lesson.scenes)}"
        asking = self.at_scene_end and not self.has_strayed
        asked = self._polling.asked if self._polling and self._polling.is_put and asking else None
        if isinstance(content := scene.content, Card):
            points, has_maze = [*map(str, content.points)], bool(scene.source)
            card = CardPage(str(content.title), str(content.text), points, has_maze)
            return Page(str(lesson.title), place, card, asked)
        name = "" if searches.comparing else label(searches.shown[0])
        return Page(say("lesson.strayed") if self.has_strayed else name, place, None, asked)
