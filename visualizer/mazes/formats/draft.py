"""One way to read a file, before its start and goal are settled."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solvers.plan import Cell, Plan
from visualizer.mazes.formats.legend import Roles
from visualizer.text import InputError, Message


class Mark(NamedTuple):
    """The cells that a file gives for one end, and the symbol that it uses, if any."""

    cells: tuple[Cell, ...] = ()
    symbol: str | None = None


def marks_of(start: Mark, goal: Mark, both: Mark) -> tuple[Mark, Mark]:
    """The start and the goal, with the cells of a symbol that marks both shared between them."""
    if not both.cells:
        return start, goal
    goals = sorted(goal.cells + (both.cells[1:] or both.cells))
    return Mark(start.cells + both.cells[:1]), Mark(tuple(goals))


class Draft(NamedTuple):
    """A reader yields these, likeliest first, and only one where a convention settles the file.

    If it raises InputError after some, they are offered beside that error, and none is opened.
    """

    plan: Plan
    family: Message
    walls: Message
    """What was taken for a wall."""
    start: Mark = Mark()
    goal: Mark = Mark()
    doubt: Message | None = None
    """Why an end that is not marked must be asked for, not taken from corners or gaps."""
    gaps: tuple[Cell, ...] = ()
    """With thin walls, the cell inside each open outer side."""
    assumes: tuple[Message, ...] = ()
    """What sets it apart from the file's other readings, in a few words each."""
    why: Message | None = None
    """What in the file gives rise to other readings, if one place can be named."""
    unsure: Message | None = None
    """Why it must be confirmed, by its number or by giving both ends, even if it is alone."""
    part: int = 0
    """Which of the file's mazes it is. Readings of different mazes never agree."""
    roles: Roles = {}  # noqa: RUF012 - It is never changed.
    """What each symbol or color was taken for. A few formats have neither."""
    is_picture: bool = False
    guessed: bool = False
    """Whether the role of some symbol is a guess, so that the right reading may not be listed."""

    def assuming(self, key: str, /, **values: object) -> Draft:
        return self._replace(assumes=(Message(f"reading.assumes.{key}", **values), *self.assumes))


def assuming(drafts: Iterable[Draft], key: str, /, **values: object) -> Iterator[Draft]:
    return (draft.assuming(key, **values) for draft in drafts)


def if_readable(drafts: Iterable[Draft]) -> Iterator[Draft]:
    """For a less likely way to read a file: if that fails, it was not meant."""
    try:
        yield from drafts
    except InputError:
        return


def of_each(mazes: Iterable[Iterable[Draft]]) -> Iterator[Draft]:
    """The drafts of several mazes in one file. A fault in one does not hide the others."""
    errors, found = [], False
    for part, drafts in enumerate(mazes, 1):
        try:
            for draft in drafts:
                found = True
                yield draft._replace(part=hash((part, draft.part)))
        except InputError as error:
            errors.append(error)
    if errors:
        raise InputError("reading.one_unread", cause=errors[0]) if found else errors[0]
