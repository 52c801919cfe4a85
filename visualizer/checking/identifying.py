"""Finding out which exercise a submission was written for."""

import ast
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from visualizer.checking.exercise import Exercise, SolveMaze, Transcript
from visualizer.checking.functions.finding import Finder
from visualizer.checking.functions.literals import has_diagonals
from visualizer.checking.problems.finding import (
    Attempt,
    cannot_run,
    first_attempts,
    likeliest,
    likeliest_first,
    looked_into,
    on_sample,
)
from visualizer.checking.problems.problem import DEFAULT, Problem, bundled_problems
from visualizer.checking.submission import Assignment, Submission
from visualizer.programs.faults import Fault, printable
from visualizer.programs.outline import Outline
from visualizer.programs.runner import Runner
from visualizer.programs.source import source_text
from visualizer.text import InputError, Message

_OUR_NAMES = {"neighbors", "grid", "start", "goal"}


class Identity(NamedTuple):
    """An exercise, or else the fault that says why there is none."""

    exercise: Exercise | None
    fault: Fault | None = None
    notes: Sequence[Message] = ()
    transcript: Transcript | None = None
    """What was tried, if nothing fits."""
    guess: Exercise | None = None
    """The exercise of that try."""
    tried: Sequence[Attempt] = ()
    """How it did on each problem, if that is how it was identified."""
    is_assumed: bool = False
    """Whether the problem only fits best, and the program was not seen to solve it."""


def identify(
    submission: Submission, assignment: Assignment, runner: Runner, hint: Problem | None = None
) -> Identity:
    """`hint` is the problem to try first."""
    if submission.kind == "python" and submission.file and not assignment.problem:
        return _python(submission.file, assignment, runner, hint)
    stated = assignment.problem
    if not stated and (assignment.size or submission.kind == "command"):
        stated = bundled_problems()[DEFAULT]
    if not stated:
        return _by_trying(runner, Path(submission.target[1]), hint)
    attempt = on_sample(runner, stated.of_size(*assignment.size) if assignment.size else stated)
    if assignment.size:
        return Identity(attempt.problem)
    if cannot_run(runner, attempt):
        return Identity(None, attempt.on_sample.fault)
    other = None if attempt.solves_sample else _other_problem(runner, submission.name, stated)
    if not other:
        return Identity(attempt.problem)
    doubt = Fault("other_problem", title=stated.title, other=other.title, name=other.name)
    return Identity(attempt.problem, notes=[doubt]) if assignment.problem else Identity(None, doubt)


def _other_problem(runner: Runner, name: str, stated: Problem) -> Problem | None:
    """The problem that it solves, if that is not the stated one."""
    others = [each for each in likeliest_first(name) if each.name != stated.name]
    return next((each.problem for each in first_attempts(runner, others) if each.share == 1), None)


def _by_trying(runner: Runner, file: Path, hint: Problem | None) -> Identity:
    tried = list(first_attempts(runner, likeliest_first(file.name, hint)))
    if cannot_run(runner, tried[-1]):
        return Identity(None, tried[-1].on_sample.fault)
    if tried[-1].share == 1:
        return Identity(tried[-1].problem, tried=tried)
    tried = [looked_into(runner, attempt) for attempt in tried]
    best = likeliest(tried, source_text(file))
    problem, trial = best.problem, best.on_sample
    if best.is_plausible:
        return Identity(problem, tried=tried, is_assumed=not best.convinces)
    notes = [Message("problems.tried", title=problem.title), *filter(None, [trial.fault])]
    fault = Fault("no_problem", known=", ".join(bundled_problems()))
    return Identity(None, fault, notes, problem.transcript(trial), problem, tried)


def _python(file: Path, assignment: Assignment, runner: Runner, hint: Problem | None) -> Identity:
    try:
        outline = Outline(source_text(file))
    except (InputError, SyntaxError, ValueError, RecursionError):
        # Loading it says what is wrong, and where.
        return Identity(SolveMaze())
    named = assignment.function
    if named in (None, "solve") and _takes_our_maze(outline):
        return Identity(SolveMaze())
    as_script = None
    if outline.reads_input and not named:
        as_script = _by_trying(runner, file, hint)
        is_stopped = as_script.fault and as_script.fault.name == "python2"
        if is_stopped or _is_for_a_judge(as_script):
            return as_script
    as_function = _by_function(outline, assignment, runner)
    if as_function and as_function.exercise:
        return as_function._replace(tried=as_script.tried if as_script else ())
    if named in (None, "solve") and _may_take_our_maze(outline):
        return Identity(SolveMaze())
    return as_script or as_function or Identity(SolveMaze())


def _is_for_a_judge(as_script: Identity) -> bool:
    """Whether the file solves a problem, or takes exactly its input and answers in its form.

    It is then judged whole, since a right function does not make its output right.
    """
    if not as_script.is_assumed:
        return bool(as_script.exercise)
    best = next(each for each in as_script.tried if each.problem == as_script.exercise)
    return best.intake == "exact" and best.answers_sample


def _takes_our_maze(outline: Outline) -> bool:
    """Whether the file plainly has `solve(maze)`, and so needs no trying."""
    if "solve" not in outline.functions:
        return outline.sets("solve")
    attributes = {node.attr for node in ast.walk(outline.tree) if isinstance(node, ast.Attribute)}
    return _may_take_our_maze(outline) and bool(attributes & _OUR_NAMES)


def _may_take_our_maze(outline: Outline) -> bool:
    """A `solve` that indexes its parameter wants rows, and is a function of the student's own."""
    solve = outline.functions.get("solve")
    if not solve or not solve.parameters or any(each.required for each in solve.parameters[1:]):
        return False
    maze, code = re.escape(solve.parameters[0].name), ast.unparse(solve.node)
    as_ours = re.search(rf"\b{maze}\.({'|'.join(_OUR_NAMES)})\b", code)
    return bool(as_ours) or not re.search(rf"\b{maze}\[|\blen\({maze}\)", code)


def _by_function(outline: Outline, assignment: Assignment, runner: Runner) -> Identity | None:
    """None if the file has no function that could be a search."""
    named, functions = assignment.function, list(outline.functions.values())
    if named:
        functions = [each for each in functions if named in (each.name, each.node.name)]
        if not functions:
            return Identity(None, Fault("no_such_function", name=printable(named)))
    finder = Finder(outline, runner)
    fits = finder.fits(functions, assignment.order)
    tried = fits[0].call if fits else finder.closest and finder.closest[0]
    if (
        not (fits and fits[0].share == 1)
        and tried
        and has_diagonals(outline.needed(tried.function))
    ):
        return Identity(None, Fault("diagonal", name=printable(tried.function)))
    if fits:
        others = printable(", ".join(fit.call.function for fit in fits[1:]))
        notes = [Message("functions.others", names=others)] if others else []
        return Identity(fits[0].call, notes=notes)
    if not finder.closest:
        return Identity(None, Fault("no_function")) if functions else None
    call, trial = finder.closest
    if not runner.loaded or (trial.fault and _ends_the_trying(trial.fault)):
        return Identity(None, trial.fault)
    notes = [Message("functions.tried", call=call.written), *filter(None, [trial.fault])]
    fault = Fault("no_function")
    if named:
        fault.key = "check.fault.no_answer"
    return Identity(None, fault, notes, call.transcript(trial), call)


def _ends_the_trying(fault: Fault) -> bool:
    return fault.name == "unfinished" or fault.keeps_from_running
