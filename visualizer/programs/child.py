"""The child process that runs a student's code, and the limits on it."""

from __future__ import annotations

import json
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Thread, current_thread
from time import monotonic
from typing import IO, Any

from visualizer.programs.containment import end_family, family
from visualizer.programs.faults import Fault, printable
from visualizer.programs.workplace import Workplace

SECONDS = 2.0
"""Processor time for one maze. A process that waits or sleeps is charged a third of the clock."""
LOADING_SECONDS = 4.0
MEMORY = 1 << 30
DISK = 100 << 20
_KEPT_PER_BYTE = 8
"""About how much of our own memory a byte of replies ends up taking."""
_TICK = 0.05
# The same order of sets every time, and no window from code that draws its result.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "MPLBACKEND": "Agg", "SDL_VIDEODRIVER": "dummy"}
_AT = b'["at", '


class Child:
    """Threads do all the waiting, so only `receive` and `close` ever block."""

    def __init__(self, workplace: Workplace, task: Sequence[str], loading: float) -> None:
        """`task` is what the host is to do, and `loading` its time until the first reply."""
        self._workplace, self._loading = workplace, loading
        self.seconds, self.memory = SECONDS, MEMORY
        """What it may use. The time starts again with each request and each reply."""
        self.spent = 0.0
        """How much of that time is used."""
        self._requests: SimpleQueue[tuple[Any, ...] | None] = SimpleQueue()
        self._replies: SimpleQueue[list[bytes] | Fault] = SimpleQueue()
        self._lines: list[bytes] = []
        self._sent = self._heard = self._bytes = 0
        self._place: dict[str, object] = {}
        self._stop = Event()
        self._keeper = _start_thread(self._keep, task)

    def send(self, request: tuple[Any, ...]) -> None:
        self._sent += 1
        self._requests.put(request)

    def receive(self) -> tuple[str, Any] | None:
        """The next reply, or None after a short wait. A Fault is raised once the child ends."""
        if not self._lines:
            try:
                # On Windows, Ctrl+C cannot interrupt a wait that has no timeout.
                reply = self._replies.get(timeout=0.2)
            except Empty:
                return None
            if isinstance(reply, Fault):
                raise reply
            self._lines = reply[::-1]
        try:
            tag, payload = json.loads(self._lines.pop())
        except (ValueError, TypeError):
            raise Fault("garbled") from None
        return tag, payload

    def close(self) -> None:
        self._stop.set()
        # The garbage collector can get here on any thread, and after threads have stopped.
        if current_thread() is not self._keeper and not sys.is_finalizing():
            self._keeper.join()

    def _keep(self, task: Sequence[str]) -> None:
        try:
            host = self._start("host", task, subprocess.PIPE)
        except OSError as error:
            self._replies.put(Fault("no_process", cause=printable(error)))
            return
        watchdog, fault = None, None
        try:
            watchdog = self._start("containment", [str(host.pid)], subprocess.DEVNULL)
            _start_thread(self._write, host.stdin)
            reader = _start_thread(self._read, host.stdout)
            fault = self._enforce_limits(host.pid)
        except OSError as error:
            fault = Fault("no_process", cause=printable(error))
        finally:
            end_family(host.pid)
            self._requests.put(None)
            if watchdog:
                end_family(watchdog.pid)
                watchdog.communicate()
                reader.join(1)
            code = host.wait()
            self._replies.put(fault or Fault.ended(code))

    def _enforce_limits(self, pid: int) -> Fault | None:
        """Processor time is what counts, so that a busy machine fails no right solver."""
        traffic, used, then = 0, 0.0, monotonic()
        while not self._stop.wait(_TICK):
            seconds, memory = _usage(pid)
            if memory is None:
                break
            # A long gap means that we were suspended. Threads on many cores are charged as one.
            elapsed = min(monotonic() - then, 1)
            self.spent += min(max(seconds - used, elapsed / 3), elapsed)
            used, then = seconds, monotonic()
            if traffic != self._sent + self._heard:
                traffic, self.spent = self._sent + self._heard, 0.0
            allowed = self.seconds if self._heard else self._loading
            if memory + self._bytes * _KEPT_PER_BYTE > self.memory:
                return Fault("memory", megabytes=self.memory >> 20)
            if self._workplace.bytes_used() > DISK:
                return Fault("disk", megabytes=DISK >> 20)
            if self.spent > allowed:
                return Fault.timeout(allowed, self._place)
        return None

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:
            while request := self._requests.get():
                pickle.dump(request, pipe)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            partial = bytearray()
            while chunk := os.read(pipe.fileno(), 1 << 16):
                self._bytes += len(chunk)
                *lines, rest = chunk.split(b"\n")
                if lines:
                    lines[0] = bytes(partial) + lines[0]
                    partial.clear()
                    self._hear(lines)
                partial += rest
        self._stop.set()

    def _hear(self, lines: list[bytes]) -> None:
        """Saying where it is does not count as a reply, or an endless run would never be ended."""
        replies = [line for line in lines if not line.startswith(_AT)]
        if replies:
            self._place = {}
            self._heard += 1
            self._replies.put(replies)
        if lines[-1].startswith(_AT):
            with suppress(ValueError, TypeError, KeyError):
                place = json.loads(lines[-1])[1]
                self._place = {name: place[name] for name in ("file", "number", "line")}

    def _start(self, module: str, words: Sequence[str], stdout: int) -> subprocess.Popen[bytes]:
        """Start one of our modules where the terminal's Ctrl+C does not reach it."""
        # -P: a student's random.py in the current folder is not ours. -B: no stale bytecode.
        python = [sys.executable, "-P", "-B", "-m", f"visualizer.programs.{module}"]
        temporary = dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self._workplace.blank))
        return subprocess.Popen(
            [*python, str(self._workplace.root), *words],
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=subprocess.DEVNULL,
            env=os.environ | _ENVIRONMENT | temporary,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )


def _start_thread(job: Callable[..., None], *arguments: object) -> Thread:
    thread = Thread(target=job, args=arguments, daemon=True)
    thread.start()
    return thread


def _usage(pid: int) -> tuple[float, int | None]:
    """The processor time and memory of a process's family; no memory if the process has ended."""
    import psutil

    seconds, memory = 0.0, None
    for member in family(pid):
        with suppress(psutil.Error):
            if member.pid == pid and member.status() == psutil.STATUS_ZOMBIE:
                break
            seconds += sum(member.cpu_times()[:4])
            memory = (memory or 0) + member.memory_info().rss
    return seconds, memory
