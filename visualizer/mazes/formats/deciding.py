"""The one place that chooses among the readings of a file, or asks."""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from itertools import combinations, islice

from visualizer.mazes.formats.answers import answer
from visualizer.mazes.formats.draft import Draft
from visualizer.mazes.formats.ends import settle, with_ends
from visualizer.mazes.formats.legend import Roles, absent_entries, legend_text, spelled
from visualizer.mazes.formats.reading import Hints, Reading
from visualizer.mazes.formats.writing import to_sketch
from visualizer.text import InputError, Joined, Message, say

MOST_LISTED = 24
# Searching larger mazes to compare them would take longer than asking.
MOST_COMPARED_CELLS = 1024 * 1024


class Ambiguous(InputError):
    """The file has to be asked about. `readings` are by their numbers, likeliest first."""

    def __init__(
        self, cause: Message, readings: dict[int, Reading], more: bool, of_symbols: bool
    ) -> None:
        """The doubt is `of_symbols` if a legend would help."""
        super().__init__(cause.key, **cause.values)
        self.cause, self.readings, self.more, self.of_symbols = cause, readings, more, of_symbols

    def __str__(self) -> str:
        lines = [say("reading.choose", cause=self.cause)]
        for number, reading in self.readings.items():
            key = "reading.listed_without_ends" if reading.question else "reading.listed"
            lines += ["", say(key, number=number, read_as=reading.read_as)]
            lines += [f"    {row}" for row in to_sketch(reading.plan, reading.start, reading.goals)]
        if self.more:
            lines += ["", say("reading.more")]
        if self.of_symbols:
            number, first = next(iter(self.readings.items()))
            advice = say("reading.legend.advice", number=number)
            lines += ["", advice, f'    --legend "{legend_text(first.roles)}"']
        return "\n".join(lines)


def decide(drafts: Iterable[Draft], hints: Hints) -> Reading:
    """Open the reading that is asked for, or the plainest if all agree. Otherwise ask."""
    numbered = _distinct(_with_legend(drafts, hints.roles))
    found: list[Draft] = []
    cause: Message | None = None
    wanted = hints.reading if hints.reading and 0 < hints.reading < sys.maxsize else MOST_LISTED + 1
    try:
        found.extend(islice(numbered, wanted))
    except InputError as error:
        if not found:
            raise
        cause = error
    if hints.reading is not None:
        if not 1 <= hints.reading <= len(found):
            raise InputError("reading.no_reading", number=hints.reading, count=len(found))
        return settle(found[-1], hints)
    more = len(found) > MOST_LISTED
    fitting = _fitting(found[:MOST_LISTED], hints)
    offered = list(fitting.values())
    cause = cause or _unsure(offered, found, hints)
    if not cause and not more and _agree([with_ends(draft, hints) for draft in offered]):
        if not hints.ask:
            return settle(offered[0], hints)
        cause = Message("reading.as_read")
    readings = {number: settle(draft, hints) for number, draft in fitting.items()}
    raise Ambiguous(cause or _what_differs(offered), readings, more, _is_of_symbols(offered))


def _unsure(offered: list[Draft], found: list[Draft], hints: Hints) -> Message | None:
    """Why they must be confirmed even if they agree."""
    guesses = [draft for draft in offered if draft.guessed]
    # A guess is no surer because the ends have ruled out its rivals.
    has_lost_rivals = guesses and not all(_fits(draft, hints) for draft in found)
    if has_lost_rivals or any(draft.unsure for draft in guesses):
        return _what_differs(found[:MOST_LISTED]) if len(found) > 1 else guesses[0].unsure
    if hints.start and hints.goal:
        return None
    return next((draft.unsure for draft in offered if draft.unsure), None)


def _is_of_symbols(drafts: list[Draft]) -> bool:
    first = drafts[0]
    if not first.roles:
        return False
    return any(
        draft.guessed
        or draft.unsure
        or any(first.roles.get(symbol, role) != role for symbol, role in draft.roles.items())
        for draft in drafts
    )


def _with_legend(drafts: Iterable[Draft], told: Roles) -> Iterator[Draft]:
    """Those that hold the legend's wall and ends. If none does, the legend has a slip in it."""
    error, found = None, False
    for draft in drafts:
        # A picture's reader has matched the colors itself.
        if absent := "" if draft.is_picture else absent_entries(told, draft.roles.keys()):
            symbols = ", ".join(map(spelled, draft.roles))
            key = "reading.legend.absent" if symbols else "reading.legend.no_symbols"
            error = error or InputError(key, entries=absent, symbols=symbols)
        else:
            found = True
            yield draft
    if error and not found:
        raise error


def _what_differs(drafts: list[Draft]) -> Message:
    doubts = {}
    for one, other in combinations(drafts, 2):
        if one.part != other.part:
            doubt = "maze"
        elif (one.plan.rows, one.plan.cols) != (other.plan.rows, other.plan.cols):
            doubt = "edges"
        elif (one.plan.walls, one.plan.fences) != (other.plan.walls, other.plan.fences):
            doubt = "walls"
        else:
            doubt = "ends" if one.plan == other.plan else "costs"
        doubts[doubt] = Message(f"reading.unclear.{doubt}")
    what = Message("reading.ambiguous", what=Joined("reading.and", doubts.values()))
    why = next((draft.why for draft in drafts if draft.why), None)
    return Message("reading.because", why=why, what=what) if why else what


def _distinct(drafts: Iterable[Draft]) -> Iterator[Draft]:
    seen: dict[int, list[object]] = {}
    for draft in drafts:
        if (maze := _maze(with_ends(draft))) not in seen.setdefault(draft.part, []):
            seen[draft.part].append(maze)
            yield draft


def _maze(draft: Draft) -> object:
    return draft.part, draft.plan, draft.start.cells, draft.goal.cells


def _fitting(drafts: list[Draft], hints: Hints) -> dict[int, Draft]:
    """By number, those that have floor at the ends given by option, without repeats."""
    fitting, seen = {}, []
    for number, draft in enumerate(drafts, 1):
        if _fits(draft, hints) and (maze := _maze(with_ends(draft, hints))) not in seen:
            seen.append(maze)
            fitting[number] = draft
    if not fitting:
        with_ends(drafts[0], hints)  # This says what is wrong with the options.
    return fitting


def _fits(draft: Draft, hints: Hints) -> bool:
    try:
        with_ends(draft, hints)
    except InputError:
        return False
    return True


def _agree(drafts: list[Draft]) -> bool:
    """Whether they have the same marks as ends, the same fewest moves and the same least cost."""
    if len(drafts) == 1:
        return True
    ends = set()
    for draft in drafts:
        start, goal = draft.start, draft.goal
        if not (start.cells and goal.cells) or len(draft.plan.walls) > MOST_COMPARED_CELLS:
            return False
        ends.add((draft.part, start.symbol or start.cells, goal.symbol or goal.cells))
    if len(ends) > 1:
        return False
    first = answer(drafts[0])
    return all(answer(draft) == first for draft in drafts[1:])
