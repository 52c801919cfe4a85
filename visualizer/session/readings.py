"""Asking how a file is meant. Each change to the legend reads the file again."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from visualizer.mazes.formats import Ambiguous, Hints, Reading
from visualizer.mazes.formats.legend import (
    ENDS,
    FLOOR,
    GOAL,
    OWN_COST,
    START,
    Roles,
    is_cost,
    legend_text,
)
from visualizer.mazes.formats.limits import MAX_COST
from visualizer.session.document import Document, Origin
from visualizer.session.overlays import Overlays
from visualizer.system.background import Task
from visualizer.text import InputError, Message, say
from visualizer.views.dialogs import Choice, Prompt
from visualizer.views.readings import Readings
from visualizer.views.roles import RolePanel


def all_readings(origin: Origin, hints: Hints) -> Ambiguous:
    """The readings under these hints, even if there is only one."""
    try:
        origin.read(hints._replace(reading=None, ask=True))
    except Ambiguous as listed:
        return listed
    raise AssertionError("a reader that is asked for its readings lists them")


def _read_with(origin: Origin, roles: Roles) -> tuple[Hints, Ambiguous]:
    """Ends that were given by option stay, unless the legend marks its own or walls them in."""
    hints = Hints(scenario=origin.hints.scenario, legend=legend_text(roles))
    start = None if {START, ENDS} & {*roles.values()} else origin.hints.start
    goal = None if {GOAL, ENDS} & {*roles.values()} else origin.hints.goal
    if start or goal:
        with suppress(InputError):
            placed = hints._replace(start=start, goal=goal)
            return placed, all_readings(origin, placed)
    return hints, all_readings(origin, hints)


class ReadingChoice:
    """The dialog of readings, and what its buttons do."""

    def __init__(
        self, overlays: Overlays, origin: Origin, opened: Callable[[Document], object]
    ) -> None:
        self._overlays, self._origin, self._opened = overlays, origin, opened
        self._hints = origin.hints
        """Those that gave the pictures on show."""
        self._part = 0
        self._task: Task[tuple[Hints, Ambiguous]] | None = None
        self._panel = RolePanel(self._pressed)
        self._restart: Choice | None = None
        self._dialog = Readings(origin.title, self._panel, self._open)

    def ask(self, doubt: Ambiguous, current: Reading | None = None) -> None:
        """The `current` reading is outlined, or else the likeliest."""
        self._stop_reading()
        self._hints, self._dialog.restart = self._origin.hints, None
        self._restart = Choice(Message("window.legend.restart"), partial(self.ask, doubt, current))
        same = [
            number
            for number, each in doubt.readings.items()
            if current and (each.part, each.layout) == (current.part, current.layout)
        ]
        number = min(same or doubt.readings)
        reading = doubt.readings[number]
        self._panel.roles, self._panel.of_colors = dict(reading.roles), reading.is_picture
        if current and same:
            self._offer(Message("window.legend.as_read", number=number), doubt, number)
        else:
            key = "window.legend.which" if reading.roles else "window.which_reading"
            self._offer(Message(key, cause=doubt.cause), doubt, number)
        self._overlays.ask(self._dialog)

    def _offer(self, words: Message, doubt: Ambiguous, number: int) -> None:
        self._part = doubt.readings[number].part
        self._dialog.offer(words, doubt.readings, number)

    def _open(self, number: int) -> None:
        if self._task:
            return  # The picture does not yet show the last change.
        self._overlays.close_dialog()
        origin = replace(self._origin, hints=self._hints._replace(reading=None))
        self._opened(Document.of(origin, self._dialog.readings[number], number))

    def _pressed(self, symbol: str, role: str) -> None:
        now = self._panel.roles[symbol]
        if role == OWN_COST and (now == OWN_COST or not is_cost(symbol)):
            title, note = say("window.legend.cost"), say("window.legend.costs_are", limit=MAX_COST)
            usual = now if is_cost(now) else symbol if is_cost(symbol) else "5"
            self._overlays.ask(Prompt(title, note, usual, partial(self._typed, symbol)))
        else:
            self._change(symbol, role)

    def _typed(self, symbol: str, cost: str) -> None:
        self._overlays.ask(self._dialog)
        if not is_cost(cost):
            raise InputError("window.legend.costs_are", limit=MAX_COST)
        self._change(symbol, cost)

    def _change(self, symbol: str, role: str) -> None:
        roles = self._panel.roles
        if role == START:  # There is only one.
            for other, now in roles.items():
                roles[other] = {START: FLOOR, ENDS: GOAL}.get(now, now)
        roles[symbol] = role
        self._dialog.restart = self._restart
        self._stop_reading()
        self._task = task = Task(partial(_read_with, self._origin, dict(roles)))
        doing = Message("window.reading", name=self._origin.title)
        self._overlays.when_done(task, doing, partial(self._follow, task))

    def _stop_reading(self) -> None:
        if self._task:
            self._task.stop()
        self._task = None

    def _follow(self, task: Task[tuple[Hints, Ambiguous]]) -> None:
        """Show what the changed legend gives, and stay with the same maze of the file."""
        if task is not self._task:
            return
        self._task = None
        try:
            self._hints, doubt = task.result()
        except InputError as error:
            self._dialog.refuse(error)
            return
        same = [number for number, each in doubt.readings.items() if each.part == self._part]
        number = min(same or doubt.readings)
        reading = doubt.readings[number]
        # Another row or column may have brought a symbol with it.
        for symbol, role in reading.roles.items():
            self._panel.roles.setdefault(symbol, role)
        if len(doubt.readings) > 1:
            words = Message("window.which_reading", cause=doubt.cause)
        elif reading.question:
            words = Message("window.legend.lacks_ends", question=reading.question)
        else:
            words = Message("window.legend.gives")
        self._offer(words, doubt, number)
