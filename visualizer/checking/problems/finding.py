"""Finding the problem that a program was written for, by what it reads and what it prints."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple

from solvers import Maze
from visualizer.checking.exercise import run_request
from visualizer.checking.judge import trial_fault
from visualizer.checking.plain import plain_mazes
from visualizer.checking.problems.problem import Problem, bundled_problems
from visualizer.checking.problems.prompts import Prompts, around_answer
from visualizer.checking.reference import right_path
from visualizer.checking.suite import mixed_mazes
from visualizer.checking.terms import Terms
from visualizer.programs import child
from visualizer.programs.runner import Runner, Trial

_GLANCE = 0.5
"""Seconds for a sample. Given another problem's input, many programs never end."""
_UNREADABLE = ("bad_line", "bad_output", "cut_short")

Intake = Literal["exact", "everything", "other"]
"""How much of a problem's input a program takes. One that takes all there is could be for any."""


class Attempt(NamedTuple):
    """How a program did on one problem."""

    problem: Problem
    """With the program's prompts, if it has any."""
    on_sample: Trial
    on_plain: Sequence[Trial] = ()
    intake: Intake | None = None
    """None until it has been looked at."""

    @property
    def solves_sample(self) -> bool:
        return not trial_fault(self.on_sample)

    @property
    def answers_sample(self) -> bool:
        """Whether it printed an answer in the problem's form, be it right or wrong."""
        return _has_answer(self.on_sample)

    @property
    def share(self) -> float:
        """Of the plain mazes, how many it got right."""
        right = sum(not trial_fault(trial) for trial in self.on_plain)
        return right and right / len(plain_mazes(self.problem.terms))

    @property
    def convinces(self) -> bool:
        """A sample can be solved by luck, and so can many mazes where the answer is often 1."""
        if not self.solves_sample or self.intake == "other":
            return False
        return self.share >= 0.5 or (self.intake == "exact" and bool(self.on_sample.path))

    @property
    def is_plausible(self) -> bool:
        """Whether it could be a faulty program for this problem."""
        if self.solves_sample and (self.on_sample.path or self.share >= 0.5):
            return True
        trials = [self.on_sample, *self.on_plain]
        if self.intake == "exact":
            # It may crash or hang, but must not print only what another problem asks for.
            foreign = [
                trial for trial in trials if _is_unreadable(trial) and not self._ends_well(trial)
            ]
            return self.answers_sample or 2 * len(foreign) < len(trials)
        answers = [trial.printed.strip() for trial in trials if _has_answer(trial)]
        # One number, whatever the maze, would fit half of the problems.
        is_one_number = len(set(answers)) == 1 and answers[0].lstrip("-").isdigit()
        return self.intake == "everything" and 2 * len(answers) >= len(trials) and not is_one_number

    @property
    def closeness(self) -> float:
        """It rises with answers in the right form, paths that join the ends, and right answers."""
        trials = [self.on_sample, *self.on_plain]
        joined = sum({trial.maze.start, trial.maze.goal} <= set(trial.path) for trial in trials)
        in_form = sum(_has_answer(trial) or self._ends_well(trial) for trial in trials)
        return (in_form + joined) / len(trials) + self.share

    def _ends_well(self, trial: Trial) -> bool:
        """Whether its last line is in the problem's form, as it is after lines for debugging."""
        last_line = trial.printed.strip().rpartition("\n")[2]
        return _is_unreadable(trial) and self.problem.output.is_answer(trial.maze, last_line)


def first_attempts(runner: Runner, problems: Iterable[Problem]) -> Iterator[Attempt]:
    """They end early with a perfect one, or if the program cannot run."""
    for problem in problems:
        attempt = on_sample(runner, problem)
        if attempt.solves_sample:
            attempt = _with_plain_mazes(runner, attempt)
        yield attempt
        if attempt.share == 1 or cannot_run(runner, attempt):
            return


def cannot_run(runner: Runner, attempt: Attempt) -> bool:
    fault = attempt.on_sample.fault
    return not runner.loaded or bool(fault and fault.keeps_from_running)


