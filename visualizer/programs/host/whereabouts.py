"""Telling the parent which loop a long run is in, since a killed child can say nothing.

A thread glances at the stack now and then, so the student's code is not traced or slowed. The
loop to blame is in the deepest call that outlasts several glances, around every line seen there.
"""

import ast
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from threading import Thread, get_ident
from time import sleep, thread_time
from traceback import walk_stack
from types import FrameType
from typing import Any

from visualizer.programs.faults import Fault, printable
from visualizer.programs.host.siblings import line_of, source_of

Stack = list[tuple[FrameType, int]]
"""The student's open calls and their lines, outermost first."""

_PAUSE = 0.02
_REST = 100
"""How many times as long as a glance took to rest after it, since a deep stack takes longer."""
_FIRST_REPORT, _MOST_GLANCES = 2, 16
_DEEPEST = 10_000
"""Going through a deeper stack would take much of the time that the program is allowed."""


def report_whereabouts(file: str, send: Callable[[str, Any], None]) -> None:
    """From now on, send `at` whenever this thread stays long in `file` or in one beside it."""
    folder = Path(file).resolve().parent
    Thread(target=_follow, args=(get_ident(), folder, send), daemon=True).start()


def _follow(thread: int, folder: Path, send: Callable[[str, Any], None]) -> None:
    glances: list[Stack] = []
    outermost, wanted, spent = None, _FIRST_REPORT, 0.0
    while True:
        sleep(_PAUSE + _REST * spent)
        began = thread_time()
        stack = _glance(thread, folder)
        spent = min(thread_time() - began, _PAUSE / 10)
        if not stack:
            continue
        if stack[0][0] is not outermost:
            glances, outermost, wanted = [], stack[0][0], _FIRST_REPORT
        glances.append(stack)
        if len(glances) == wanted:
            with suppress(Exception, Fault):
                send("at", _place(glances))
            # Starting afresh forgets the loops that did end.
            glances, wanted = [], min(2 * wanted, _MOST_GLANCES)


def _glance(thread: int, folder: Path) -> Stack:
    top = sys._current_frames().get(thread)
    frames = list(islice(walk_stack(top), _DEEPEST)) if top else []
    if len(frames) == _DEEPEST:
        return []
    return [
        (frame, line)
        for frame, line in reversed(frames)
        if line and _folder_of(frame.f_code.co_filename) == folder
    ]


@cache
def _folder_of(file: str) -> Path:
    return Path(file).parent


def _place(glances: list[Stack]) -> dict[str, object]:
    lasting = [calls for calls in zip(*glances, strict=False) if _is_one_call(calls)]
    for calls in reversed(lasting):
        file = Path(calls[0][0].f_code.co_filename)
        if number := _loop_around(file, [line for _, line in calls]):
            break
    else:
        frame, number = lasting[-1][-1]
        file = Path(frame.f_code.co_filename)
    return {"file": printable(file.name), "number": number, "line": line_of(file, number)}


def _is_one_call(calls: tuple[tuple[FrameType, int], ...]) -> bool:
    return len({frame for frame, _ in calls}) == 1


def _loop_around(file: Path, lines: list[int]) -> int:
    """The line of the innermost `while` that holds them all, else the outermost `for`, or 0."""
    around = [
        loop
        for loop in _loops(file)
        if loop.lineno <= min(lines) and max(lines) <= (loop.end_lineno or 0)
    ]
    # A `for` over the neighbors takes most of the time, but it does end.
    whiles = [loop.lineno for loop in around if isinstance(loop, ast.While)]
    return max(whiles) if whiles else min((loop.lineno for loop in around), default=0)


@cache
def _loops(file: Path) -> list[ast.For | ast.While]:
    nodes = ast.walk(ast.parse(source_of(file)))
    return [node for node in nodes if isinstance(node, ast.For | ast.While)]
