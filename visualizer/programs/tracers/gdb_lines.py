"""Following a C or C++ program with a breakpoint on each line, inside gdb.

It runs in the folder of the program, and prints each step, and at last the ending, as a line of
JSON after `MARK`.
"""

from __future__ import annotations

import json
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import gdb

from visualizer.programs.tracers.edits import MARK, Edit
from visualizer.programs.tracers.gdb_holders import Holder, holder_fields
from visualizer.programs.tracers.gdb_values import Read, memory, plain, points_at_rows, reader
from visualizer.programs.tracers.gdb_variables import Rows, Variable

_OUTER_CALLS = 3
"""A recursion changes the arrays of its first callers through pointers, so these are watched."""
_MOST_PRINTED = 200_000
_FREES = re.compile(r"^[^/]*\b(free *\(|delete\b)")
_REFERENCES = (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF)


class _Call:
    def __init__(self, frame: Any) -> None:
        self.frame, self.line = frame, 0
        self.lines_run: set[int] = set()
        self.variables: dict[tuple[str, int], Variable | Holder | None] = {}
        """By name and line. None for a reference to one that is known."""


class _Line(gdb.Breakpoint):  # type: ignore[misc]
    def __init__(self, tracer: Tracer, address: int, line: int, opens: bool) -> None:
        super().__init__(f"*{address}", internal=True)
        self._tracer, self._place = tracer, (address, line, opens)

    def stop(self) -> bool:
        return self._tracer.on_line(*self._place)


