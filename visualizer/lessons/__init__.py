"""The lesson format."""

from visualizer.lessons.lesson import (
    Lesson,
    is_lesson,
    lesson_files,
    listed,
    neighbor_lesson,
    read_lesson,
)
from visualizer.lessons.scene import Caption, Card, LessonScene, Poll, Showing

__all__ = [
    "Caption",
    "Card",
    "Lesson",
    "LessonScene",
    "Poll",
    "Showing",
    "is_lesson",
    "lesson_files",
    "listed",
    "neighbor_lesson",
    "read_lesson",
]
