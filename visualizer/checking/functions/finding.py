"""Finding a student's function and its conventions, by trying it on a few plain mazes."""

import ast
from collections.abc import Sequence
from itertools import islice

from solvers import Maze
from visualizer.checking.functions import evidence
from visualizer.checking.functions.call import Call
from visualizer.checking.functions.evidence import Fit, breaks_down, progress, searched
from visualizer.checking.functions.guessing import guesses
from visualizer.checking.functions.reading import Reading, readings
from visualizer.checking.plain import plain_mazes
from visualizer.programs import child
from visualizer.programs.outline import Function, Outline, names_in
from visualizer.programs.runner import Runner, Trial

_GLANCE = 0.25
_FIRST_MAZES = 3
"""The rest are tried only if something that could be an answer comes of these."""
_MOST_GUESSES = 600
_MOST_HANGS = 4
_MOST_FUNCTIONS = 40
_SIGNS = (ast.Raise, ast.While, ast.For, ast.comprehension)


class Finder:
    def __init__(self, outline: Outline, runner: Runner) -> None:
        self._outline, self._runner = outline, runner
        self.closest: tuple[Call, Trial] | None = None
        """The call that got farthest into its maze, to show if nothing fits."""

    def fits(self, functions: Sequence[Function], order: str | None) -> list[Fit]:
        """One for each function that solves mazes and serves no other that does. Best first."""
        searching = sorted(filter(self._searches, functions), key=self._size, reverse=True)
        fits = list(filter(None, map(self._fit, searching[:_MOST_FUNCTIONS])))
        for last_resort in ("unread", "printed"):
            fits = [fit for fit in fits if fit.call.reading.kind != last_resort] or fits
        outermost = [fit for fit in fits if not any(self._serves(fit, other) for other in fits)]

        def rank(fit: Fit) -> tuple[bool, float]:
            return ("dfs" in fit.call.function.lower()) != (order == "dfs"), -fit.share

        return [self._as_used(fit) for fit in sorted(outermost or fits, key=rank)]

    def _fit(self, function: Function) -> Fit | None:
        best, hangs, works = None, 0, False
        for number, call in enumerate(islice(guesses(self._outline, function), _MOST_GUESSES)):
            # The first call has the full time, since it may have libraries to import.
            seconds = min(_GLANCE, child.SECONDS) if number else None
            mazes = plain_mazes(call.terms)
            runs = self._runs(call, mazes[:_FIRST_MAZES], seconds)
            works = works or all(not run.fault and searched(run) for run in runs)
            if possible := self._readings(function, runs):
                runs += self._runs(call, mazes[_FIRST_MAZES:], min(_GLANCE, child.SECONDS))
            fits = [evidence.fit(call._replace(reading=reading), runs) for reading in possible]
            best = min(filter(None, [best, *fits]), key=Fit.weakness, default=None)
            hangs += sum(run.fault.slow for run in runs if run.fault)
            if (best and best.share == 1) or hangs >= _MOST_HANGS:
                break
        # If some call ends well, the crashes of others are our doing.
        return None if best and best.call.reading.kind == "unread" and works else best

    def _runs(self, call: Call, mazes: Sequence[Maze], seconds: float | None) -> list[Trial]:
        runs = [self._runner.run(call.request(maze), maze, seconds) for maze in mazes]
        for run in runs:
            if not self.closest or _promise(run) > _promise(self.closest[1]):
                self.closest = call, run
        return runs

    def _readings(self, function: Function, runs: Sequence[Trial]) -> list[Reading]:
        possible = [Reading("unread")] * any(map(breaks_down, runs))
        for run in runs:
            if not run.fault:
                possible += readings(run.returned, run.printed, self._reverses(function))
        return list(dict.fromkeys(possible))

    def _searches(self, function: Function) -> bool:
        """Only one with a loop, a recursive call or a blank to fill in behind it is ever run."""
        return any(
            isinstance(node, _SIGNS)
            or (isinstance(node, ast.FunctionDef) and node.name in names_in(node))
            for statement in self._outline.needed(function.name)
            if isinstance(statement, ast.FunctionDef | ast.ClassDef)
            for node in ast.walk(statement)
        )

    def _size(self, function: Function) -> tuple[bool, int]:
        return bool(function.parameters), sum(1 for _ in ast.walk(function.node))

    def _serves(self, fit: Fit, other: Fit) -> bool:
        caller = self._outline.functions[other.call.function].node
        return fit is not other and fit.call.function.rpartition(".")[2] in names_in(caller)

    def _reverses(self, function: Function) -> bool:
        """Whether the rest of the file turns a list round, so that the function need not."""
        needed = self._outline.needed(function.name)
        rest = "\n".join(
            ast.unparse(each) for each in self._outline.statements if each not in needed
        )
        return "[::-1]" in rest or "reverse" in rest

    def _as_used(self, fit: Fit) -> Fit:
        """Printing the path is a mistake, unless the file itself has no use for a result."""
        name = fit.call.function.rpartition(".")[2]
        discards = any(
            isinstance(node, ast.Expr)
            and isinstance(node.value, ast.Call)
            and name in names_in(node.value.func)
            for node in ast.walk(self._outline.tree)
        )
        if fit.call.reading.kind != "printed" or discards:
            return fit
        return fit._replace(call=fit.call._replace(reading=Reading()))


def _promise(run: Trial) -> tuple[bool, bool, int]:
    is_stopped = run.fault and (run.fault.name == "unfinished" or run.fault.keeps_from_running)
    return bool(is_stopped), searched(run), progress(run)
