"""The kinds of value that a lesson file holds."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Any

from visualizer.playback.cursor import END
from visualizer.text import LANGUAGES, Message, language
from visualizer.text.tables import Table

FORMAT = 2
"""The format in which lessons are written."""


class Words:
    """A teacher's own text, in one language or several. It is shown as written."""

    def __init__(self, by_language: dict[str, str]) -> None:
        self._by_language = by_language

    def __str__(self) -> str:
        return self._by_language.get(language(), next(iter(self._by_language.values())))


class LessonTable(Table):
    FORMATS = ("1", str(FORMAT))

    def step(self, key: str, default: int) -> int:
        value = self.data.get(key, default)
        if str(value).lower() == "end":
            return END
        if type(value) is not int or value < 0:
            raise self.error(key, "lesson.want.step")
        return value

    def number(self, key: str) -> int | None:
        value = self.data.get(key)
        if value is not None and (type(value) is not int or value < 1):
            raise self.error(key, "lesson.want.number")
        return value

    def words(self, key: str, default: str = "") -> Words:
        return self.as_words(key, self.data.get(key, default))

    def as_words(self, key: str, value: object) -> Words:
        texts: dict[Any, Any] = value if isinstance(value, dict) else {LANGUAGES[0]: value}
        if not texts or not all(k in LANGUAGES and isinstance(v, str) for k, v in texts.items()):
            raise self.error(key, "lesson.want.words")
        return Words(texts)

    def items(self, key: str, most: int) -> list[object]:
        values = self.data.get(key, [])
        if not isinstance(values, list) or len(values) > most:
            raise self.error(key, "lesson.want.list", most=most)
        return values

    def tables(self, key: str, known: Collection[str], most: int) -> Iterator[LessonTable]:
        """Those that stand under `[[scene.KEY]]`."""
        if not isinstance(self.data.get(key, []), list):
            raise self.error(key, "lesson.want.tables", name=key)
        for number, data in enumerate(self.items(key, most), 1):
            if not isinstance(data, dict):
                raise self.error(key, "lesson.want.tables", name=key)
            place = Message("lesson.part", place=self.place, name=key, number=number)
            yield LessonTable(data, place, known)
