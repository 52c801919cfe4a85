"""Predict mode: stop before a decision, ask the class, and explain a wrong answer."""

from __future__ import annotations

from typing import Literal, NamedTuple

from solvers import Cell, Event
from visualizer.playback.cursor import Cursor
from visualizer.playback.run import Run
from visualizer.text import Message


class Question(NamedTuple):
    kind: Literal["join", "go", "take", "parent"]
    about: Cell
    answer: tuple[Cell, ...]
    shown_at: int
    """The step that shows the answer."""


def question_at(run: Run, step: int) -> Question | None:
    """What can be asked about the step or steps that follow `step`."""
    if step >= run.last or run.algorithm.promise == "none":
        return None
    record, kind = run.record, run.algorithm.frontier
    now, then = record[step], record[step + 1]
    if now.event == then.event == Event.TRACE and not record.links:
        return Question("parent", now.cell, (then.cell,), then.step)
    if kind == "calls":
        moves = then.event in (Event.ENTER, Event.REENTER, Event.BACK, Event.UNMARK)
        if moves and now.current and then.current:
            return Question("go", now.current, (then.current,), then.step)
    elif kind == "heap":
        if then.event == Event.TAKE and len(now.frontier) > 1:
            return Question("take", now.cell, (then.cell,), then.step)
    elif now.event == Event.TAKE and then.event not in (Event.TRACE, Event.FOUND):
        end = step
        while end < run.last and record.events[end + 1] in (Event.ADD, Event.WRITE):
            end += 1
        steps = (record[at] for at in range(step + 1, end + 1))
        return Question("join", now.cell, tuple(s.cell for s in steps if s.event == Event.ADD), end)
    return None


class Quiz:
    """The state of predict mode. Between questions it shows the last answer."""

    def __init__(self) -> None:
        self.right = self.wrong = 0
        self.question: Question | None = None
        self.picked: list[Cell] = []
        self.missed: Cell | None = None
        self.remark: Message | None = None

    def clear(self) -> None:
        self.question, self.picked, self.missed, self.remark = None, [], None, None

    def ask(self, cursor: Cursor, first: int) -> None:
        """Go to the first question at or after step `first`, or to the end."""
        self.clear()
        run = cursor.runs[0]
        step = first if run.algorithm.promise != "none" else run.last
        while step < run.last and not (question := question_at(run, step)):
            step += 1
        cursor.seek(step)
        self.question = question if step < run.last else None

    def forward(self, cursor: Cursor) -> None:
        """Reveal the answer, or go on to the next question."""
        if self.question:
            self._reveal(cursor, self.question, "predict.answer")
        else:
            # A cell that adds nothing is answered on the step at which it was asked.
            answered_here = self.remark is not None and not self.picked
            self.ask(cursor, cursor.place + answered_here)

    def guess(self, cursor: Cursor, cell: Cell | None) -> None:
        """`cell` is None for "no cell joins"."""
        question = self.question
        if not question or cell in self.picked:
            return
        if cell is None and not question.answer:
            self.right += 1
            self._reveal(cursor, question, "predict.right")
        elif cell is not None and cell in question.answer:
            self.picked.append(cell)
            self.missed, self.remark = None, Message("predict.more", cell=cell)
            if len(self.picked) == len(question.answer):
                self.right += 1
                self._reveal(cursor, question, "predict.right")
        elif cell is None or cell != self.missed:
            self.wrong += 1
            self.missed = cell
            self.remark = _reason(cursor.runs[0], cursor.place, question, cell)

    def _reveal(self, cursor: Cursor, question: Question, key: str) -> None:
        cursor.seek(question.shown_at)
        self.clear()
        self.picked = list(question.answer)
        cells = ", ".join(map(str, question.answer)) or Message("predict.no_cell")
        self.remark = Message(key, cells=cells)


def _reason(run: Run, step: int, question: Question, cell: Cell | None) -> Message:
    now, maze = run.record[step], run.maze
    if cell is None:
        why = "some"
    elif not maze.plan.is_floor(cell):
        why = "wall"
    elif question.kind == "take":
        why = _why_not_taken(run, step, cell, question.answer[0])
    elif cell not in maze.neighbors(question.about):
        why = "far"
    elif question.kind == "parent":
        why = "not_parent" if cell in now.visited else "unreached"
    elif question.kind == "join" or run.record.events[step + 1] in (Event.BACK, Event.UNMARK):
        why = "marked" if cell in now.visited else "stopped"
    elif cell == now.parents.get(question.about):
        why = "too_soon"
    else:
        order = maze.neighbors(question.about)
        earlier = order.index(cell) < order.index(question.answer[0])
        why = "marked" if cell in now.visited else "tried" if earlier else "later"
    if why == "stopped" and question.kind == "go" and now.event == Event.UNMARK:
        why = "tried"
    return Message(f"predict.why.{why}", cell=cell, about=question.about)


def _why_not_taken(run: Run, step: int, cell: Cell, answer: Cell) -> str:
    if cell not in run.record[step].frontier:
        return "not_waiting"
    find = run.record.history.finder(step)
    guessed, right = (run.priority(find(run.maze.index(each))) for each in (cell, answer))
    return "tie" if guessed == right else "dearer"
