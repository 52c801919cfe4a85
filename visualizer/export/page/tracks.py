"""A track is one search or one lesson: its moments in order, with their words and pictures."""

from __future__ import annotations

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from visualizer.export.frames import Frames, Place, sampled
from visualizer.export.page import questions
from visualizer.export.page.describing import describe_maze, describe_stage
from visualizer.export.page.pictures import Pictures, most_steps
from visualizer.export.recital import Recital
from visualizer.painters.letters import Letters
from visualizer.playback.cursor import ByLine, Cursor, Pair
from visualizer.session.course import Course
from visualizer.session.settings import Settings
from visualizer.text import say
from visualizer.text.cells import written_in
from visualizer.views.lesson import Page, voice
from visualizer.views.scene import Scene
from visualizer.views.stage import words_for
from visualizer.views.theme import Theme
from visualizer.views.timeline import place_words

Moment = dict[str, Any]


class Track:
    def __init__(self, key: str, name: str, title: str, theme: Theme, letters: Letters) -> None:
        """`key=name` is its part of the address."""
        self.address, self.title = urlencode({key: name}, safe=",", errors="replace"), title
        self.pictures = Pictures(theme, letters)
        self.moments: list[Moment] = []
        self.is_sampled, self.speed = False, 2
        self.jump: dict[str, Any] | None = None
        self._seen: Counter[str] = Counter()

    def add(self, moment: Moment, **place: int) -> None:
        """Moments at one place, such as a question and its answer, are its parts."""
        address = "&".join([self.address, *(f"{key}={value}" for key, value in place.items())])
        self._seen[address] += 1
        part = f"&part={self._seen[address]}" if self._seen[address] > 1 else ""
        self.moments.append({"address": address + part} | moment)

    def staged(self, scene: Scene) -> Moment:
        assert scene.cursor
        with written_in(scene.notation):
            return {
                "picture": self.pictures.stage(scene),
                "description": describe_stage(scene),
                "sentence": words_for(scene),
                "place": place_words(scene.cursor),
            }

    def data(self) -> dict[str, Any]:
        layouts = self.pictures.data()
        return {"moments": self.moments, "layouts": layouts, "speed": self.speed, "jump": self.jump}


def record_search(track: Track, frames: Frames) -> Iterator[float]:
    yield from frames.record()
    cursor, scene = frames.cursor, frames.scene
    track.speed, most = Settings().speed_for(scene.layout.plan), most_steps(scene.layout.plan)
    jump = _jump(cursor)
    places, milestones = frames.places(frames.every or "step"), frames.places("milestone")
    if len(places) > most:
        track.is_sampled, track.speed = True, max(track.speed * most // len(places), 4)
        milestones = sampled(milestones, most // 2)
        places = sampled(places, most - len(milestones))
    stride, marked = places[0].stride, {place.stop for place in milestones}
    stops = {0, cursor.last, *marked, *([jump[0]] if jump else [])}
    places = sorted({*places, *(Place(stop, stride) for stop in stops)})
    for done, place in enumerate(places, 1):
        frames.go(place)
        moment = track.staged(scene)
        if place.stop in marked and not place.looked:
            moment["milestone"] = _at_milestone(scene)
        if jump and place == Place(jump[0], stride):
            with written_in(scene.notation):
                says = f"{moment['sentence']} {jump[2]}"
            track.jump = {"to": len(track.moments), "label": jump[1], "says": says}
        track.add(moment, step=place.stop)
        yield done / len(places)


def _jump(cursor: Cursor) -> tuple[int, str, object] | None:
    """The place that D goes to, the label of its button, and what is said there."""
    if isinstance(cursor, ByLine) and (blunder := cursor.lines.blunder):
        return blunder.step, say("watch.blunder.button"), blunder.said
    if isinstance(cursor, Pair) and (place := cursor.first_difference()):
        return place, say("window.button.difference"), say("window.differ", count=place)
    return None


def _at_milestone(scene: Scene) -> str:
    """The sentence for this place when it is reached from the milestone before."""
    assert scene.cursor
    cursor = copy(scene.cursor)
    cursor.arrive(cursor.place, "milestone")
    with written_in(scene.notation):
        return words_for(replace(scene, cursor=cursor))


def record_lesson(track: Track, recital: Recital) -> Iterator[float]:
    for is_screen in recital.screens(most_steps):
        if is_screen:
            _add_screen(track, recital.scene(), recital.session.course)
        yield recital.share
    track.is_sampled = recital.is_sampled


def _add_screen(track: Track, scene: Scene, course: Course) -> None:
    page, cursor, quiz = course.page(), scene.cursor, scene.quiz
    assert page and course.scene and cursor
    place = {"scene": course.number + 1}
    moment = _card(track, scene, page) if page.card else track.staged(scene)
    if not page.card:
        place["step"] = cursor.place
        moment["aside"] = " · ".join(filter(None, (page.name, page.place)))
    if quiz and quiz.question:
        moment["question"] = questions.prediction(scene, quiz.question, track.pictures)
    if page.asked and course.scene.poll:
        moment["question"] = questions.poll(course.scene.poll, bool(page.asked.tried))
        moment["sentence"] = voice(scene, page)
    if quiz or course.at_scene_end:
        moment |= {"rest": True, "milestone": moment.get("sentence", "")}
    elif not cursor.looked and _is_milestone(cursor):
        moment["milestone"] = _at_milestone(scene)
    track.add(moment, **place)


def _is_milestone(cursor: Cursor) -> bool:
    stops = cursor.stops("milestone")
    at = bisect_left(stops, cursor.place)
    return at < len(stops) and stops[at] == cursor.place


def _card(track: Track, scene: Scene, page: Page) -> Moment:
    assert page.card
    title, text, points, has_maze = page.card
    moment: Moment = {"card": {"title": title, "text": text, "points": points}, "place": page.place}
    if has_maze:
        moment |= {"picture": track.pictures.maze(scene), "description": describe_maze(scene)}
    return moment