def on_sample(runner: Runner, problem: Problem) -> Attempt:
    trial = runner.trial(problem, problem.sample, _seconds())
    if _is_unreadable(trial) and (prompts := _prompts(runner, problem, trial)):
        problem = problem._replace(prompts=prompts)
        trial = trial._replace(fault=None).read_by(problem)
    return Attempt(problem, trial)


def looked_into(runner: Runner, attempt: Attempt) -> Attempt:
    """With its intake; and with the plain mazes, unless that rules the problem out."""
    attempt = attempt._replace(intake=_intake(runner, attempt.problem))
    if attempt.intake == "other" or attempt.on_plain:
        return attempt
    return _with_plain_mazes(runner, attempt)


def likeliest(attempts: Sequence[Attempt], source: str) -> Attempt:
    """Of attempts that were looked into. The first of equals is taken."""

    def likelihood(attempt: Attempt) -> tuple[bool, bool, int, float, bool]:
        return (
            attempt.is_plausible,
            attempt.intake != "other",
            _symbols_named(source, attempt.problem),
            attempt.closeness,
            attempt.intake == "exact",
        )

    return max(attempts, key=likelihood)


def likeliest_first(name: str, hint: Problem | None = None) -> list[Problem]:
    """A file is often named after its problem's number, and a class works on one problem."""

    def unlikeliness(problem: Problem) -> tuple[bool, bool]:
        number = "".join(filter(str.isdigit, problem.name))
        return not hint or problem.name != hint.name, number not in name

    return sorted(bundled_problems().values(), key=unlikeliness)


def _seconds() -> float:
    return min(_GLANCE, child.SECONDS)


def _with_plain_mazes(runner: Runner, attempt: Attempt) -> Attempt:
    mazes = plain_mazes(attempt.problem.terms)
    return attempt._replace(on_plain=list(runner.trials(attempt.problem, mazes, _seconds())))


def _intake(runner: Runner, problem: Problem) -> Intake:
    """It is given the sample twice, so that wanting too much shows as well as leaving some.

    The blank line between them is for a closing "Press Enter".
    """
    sample = problem.input.text(problem.sample)
    twice = f"{sample}\n{sample}"
    _, *request = run_request(twice, problem.sample)
    consumed = runner.run(("count", *request), problem.sample, _seconds()).consumed
    taken = twice.encode()[:consumed].strip()
    if taken == sample.encode().strip():
        return "exact"
    return "everything" if taken == twice.encode().strip() else "other"


def _prompts(runner: Runner, problem: Problem, trial: Trial) -> Prompts | None:
    def around(run: Trial) -> Prompts | None:
        return around_answer(run.printed, partial(problem.output.is_answer, run.maze))

    if not around(trial) or not (twins := _twins(problem.terms)):
        return None
    first, second = (around(runner.trial(problem, maze, _seconds())) for maze in twins)
    return first if first == second else None


@cache
def _twins(terms: Terms) -> tuple[Maze, Maze] | None:
    """Two mazes with inputs of one length. Their shortest paths differ in length, if any do."""
    alike: dict[tuple[int, int, int], list[Maze]] = {}
    for maze in filter(right_path, mixed_mazes(terms)):
        alike.setdefault((maze.rows, maze.cols, maze.plan.walls.count(1)), []).append(maze)
    pairs = [(first, other) for first, *others in alike.values() for other in others]
    return max(pairs, key=_differ_in_length, default=None)


def _differ_in_length(mazes: tuple[Maze, Maze]) -> bool:
    return len(right_path(mazes[0])) != len(right_path(mazes[1]))


def _has_answer(trial: Trial) -> bool:
    return trial.answer is not None and bool(trial.printed.strip())


def _is_unreadable(trial: Trial) -> bool:
    return trial.fault is not None and trial.fault.name in _UNREADABLE


def _symbols_named(source: str, problem: Problem) -> int:
    """A program usually quotes the symbols of its maze. This only orders the guesses."""

    def quotes(symbol: str) -> bool:
        return f"'{symbol}'" in source or f'"{symbol}"' in source

    given = problem.input
    if given.wall.isdigit():
        return 0 if quotes("#") else 1
    if not (quotes(given.wall) or quotes(given.floor)):
        return 0
    return 1 if not given.start else 2 if quotes(given.start) else 0
