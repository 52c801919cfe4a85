"""Predict mode: stop before a decision, ask the class, and explain a wrong answer."""

from __future__ import annotations

from solvers import Cell
from visualizer.playback.cursor import END, Cursor
from visualizer.playback.questions import Question, first_question, last_question
from visualizer.playback.reasons import reason
from visualizer.text import Joined, Message


class Quiz:
    """The state of predict mode. Between questions it shows the last answer."""

    def __init__(self) -> None:
        self.right = self.wrong = 0
        self.question: Question | None = None
        self.picked: list[Cell] = []
        self.missed: Cell | None = None
        self.remark: Message | None = None
        self._asked_at = 0

    def clear(self) -> None:
        self.question, self.picked, self.missed, self.remark = None, [], None, None

    def ask(self, cursor: Cursor, first: int, until: int = END) -> None:
        """Go to the first question at or after step `first`, or to the end, or to `until`."""
        self.clear()
        run = cursor.runs[0]
        last = min(run.last, until)
        self._asked_at, self.question = first_question(run, first, last)
        cursor.seek(self._asked_at)

    def forward(self, cursor: Cursor, until: int = END) -> None:
        """Reveal the answer, or go on to the next question."""
        if self.question:
            self._reveal(cursor, self.question, "predict.answer")
        else:
            # A cell that adds nothing is answered on the step at which it was asked.
            answered_here = self.remark is not None and not self.picked
            self.ask(cursor, cursor.place + answered_here, until)

    def back(self, cursor: Cursor) -> None:
        """From an answer to its question, from there to the answer before, and else a step."""
        if self.remark and not self.question:
            self.ask(cursor, self._asked_at)
        elif not self.recall(cursor):
            cursor.back("step")
            self.clear()

    def recall(self, cursor: Cursor, since: int = 0) -> bool:
        """Show the last answer again, if there is one that was shown at step `since` or later."""
        asked_at, question = last_question(cursor.runs[0], cursor.place)
        if not question or question.shown_at < since:
            return False
        self._asked_at = asked_at
        self._reveal(cursor, question, "predict.answer")
        return True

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
            self.remark = reason(cursor.runs[0], cursor.place, question, cell)

    def _reveal(self, cursor: Cursor, question: Question, key: str) -> None:
        cursor.seek(question.shown_at)
        self.clear()
        self.picked = list(question.answer)
        cells = Joined("predict.comma", (Message("predict.cell", cell=c) for c in question.answer))
        self.remark = Message(key, cells=cells if question.answer else Message("predict.no_cell"))
