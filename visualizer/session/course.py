"""A lesson in progress: stepping past the end of a scene moves to the next."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from visualizer.lessons import Card, Lesson, LessonScene, Showing, next_lesson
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


class Course:
    """A lesson runs until it is left or another maze is opened, and can then be resumed."""

    def __init__(
        self, workspace: Workspace, overlays: Overlays, saving: Saving, code: CodePanel
    ) -> None:
        self._workspace, self._overlays = workspace, overlays
        self._saving, self._code = saving, code
        self.lesson: Lesson | None = None
        self.number, self.finished = 0, False
        self.stride: Stride = "step"
        self.notation: dict[str, Any] = {}
        self.own_file: Path | None = None
        """The teacher's lesson that was last opened or added to."""
        self._opened, self._left = -1, False
        self._first_place = self._place = 0
        self._polling: Polling | None = None
        self._next: tuple[Path, object] | None = None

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
        content = self.scene.content if self.scene and not self.finished else None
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

    def start(self, lesson: Lesson) -> None:
        if lesson.path not in bundled("lessons").values():
            self.own_file = lesson.path
        self._go(lesson, 0)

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
        self.lesson, self.number, self.finished, self._left = lesson, number, False, False
        showing = scene.content if isinstance(scene.content, Showing) else None
        has_caption = showing and any(str(words) for _, words in showing.captions)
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
        self.follow()

    def forward(self, open_lesson: Callable[[Path], object]) -> None:
        if not self.lesson:
            return
        if self.finished:
            if self._next:
                open_lesson(self._next[0])
        elif not self.at_scene_end:
            self._workspace.searches.forward(self.stride)
        elif self._polling and not self.has_strayed and self._polling.forward():
            return
        elif self.number + 1 < len(self.lesson.scenes):
            self._go(self.lesson, self.number + 1)
        else:
            self.finished, self._next = True, next_lesson(self.lesson.path)

    def back(self) -> None:
        searches, cursor = self._workspace.searches, self._workspace.searches.cursor
        at_first = not cursor or cursor.place + bool(cursor.looked) <= self._first_place
        answered = searches.quiz and searches.quiz.remark and not searches.quiz.question
        at_first &= not answered
        if self.finished:
            self.finished = False
        elif self.has_strayed:
            searches.back(self.stride)
        elif self._polling and self.at_scene_end and self._polling.back():
            return
        elif self.lesson and self.number and (at_first or not self.showing):
            self._go(self.lesson, self.number - 1, END)
        elif self.showing:
            searches.back(self.stride)

    @property
    def caption(self) -> str:
        showing, cursor = self.showing, self._workspace.searches.cursor
        if not (showing and cursor):
            return ""
        if self.has_strayed:
            return say("lesson.strayed")
        place = END if self.at_scene_end else self._place
        return str([words for step, words in showing.captions if step <= place][-1])

    def page(self) -> Page | None:
        lesson, scene, searches = self.lesson, self.scene, self._workspace.searches
        if not (lesson and scene):
            return None
        place = f"{self.number + 1} / {len(lesson.scenes)}"
        if self.finished:
            onward = say("lesson.next", title=self._next[1]) if self._next else say("lesson.last")
            card = CardPage(say("lesson.finished", title=lesson.title), onward, (), False)
            return Page("", "", (), card, None)
        asking = self.at_scene_end and not self.has_strayed
        asked = self._polling.asked if self._polling and self._polling.is_put and asking else None
        if isinstance(content := scene.content, Card):
            points, has_maze = [*map(str, content.points)], bool(scene.source)
            card = CardPage(str(content.title), str(content.text), points, has_maze)
            return Page(str(lesson.title), place, (), card, asked)
        captions = [str(words) for _, words in content.captions]
        captions += [str(scene.poll.question)] if scene.poll else []
        name = "" if searches.comparing else label(searches.shown[0])
        return Page(name, place, captions, None, asked)
