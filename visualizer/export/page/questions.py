"""A question as options, each with what is said when it is picked."""

from __future__ import annotations

from copy import copy
from dataclasses import replace
from itertools import product
from typing import Any

from solvers import Cell
from visualizer.export.page.describing import describe_cell
from visualizer.export.page.pictures import Pictures
from visualizer.lessons import Poll
from visualizer.playback.questions import Question
from visualizer.text import say
from visualizer.views.scene import Scene
from visualizer.views.stage import words_for

# In a maze of more cells, only those near the question or in the frontier can be picked.
_MOST_CELLS, _REACH, _MOST_WAITING = 225, 2, 60


def poll(asked: Poll, is_answered: bool) -> dict[str, Any]:
    options = [
        {"label": str(answer.text), "says": str(answer.why), "right": answer.right}
        for answer in asked.answers
    ]
    return {"options": options, "regions": [], "answered": is_answered}


def prediction(scene: Scene, question: Question, pictures: Pictures) -> dict[str, Any]:
    """The scene is the one that was painted last."""
    cells, answer = _offered(scene, question), question.answer or (None,)
    options = [
        {
            "label": describe_cell(scene, cell, question.about) if cell else say("predict.none"),
            "says": _after(scene, cell),
            "right": cell in answer,
        }
        for cell in [*cells, *[None] * (question.kind == "join")]
    ]
    return {
        "options": options,
        "regions": pictures.regions(cells),
        "first": cells.index(question.about),
        "solved": _after(scene, *answer),
    }


def _offered(scene: Scene, question: Question) -> list[Cell]:
    plan, (row, col) = scene.layout.plan, question.about
    if len(plan.walls) <= _MOST_CELLS:
        return list(product(range(plan.rows), range(plan.cols)))
    near = product(range(row - _REACH, row + _REACH + 1), range(col - _REACH, col + _REACH + 1))
    waiting = scene.panes[0].snapshot.frontier[:_MOST_WAITING]
    return sorted({*filter(plan.contains, near), *waiting, *question.answer})


def _after(scene: Scene, *guesses: Cell | None) -> str:
    """The sentence that the window would show."""
    assert scene.quiz and scene.cursor
    quiz, cursor = copy(scene.quiz), copy(scene.cursor)
    quiz.picked = []
    for guess in guesses:
        quiz.guess(cursor, guess)
    return words_for(replace(scene, quiz=quiz, cursor=cursor, caption=""))
