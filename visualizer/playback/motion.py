"""Motion: a picture is a function of two places in a run, and a phase from 0 to 1.

The steps between the two places play in turn, and going back plays the same pictures in reverse.
"""

from __future__ import annotations

from math import ceil, pi, sin
from typing import NamedTuple

from solvers import Event
from visualizer.playback.cursor import Cursor
from visualizer.playback.run import Run

STEP_SECONDS, _STRIDE_SECONDS, PATH_SECONDS = 1 / 3, 1.1, 0.9
_LEAST_TRAVEL_SECONDS = 0.17
"""In less time than this, no one could follow a chip across the screen."""


class Beat(NamedTuple):
    """A moment between the step before `step` and `step` itself, whichever way time runs."""

    step: int
    share: float = 1
    """At 1, the picture is that of `step` at rest."""
    travels: bool = False
    """Whether there is time for a chip to go between its cell and its slot."""
    glow: float = 0
    """How brightly the front of the search shines, from 0 to 1."""

    def part(self, begin: float, end: float) -> float:
        """How far something has got that moves between these two shares of the step."""
        done = min(max((self.share - begin) / (end - begin), 0), 1)
        return eased(done) if self.travels else done


class Motion(NamedTuple):
    """The way from the place `origin` to where the cursor is now."""

    origin: int
    phase: float
    seconds: float = STEP_SECONDS
    """The time that the steps have, without the lighting of the path."""
    glow: float = 0

    def beat(self, cursor: Cursor, run: Run) -> Beat:
        low, count, finds_path = _span(cursor, run, self.origin)
        seconds, path_seconds = self.seconds if count else 0, PATH_SECONDS if finds_path else 0
        if self.phase >= 1 or not seconds + path_seconds:
            return Beat(cursor.step_of(run, cursor.place), glow=self.glow)
        forwards = self.phase if cursor.place > self.origin else 1 - self.phase
        elapsed = forwards * (seconds + path_seconds)
        if elapsed > seconds or not seconds:
            return Beat(low + count + 1, (elapsed - seconds) / PATH_SECONDS, travels=True)
        position = count * elapsed / seconds
        travels = seconds / count >= _LEAST_TRAVEL_SECONDS
        glow = 0 if travels else min(3 * sin(pi * elapsed / seconds), 1)
        whole = ceil(position)
        return Beat(low + whole, 1 - (whole - position), travels, max(glow, self.glow))


def stride_seconds(cursor: Cursor, origin: int) -> float:
    """The time for the steps from `origin` to the cursor's place. A long stride shares a budget."""
    most = max(_span(cursor, run, origin).steps for run in cursor.runs)
    return min(most * STEP_SECONDS, _STRIDE_SECONDS)


def lights_path(cursor: Cursor, origin: int) -> bool:
    return any(_span(cursor, run, origin).finds_path for run in cursor.runs)


class _Span(NamedTuple):
    """The steps of one run that lie between two places."""

    low: int
    steps: int
    finds_path: bool
    """Whether one more step follows them, at which the path is found."""


def _span(cursor: Cursor, run: Run, origin: int) -> _Span:
    low, high = sorted(cursor.step_of(run, place) for place in (origin, cursor.place))
    finds_path = low < high and run.at(high).event == Event.FOUND
    return _Span(low, high - low - finds_path, finds_path)


def eased(share: float) -> float:
    """Slow at both ends."""
    return share * share * (3 - 2 * share)