class Tracer:
    def __init__(self, file: str, maze_size: Sequence[int], most: int) -> None:
        self._file, self._maze_size, self._left = Path(file).name, maze_size, most
        self._source = ["", *Path(file).read_text("utf-8").split("\n")]
        self._calls: list[_Call] = []
        self._globals: list[Variable | Holder] = []
        self._freed: set[Variable | Holder] = set()
        self._readers: dict[str, Read] = {}
        self._symbols: dict[int, list[Any]] = {}
        self._is_calling, self._signal, self._last = False, "", (0, 0)
        self._opening = 0
        """The line of the brace that opens the newest call. Declarations may share it."""
        self._output = os.open("output", os.O_RDONLY | os.O_CREAT)
        self._printed = 0
        self._since_step: set[int] = set()
        self._code_lines: set[int] = set()

    def run(self) -> None:
        gdb.events.stop.connect(self._on_stop)
        gdb.execute("tbreak *main")
        gdb.execute("run < input > output 2> errors")
        # Only now are the addresses final.
        table = gdb.newest_frame().function().symtab
        breakpoints = list(self._breakpoints(table))
        self._globals = list(self._find_globals(table))
        self._is_calling, self._opening = True, gdb.newest_frame().find_sal().line
        gdb.execute("continue")
        is_cut_short = self._left <= 0
        if is_cut_short and not self._signal:
            for each in breakpoints:
                each.delete()
            gdb.execute("continue")
        if not is_cut_short and self._calls:
            # Once it has ended, gdb would read the globals' first values from the file.
            edits = self._changes() if self._signal else []
            self._step(self._calls[-1].line, len(self._calls), None, edits)
        _send("ended", [self._signal, self._crash_line(), is_cut_short])

    def _on_stop(self, event: Any) -> None:
        self._signal = getattr(event, "stop_signal", "")

    def _breakpoints(self, table: Any) -> Iterator[_Line]:
        places = {entry.pc: entry.line for entry in table.linetable() if entry.line}
        self._code_lines = set(places.values())
        for address, line in places.items():
            block: Any = gdb.block_for_pc(address)
            while block and not block.function:
                block = block.superblock
            is_theirs = block and block.function.symtab.filename == self._file
            if is_theirs and _is_followed(block.function.name):
                yield _Line(self, address, line, opens=address == block.start)

    def _find_globals(self, table: Any) -> Iterator[Variable | Holder]:
        for symbol in [*table.global_block(), *table.static_block()]:
            if symbol.is_variable and symbol.symtab.filename == self._file:
                address = symbol.value().address
                if address is not None:
                    yield self._following(symbol.name, int(address), plain(symbol.type), True)

    def _following(self, name: str, address: int, kind: Any, has_value: bool) -> Variable | Holder:
        if holder_fields(kind):
            return Holder(name, address, kind, self._reader)
        form = Rows if points_at_rows(kind) else Variable
        return form(name, address, self._reader(kind), has_value)

    def _reader(self, kind: Any) -> Read:
        # The size tells apart the arrays whose length is known only when they are made.
        key = f"{kind} {kind.sizeof}"
        if key not in self._readers:
            self._readers[key] = reader(plain(kind), self._maze_size)
        return self._readers[key]

    def on_line(self, address: int, line: int, opens: bool) -> bool:
        """What the line before did is known now. True stops the program."""
        if opens:
            # The parameters are not in their places until the next stop.
            self._is_calling, self._opening = True, line
            return False
        frame, calls = gdb.newest_frame(), self._calls
        caller = self._caller_of(frame) if self._is_calling else frame
        if calls and calls[-1].frame != caller:
            self._step(calls[-1].line, len(calls), None, self._changes(returned=True))
            while calls and calls[-1].frame != caller:
                calls.pop()
                if calls:
                    self._step(calls[-1].line, len(calls), None, [])
        # A line has several stops. It is over at the next line, or when a loop in it comes round.
        is_round = address in self._since_step
        if calls and (self._is_calling or is_round or line != calls[-1].line):
            gone = [] if self._is_calling else self._rescope(calls[-1], address, line)
            self._step(calls[-1].line, len(calls), None, gone + self._changes(), is_round)
        self._since_step.add(address)
        if self._is_calling or not calls:
            self._enter(frame, address, line)
        calls[-1].line = line
        calls[-1].lines_run.add(line)
        self._left -= 1
        return self._left <= 0

    def _caller_of(self, frame: Any) -> Any:
        """Calls of the library may stand between, as for a `std::function`."""
        caller = frame.older()
        while caller and not any(call.frame == caller for call in reversed(self._calls)):
            caller = caller.older()
        return caller

    def _enter(self, frame: Any, address: int, line: int) -> None:
        self._is_calling = False
        self._calls.append(call := _Call(frame))
        call.lines_run.add(self._opening)
        self._rescope(call, address, line)
        function = frame.function()
        name = function.name.partition("(")[0] if "operator()" not in function.name else "lambda"
        parameters = [each.name for each in self._in_scope(address) if each.is_argument]
        call_told = [name.rpartition("::")[2], parameters]
        self._step(function.line or line, len(self._calls) - 1, call_told, self._changes())

    def _in_scope(self, address: int) -> list[Any]:
        if address not in self._symbols:
            block: Any = gdb.block_for_pc(address)
            symbols: list[Any] = []
            while block and not (block.is_static or block.is_global):
                symbols = [each for each in block if each.is_variable or each.is_argument] + symbols
                block = None if block.function else block.superblock
            self._symbols[address] = [each for each in symbols if not each.name.startswith("__")]
        return self._symbols[address]

    def _rescope(self, call: _Call, address: int, line: int) -> list[Edit]:
        """Bring its variables up to date. A local holds garbage until its line has been run."""
        live = {(each.name, each.line): each for each in self._in_scope(address)}
        gone = [call.variables.pop(key) for key in list(call.variables) if key not in live]
        for key, symbol in live.items():
            is_ready = symbol.line < line or symbol.line == call.line
            # An early `return` jumps over the declarations below it.
            is_skipped = symbol.line in self._code_lines and symbol.line not in call.lines_run
            if key not in call.variables and (symbol.is_argument or (is_ready and not is_skipped)):
                call.variables[key] = self._variable(symbol, call.frame)
            elif symbol.line == call.line and (variable := call.variables.get(key)):
                _rebind(variable, symbol, call.frame)
        return [[len(self._calls), each.name, "gone"] for each in gone if each and each.is_told]

    def _variable(self, symbol: Any, frame: Any) -> Variable | Holder | None:
        try:
            value = symbol.value(frame)
            is_reference = plain(symbol.type).code in _REFERENCES
            value = value.referenced_value() if is_reference else value
            address, kind = int(value.address), plain(value.type)
            memory(address, 1)
        except (gdb.error, TypeError):
            return None
        # An array or a container that is passed down is shown under its first name.
        containers = [each for _, each in self._watched() if each.kind != "value"]
        known = {place for each in containers for place in (each.address, each.target)}
        is_pointer = kind.code == gdb.TYPE_CODE_PTR
        if holder_fields(kind) or points_at_rows(kind):
            is_passed = int(value) in known if is_pointer else not is_reference
            if address in known or (symbol.is_argument and is_passed):
                return None
        elif is_pointer:
            if plain(kind.target()).code != gdb.TYPE_CODE_STRUCT or int(value) in known:
                return None
        elif is_reference and address in known:
            return None
        has_value = symbol.is_argument or _initializes(self._text(symbol.line), symbol.name)
        return self._following(symbol.name, address, kind, has_value)

    def _text(self, line: int) -> str:
        return self._source[line] if line < len(self._source) else ""

    def _watched(self, returned: bool = False) -> Iterator[tuple[int, Variable | Holder]]:
        """With `returned`, the innermost call is over and its memory is no longer its own."""
        yield from ((0, each) for each in self._globals)
        last = len(self._calls)
        for depth in [*range(1, min(_OUTER_CALLS + 1, last)), *[last] * (not returned)]:
            variables = self._calls[depth - 1].variables.values() if depth else ()
            yield from ((depth, each) for each in variables if each)

    def _changes(self, returned: bool = False) -> list[Edit]:
        """What `free` leaves behind in a block is not the program's doing."""
        frees = _FREES.search(self._text(self._calls[-1].line))
        changes = []
        for depth, variable in self._watched(returned):
            edits = [] if variable in self._freed else variable.edits()
            if edits and frees and variable.may_be_freed:
                self._freed.add(variable)
            else:
                changes += [[depth, *edit] for edit in edits]
        return changes

    def _step(self, line: int, kept: int, call: Any, edits: list[Edit], anew: bool = False) -> None:
        """A line that has had a step, and goes on after a call, gets another only for news."""
        printed = os.read(self._output, _MOST_PRINTED - self._printed)
        self._printed += len(printed)
        if call or edits or printed or anew or (line, kept) != self._last:
            self._last, self._since_step = (line, kept), set()
            _send("step", [line, kept, call, edits, printed.decode(errors="replace")])

    def _crash_line(self) -> int:
        frame = gdb.newest_frame() if self._signal else None
        while frame:
            place = frame.find_sal()
            if place.symtab and place.symtab.filename == self._file:
                return int(place.line)
            frame = frame.older()
        return 0


def _rebind(variable: Variable | Holder, symbol: Any, frame: Any) -> None:
    """The reference in `for (auto &cell : cells)` is to another item in each round."""
    if plain(symbol.type).code in _REFERENCES:
        with suppress(gdb.error, TypeError):
            variable.address = int(symbol.value(frame).referenced_value().address)


def _initializes(line: str, name: str) -> bool:
    """As `int x = 0`, `Node x(0, 0)`, `for (auto x : all)` and `auto [x, y] = cell` do."""
    return bool(re.search(rf"\b{re.escape(name)}\s*[=({{:]|auto[\s&]*\[", line))


def _is_followed(function: str) -> bool:
    """Constructors and operators are part of the line that uses them."""
    *owners, name = function.partition("(")[0].split("::")
    is_special = name.lstrip("~") in owners or name.startswith(("operator", "_GLOBAL", "__"))
    return "operator()" in function or not is_special


def _send(tag: str, payload: Any) -> None:
    os.write(1, f"\n{MARK}{json.dumps([tag, payload])}\n".encode())
