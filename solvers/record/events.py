"""What can happen in one step of a search."""

from enum import IntEnum


class Event(IntEnum):
    """Each event concerns one cell, `Snapshot.cell`."""

    START = 0
    """It joins the frontier with no parent."""
    SEED = 1
    """A goal joins the far frontier of a two-way search."""
    ADD = 2
    """It joins the frontier as a child of the current cell."""
    IMPROVE = 3
    """It was already reached, and now has the current cell as a cheaper parent."""
    ENTER = 4
    """It goes on top of the call stack."""
    REENTER = 5
    """As ENTER, for a cell that is already marked."""
    TAKE = 6
    """It leaves the frontier and becomes the current cell."""
    BACK = 7
    """It leaves the call stack and stays marked."""
    UNMARK = 8
    """It leaves the call stack and is free again."""
    CUT = 9
    """The search is too deep to go on from it."""
    BEST = 10
    """It is a goal, and the call stack is the shortest path so far."""
    LONGER = 11
    """It is a goal, but the call stack is no better than the best path."""
    DEEPEN = 12
    """Every mark is wiped, and the search starts again with a higher depth limit."""
    MEET = 13
    """It belongs to the other side of a two-way search."""
    WRITE = 14
    """It is written to an array of the solver's own."""
    TRACE = 15
    """It is the next cell on the way along the parents."""
    FOUND = 16
    NO_PATH = 17
    LOST = 18
    """The links gave out before the trace was complete."""
    LIMIT = 19
    """The step limit stopped the search."""

    @property
    def ends(self) -> bool:
        return self >= Event.FOUND


EVENTS = tuple(Event)
