"""A lesson played from start to end in a session of its own, with no window."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import replace
from math import ceil
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from solvers import Plan
from visualizer.lessons import Lesson, Showing
from visualizer.mazes.formats import Ambiguous
from visualizer.session.document import Document, Origin
from visualizer.session.searches import Searches
from visualizer.session.services import Services
from visualizer.session.session import Session
from visualizer.session.settings import Settings, SettingsFile
from visualizer.session.workspace import Workspace
from visualizer.text import InputError, Message
from visualizer.views.scene import Scene

_LOOKS_A_STEP = 3
# A lesson with more searches than this shares out the steps that these would get.
_FULL_SCENES = 10


class Recital:
    def __init__(self, lesson: Lesson, settings: Settings) -> None:
        for number, scene in enumerate(lesson.scenes, 1):
            if scene.source and isinstance(lesson.readings[scene.source], Ambiguous):
                place = Message("lesson.place", file=lesson.path.name, number=number)
                raise InputError("export.lesson_ambiguous", place=place)
        origin = Origin.of("poj3984")  # What stands behind a card that has no maze.
        document = Document.of(origin, origin.read(origin.hints))
        with TemporaryDirectory() as home:
            store = SettingsFile(Path(home))
            store.settings = replace(settings, motion=False)
            workspace = Workspace(document, Searches(document.layout))
            self.session = Session(workspace, store, Services(), (), {})
        self.lesson, self.is_sampled = lesson, False
        self.warnings: dict[int, Message] = {}
        """What its author should know, for each scene that is not shown as it was written."""

    def scene(self) -> Scene:
        """The screen that the session is at, as a handout shows it."""
        scene, number = self.session.scene(), self.session.course.number + 1
        if self.session.course.showing and scene.obstacle:
            place = Message("lesson.place", file=self.lesson.path.name, number=number)
            self.warnings[number] = Message("lesson.no_listing", place=place, cause=scene.obstacle)
        return replace(scene, is_export=True)

    @property
    def share(self) -> float:
        return self.session.course.number / len(self.lesson.scenes)

    def screens(self, most: Callable[[Plan], int]) -> Iterator[bool]:
        """Press forward until the end. True when the session is at a screen to show, and False
        while a search is being run. A scene gets about `most` steps for its maze, at the most.
        """
        session, course = self.session, self.session.course
        searching = sum(isinstance(scene.content, Showing) for scene in self.lesson.scenes)
        course.start(self.lesson)
        while True:
            number = course.number
            yield from self._settle()
            if course.showing and session.searches.cursor:
                # A question that was looked for before the search had ended may have been missed.
                session.searches.go_on_at(session.searches.cursor.wanted)
            limit = most(session.document.layout.plan)
            gap = self._gap(max(limit * _FULL_SCENES // max(searching, _FULL_SCENES), 1))
            while course.number == number:
                yield from self._settle()
                yield True
                if course.is_over:
                    return
                self._advance(gap)

    def _settle(self) -> Iterator[bool]:
        session, searches = self.session, self.session.searches
        while session.course.showing and searches.tick(1, 1, "step", perf_counter() + 0.01):
            yield False

    def _gap(self, most: int) -> int:
        """How many places lie between the screens of this scene, or 0 to show every press."""
        searches, stride = self.session.searches, self.session.stride
        if not (self.session.course.showing and (cursor := searches.cursor)):
            return 0
        stops, last = cursor.stops(stride), min(searches.until, cursor.last)
        count = bisect_right(stops, last) - bisect_right(stops, cursor.place)
        count = last - cursor.place if searches.quiz else count
        if count * (_LOOKS_A_STEP if stride == "look" else 1) <= most:
            return 0
        self.is_sampled = True
        return ceil((last - cursor.place) / most)

    def _advance(self, gap: int) -> None:
        session, searches = self.session, self.session.searches
        showing, cursor, quiz = session.course.showing, searches.cursor, searches.quiz
        if gap and showing and cursor and not searches.is_done and not (quiz and quiz.question):
            captions = [each.step for each in showing.captions if each.step > cursor.place]
            searches.go_on_at(min([cursor.place + gap, *captions]))
        else:
            session.forward()
        session.course.follow()
