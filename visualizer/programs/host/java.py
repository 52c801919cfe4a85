"""Running a Java program on input after input in one virtual machine, which is slow to start."""

import subprocess
from pathlib import Path
from typing import IO

from visualizer.programs.faults import Fault, printable
from visualizer.programs.host.program import Ending, run_program, stack_bytes
from visualizer.programs.languages import DECODED, JAVA
from visualizer.programs.workplace import Workplace

_OPTIONS = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-Xmx512m"]
_OPTIONS += ["-DONLINE_JUDGE=true", "-Dfile.encoding=UTF-8"]
# The launcher resets the class IO. Java 8 has no such class, and no such option.
_OPTIONS += ["-XX:+IgnoreUnrecognizedVMOptions", "--add-opens=java.base/java.lang=ALL-UNNAMED"]


class JavaProgram:
    """The other side is `assets/programs/MazewalkLauncher.java`."""

    def __init__(self, place: Workplace) -> None:
        java, root = str(Path(JAVA.compiler()).with_stem("java")), str(place.root)
        self._command = [java, *_OPTIONS, "-cp", root, "MazewalkLauncher", root]
        self._folder, self._blank = place.root, place.blank
        # Such a program goes round System.in and System.out, which are all that we can replace.
        self._needs_process = "FileDescriptor" in (place.root / DECODED).read_text("utf-8")
        self._machine = None if self._needs_process else self._start()

    def run(self, given: IO[str], most: int, sparingly: bool) -> Ending:
        if self._needs_process or sparingly:
            once = [*self._command, str(stack_bytes(most))]
            return run_program(once, given, most, self._blank, sparingly)
        machine = self._machine = self._machine or self._start()
        assert machine.stdin and machine.stdout
        (self._folder / "input").write_text(given.read(), "utf-8")
        machine.stdin.write(b"%d %d\n" % (most, stack_bytes(most)))
        if reply := machine.stdout.readline():
            status = int(reply)
        else:
            # It has ended the machine, or printed too much.
            machine.communicate()
            status, self._machine = machine.returncode, None
        output, errors = ((self._folder / name).read_bytes() for name in ("output", "errors"))
        return Ending(output, status, errors)

    def _start(self) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        try:
            machine = subprocess.Popen(
                self._command,
                0,
                stdin=pipe,
                stdout=pipe,
                stderr=subprocess.STDOUT,
                cwd=self._blank,
            )
        except OSError as error:
            raise Fault.cannot_run(error) from None
        assert machine.stdout
        said = b""
        for line in machine.stdout:
            if line.strip() == b"ready":
                return machine
            said = said or line
        raise Fault("cannot_run", cause=printable(said.decode(errors="replace").strip(), 200))
