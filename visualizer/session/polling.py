"""A lesson's multiple-choice question, while the class answers it."""

from __future__ import annotations

from visualizer.lessons import Poll
from visualizer.views.lesson import Asked


class Polling:
    """A press puts the question, and the next reveals the answer. A click tries one."""

    def __init__(self, poll: Poll, at_once: bool) -> None:
        self._poll, self._at_once = poll, at_once
        self._right = [answer.right for answer in poll.answers].index(True)
        self._tried: list[int] = []
        self.is_put = at_once

    def go_on_from(self, old: Polling) -> None:
        """The question has been reworded."""
        self.is_put = old.is_put
        self._tried = [at for at in old._tried if at < len(self._poll.answers)]

    @property
    def is_answered(self) -> bool:
        return self._right in self._tried

    def forward(self) -> bool:
        """False if nothing is left to show."""
        if self.is_answered:
            return False
        self._tried += [self._right] * self.is_put
        self.is_put = True
        return True

    def back(self) -> bool:
        """False if nothing is left to take back."""
        if self._tried:
            self._tried.clear()
        elif self.is_put and not self._at_once:
            self.is_put = False
        else:
            return False
        return True

    @property
    def asked(self) -> Asked:
        question, answers = self._poll
        texts = [str(answer.text) for answer in answers]
        reason = str(answers[self._tried[-1]].why) if self._tried else ""
        return Asked(str(question), texts, self._right, {*self._tried}, reason, self._tried.append)
