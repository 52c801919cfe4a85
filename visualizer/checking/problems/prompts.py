"""Prompts: what a program prints around its answer that does not depend on the maze.

They are found by running it on two mazes of one size. Whatever differs between the two, as an echo
or a line for debugging does, is no prompt.
"""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

_LETTER, _OTHER = r"[^\W\d_]", r"[\W\d_]"
_WORD = re.compile(rf"{_LETTER}+{_OTHER}*")
"""A word, with the signs and numbers that follow it."""
_UNIT = re.compile(r"(?<=\d)[^\d\n]+\Z")
"""What follows the last number of a line."""
_POSSIBLE_START = re.compile(r"(?<![\d-])\S")
_MOST_CHARACTERS, _MOST_CLOSING_LINES = 3000, 3


class Prompts(NamedTuple):
    before: str
    after: str
    """Such as " steps", or a line that says "Press any key"."""

    @property
    def text(self) -> str:
        return " ".join(f"{self.before} {self.after}".split())

    def removed_from(self, printed: str) -> str:
        """The words may come more or less often, and with other numbers, as in "Row 3:"."""
        printed = printed.rstrip().removesuffix(self.after)
        words = sorted({word.strip() for word in _WORD.findall(self.before)}, key=len, reverse=True)
        if not words:
            return printed
        any_word = "|".join(re.sub(r"\d+", r"\\d+", re.escape(word)) for word in words)
        return re.sub(rf"\A(?:{_OTHER}*?(?:{any_word}))*", "", printed)


def around_answer(printed: str, is_answer: Callable[[str], bool]) -> Prompts | None:
    """The least text before and after that leaves an answer. Each must have a word in it."""
    if len(printed) > _MOST_CHARACTERS or not _WORD.search(printed):
        return None
    for rest, after in _endings(printed):
        for start in _POSSIBLE_START.finditer(rest):
            before = rest[: start.start()].strip()
            has_words = all(_WORD.search(part) for part in (before, after) if part)
            if has_words and is_answer(rest[start.start() :]):
                return Prompts(before, after)
    return None


def _endings(printed: str) -> Iterator[tuple[str, str]]:
    """The text in two parts, the second of which is ever more of its last words and lines."""
    printed, lines = printed.rstrip(), printed.rstrip().split("\n")
    for closing in range(min(_MOST_CLOSING_LINES, len(lines) - 1) + 1):
        rest = "\n".join(lines[: len(lines) - closing])
        yield rest, printed[len(rest) :].strip()
        if unit := _UNIT.search(rest):
            yield rest[: unit.start()], printed[unit.start() :].strip()
