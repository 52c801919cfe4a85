"""Maze files: reading the common families, and writing plain text."""

from visualizer.files.limits import MAX_CELLS
from visualizer.files.reading import Hints, Reading, WallQuestion
from visualizer.files.sources import load_text, read_maze, read_stream, read_text
from visualizer.files.writing import to_text

__all__ = [
    "MAX_CELLS",
    "Hints",
    "Reading",
    "WallQuestion",
    "load_text",
    "read_maze",
    "read_stream",
    "read_text",
    "to_text",
]
