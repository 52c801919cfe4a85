"""One scene of a lesson: a search with its captions, or a card. Either may ask a question."""

from __future__ import annotations

from pathlib import Path
from typing import Any, NamedTuple

from solvers import ALGORITHMS, Algorithm, Cell
from solvers.registry import ALIASES
from solvers.rules import (
    DEFAULT_ORDER,
    GOAL_TESTS,
    HEURISTICS,
    MOST_WEIGHT,
    TIES,
    Rules,
    is_weight,
    read_order,
)
from visualizer.lessons import mazes
from visualizer.lessons.mazes import MazeSource
from visualizer.lessons.table import LessonTable, Words
from visualizer.mazes.formats import Ambiguous, Reading
from visualizer.playback.cursor import END, STRIDES, Stride
from visualizer.text import InputError
from visualizer.text.cells import CELL_FORMS, FIRST_NUMBERS, Notation
from visualizer.text.listings import ARRAYS, CODE_FORMS

MODES = ("watch", "predict", "tree")
NO_CODE, UNTIL_NEXT = "none", "next"
_CARD_KEYS = ("title", "text", "points")
_SEARCH_KEYS = (
    *(
        "algorithms",
        "caption",
        "point_at",
        "at",
        "step",
        "until",
        "mode",
        "stride",
        "code",
        "array",
    ),
    *("order", "diagonal", "goal_test", "heuristic", "weight", "ties"),
)
KEYS = (
    *mazes.KEYS,
    *_SEARCH_KEYS,
    "cells",
    "count_from",
    *_CARD_KEYS,
    "question",
    "choice",
    "format",
)
_MOST_POINTS, _MOST_CHOICES, _MOST_CAPTIONS = 6, 4, 200
_MOST_POINTED = 50

Readings = dict[MazeSource, Reading | Ambiguous]


class Answer(NamedTuple):
    text: Words
    why: Words
    right: bool


class Poll(NamedTuple):
    """A multiple-choice question."""

    question: Words
    answers: list[Answer]


class Card(NamedTuple):
    title: Words
    text: Words
    points: list[Words]


class Caption(NamedTuple):
    step: int
    words: Words
    cells: list[Cell]
    """Those that it points at."""


class Showing(NamedTuple):
    """A search, and how it is shown."""

    algorithms: tuple[Algorithm, ...]
    rules: Rules
    step: int
    until: int
    mode: str
    stride: Stride
    code: str | None
    """Empty for no code panel. None leaves it to the user."""
    array: str
    captions: list[Caption]
    """In the order of their steps."""


class LessonScene(NamedTuple):
    content: Card | Showing
    source: MazeSource | None
    poll: Poll | None
    notation: dict[str, Any]
    """Those fields of `Notation` that the scene sets."""
    written: dict[str, Any]
    """As in the file, to tell whether it has changed."""


def read_scene(table: LessonTable, folder: Path, readings: Readings) -> LessonScene:
    """Its maze is read into `readings`, unless it is there already."""
    given, notation = table.data.keys(), _notation(table)
    is_card = bool(given & _CARD_KEYS) or ("question" in given and "maze" not in given)
    for key in sorted(given & _SEARCH_KEYS) if is_card else ():
        raise InputError("lesson.on_card", place=table.place, name=key)
    content, source = _card(table) if is_card else _showing(table, Notation(**notation)), None
    if not is_card or given & mazes.KEYS:
        source = mazes.source(table, folder, Notation(**notation))
        if source not in readings:
            readings[source] = mazes.reading(table, source, Notation(**notation))
        if isinstance(content, Showing) and isinstance(found := readings[source], Reading):
            cells = [cell for caption in content.captions for cell in caption.cells]
            if not all(map(found.plan.contains, cells)):
                raise table.error("point_at", "lesson.want.cells")
    return LessonScene(content, source, _poll(table), notation, table.data)


def _card(table: LessonTable) -> Card:
    points = [table.as_words("points", point) for point in table.items("points", _MOST_POINTS)]
    return Card(table.words("title"), table.words("text"), points)


