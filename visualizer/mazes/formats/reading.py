"""What a reader is told, and what it answers."""

from __future__ import annotations

from typing import NamedTuple

from solvers.maze import Maze
from solvers.plan import Cell, Plan
from solvers.rules import DEFAULT_RULES, Rules
from visualizer.mazes.formats.legend import Roles, read_legend
from visualizer.mazes.layout import Layout
from visualizer.text import InputError, Message


class Hints(NamedTuple):
    """The options that settle what a file leaves open. They outrank the file."""

    start: Cell | str | None = None
    goal: Cell | str | None = None
    """Either end may be given by its letter."""
    wall: str | None = None
    scenario: int | None = None
    reading: int | None = None
    legend: str | None = None
    format_1: bool = False
    """Whether to read as lessons of format 1 do. Only `lessons.format_1` reads with this set."""
    ask: bool = False
    """Whether to list the readings even if there is no doubt."""

    @property
    def roles(self) -> Roles:
        return {} if self.legend is None else read_legend(self.legend)


NO_HINTS = Hints()


class Reading(NamedTuple):
    """A file as it was understood. Its ends may be unknown: then `question` says why."""

    plan: Plan
    start: Cell | None
    goals: tuple[Cell, ...]
    read_as: Message
    question: Message | None
    roles: Roles
    """What each symbol was taken for, or in a picture each color."""
    is_picture: bool
    part: int
    """Which of the file's mazes it is."""

    @property
    def layout(self) -> Layout:
        return Layout(self.plan, self.start, self.goals)

    def maze(self, rules: Rules = DEFAULT_RULES) -> Maze:
        if self.start is None or not self.goals:
            raise InputError("reading.ask_ends", question=self.question)
        return Maze(self.plan, self.start, self.goals, rules)
