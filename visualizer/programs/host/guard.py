"""Keeping Python code from changing anything outside its own folder by accident.

Python announces each such act to audit hooks before it is done. Code that means harm can get
round them, as with `ctypes`.
"""

import os
import sys
from pathlib import Path
from typing import Any

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_CHANGED_ARGUMENTS = {
    "os.chflags": [0],
    "os.chmod": [0],
    "os.chown": [0],
    "os.link": [0, 1],
    "os.mkdir": [0],
    "os.remove": [0],
    "os.rename": [0, 1],
    "os.rmdir": [0],
    "os.symlink": [1],
    "os.truncate": [0],
    "os.utime": [0],
    "shutil.rmtree": [0],
    "sqlite3.connect": [0],
    "_winapi.CopyFile2": [1],
}
"""For each event, the places among its arguments of the paths that it changes."""
_STARTS_A_PROCESS = {
    "os.exec",
    "os.fork",
    "os.forkpty",
    "os.posix_spawn",
    "os.spawn",
    "os.startfile",
    "os.system",
    "subprocess.Popen",
    "webbrowser.open",
    "_posixsubprocess.fork_exec",
    "_winapi.CreateProcess",
}
_USES_THE_NETWORK = {"socket.__new__", "socket.getaddrinfo", "socket.gethostbyname"}
_STREAMS = {os.devnull, "/dev/stdout", "/dev/stderr"}


class Forbidden(PermissionError):
    """A library that can do without the act catches this, as it would the system's refusal."""

    def __init__(self, act: str, what: object) -> None:
        super().__init__(what)
        self.act = act


def confine(folder: Path) -> None:
    """From now on this process changes files only in `folder`, and starts nothing."""

    def require_inside(path: Any) -> None:
        # A number is a file that is open already.
        if isinstance(path, int) or (name := os.fsdecode(path)) in _STREAMS:
            return
        if not Path(os.path.realpath(name)).is_relative_to(folder):
            raise Forbidden("writes_outside", name)

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open":
            path, _, flags = arguments
            if flags & _WRITING:
                require_inside(path)
        elif event in _CHANGED_ARGUMENTS:
            for place in _CHANGED_ARGUMENTS[event]:
                require_inside(arguments[place])
        elif event in _STARTS_A_PROCESS:
            raise Forbidden("starts_process", event)
        elif event in _USES_THE_NETWORK:
            raise Forbidden("uses_network", event)

    sys.addaudithook(audit)
    # Students use it to clear the screen and to pause, and go on whatever it returns.
    vars(os)["system"] = lambda command: 0