def _poll(table: LessonTable) -> Poll | None:
    if not table.data.keys() & {"question", "choice"}:
        return None
    question = table.as_words("question", table.need("question"))
    answers = [
        Answer(each.as_words("text", each.need("text")), each.words("why"), each.flag("right"))
        for each in table.tables("choice", Answer._fields, _MOST_CHOICES)
    ]
    if len(answers) < 2 or sum(answer.right for answer in answers) != 1:
        raise table.error("choice", "lesson.want.choices", most=_MOST_CHOICES)
    return Poll(question, answers)


def _showing(table: LessonTable, notation: Notation) -> Showing:
    names = table.data.get("algorithms", "bfs")
    names = names if isinstance(names, list) else [names]
    if len(names) not in (1, 2):
        raise table.error("algorithms", "lesson.want.algorithms")
    names = [ALIASES.get(str(each).lower(), each) for each in names]
    algorithms = tuple(ALGORITHMS[table.one_of("algorithms", each, ALGORITHMS)] for each in names)
    mode, step = table.choice("mode", MODES), table.step("step", 0)
    until = END if runs_to_next(table.data) else table.step("until", END)
    if mode != "watch" and len(algorithms) == 2:
        raise table.error("mode", "lesson.want.watch")
    if until < step:
        raise table.error("until", "lesson.want.later")
    code = table.choice("code", (*CODE_FORMS, NO_CODE)) if "code" in table.data else None
    array = table.choice("array", ARRAYS) if "array" in table.data else ""
    if array and code in (None, NO_CODE, CODE_FORMS[0]):
        raise table.error("code", "lesson.want.listing")
    later = []
    for each in table.tables("at", ("step", "caption", "point_at"), _MOST_CAPTIONS):
        each.need("step")
        words = each.as_words("caption", each.need("caption"))
        later.append(Caption(each.step("step", 0), words, _pointed(each, notation)))
        if until < later[-1].step < END:
            raise each.error("step", "lesson.want.within")
    first = Caption(0, table.words("caption"), _pointed(table, notation))
    captions = [first, *sorted(later, key=lambda caption: caption.step)]
    stride, code = table.choice("stride", STRIDES), "" if code == NO_CODE else code
    return Showing(algorithms, _rules(table), step, until, mode, stride, code, array, captions)


def _pointed(table: LessonTable, notation: Notation) -> list[Cell]:
    """One cell may stand alone, without a list around it."""
    given = table.data.get("point_at", [])
    is_one = isinstance(given, list) and given and not isinstance(given[0], list)
    cells = []
    for cell in [given] if is_one else table.items("point_at", _MOST_POINTED):
        if not isinstance(cell, list) or [type(number) for number in cell] != [int, int]:
            raise table.error("point_at", "lesson.want.cells")
        cells.append(notation.read((cell[0], cell[1])))
    return cells


def runs_to_next(written: dict[str, Any]) -> bool:
    return str(written.get("until")).lower() == UNTIL_NEXT


def _rules(table: LessonTable) -> Rules:
    diagonal, weight = table.flag("diagonal"), table.data.get("weight", 1)
    if not (order := read_order(str(table.data.get("order", DEFAULT_ORDER)))):
        raise table.error("order", "lesson.want.order")
    if not is_weight(weight):
        raise table.error("weight", "lesson.want.weight", most=MOST_WEIGHT)
    heuristic = table.choice("heuristic", HEURISTICS) if "heuristic" in table.data else None
    goal_test, ties = table.choice("goal_test", GOAL_TESTS), table.choice("ties", TIES)
    return Rules(order, diagonal, goal_test, heuristic, weight, ties)


def _notation(table: LessonTable) -> dict[str, Any]:
    given = {"cells": table.choice("cells", CELL_FORMS)} if "cells" in table.data else {}
    if "count_from" in table.data:
        first = str(table.data["count_from"])
        given["count_from"] = int(table.one_of("count_from", first, [*map(str, FIRST_NUMBERS)]))
    return given
