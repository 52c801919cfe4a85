"""One solver's result, for a person and for a program."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from solvers import Cell, Maze
from visualizer.checking.conditions import conditions
from visualizer.checking.reference import right_path
from visualizer.checking.replay import kept, replay_command
from visualizer.checking.result import Result
from visualizer.checking.terms import has_wall_for_goal
from visualizer.programs.faults import printable
from visualizer.text import Joined, cell_text, say
from visualizer.text.cells import Notation, written_in
from visualizer.text.columns import aligned

_MOST_CELLS = 40
_MOST_LINES, _MOST_CHARACTERS = 60, 4000
_LARGEST_DRAWN = 35
_WIDEST_PAIR = 19
_ARROWS = {(1, 0): "v", (-1, 0): "^", (0, 1): ">", (0, -1): "<"}


def sentence(result: Result) -> str:
    if result.fault:
        with written_in(_notation(result)):
            return str(result.fault)
    if only := conditions(result):
        listed = Joined("check.only.and", only.values())
        return say("check.right.only", mazes=result.mazes, conditions=listed)
    return say("check.right.all", mazes=result.mazes)


def notes(result: Result) -> list[str]:
    """What else there is to say: why it was excused, whether order counted, what it is like."""
    keys = ["excused"] if result.excused and not result.fault else []
    if result.order and result.mazes and not result.order_judged:
        keys.append("order.unseen" if result.problem else "order.unknown")
    elif result.order and not result.fault:
        keys.append(f"order.{result.order}")
    sentences = [say(f"check.{key}") for key in keys]
    if result.like:
        sentences += map(str, [result.like, *result.like.also])
    if result.failure and has_wall_for_goal(result.failure.maze):
        sentences.append(say("check.report.goal_is_wall"))
    if result.problem and result.problem.prompts:
        sentences.append(say("problems.prompts", text=printable(result.problem.prompts.text, 60)))
    if result.passes_as_dfs:
        sentences.append(say("check.like.accepted"))
    return [*sentences, *map(str, result.identity.notes)]


def description(result: Result) -> str | None:
    """How it was asked and read, unless that was as `solve(maze)`."""
    exercise = result.identity.exercise
    if result.problem and result.identity.is_assumed:
        return say("problems.assumed", title=result.problem.title, name=result.problem.name)
    return str(exercise.description) if exercise and exercise.description else None


def report(result: Result, with_command: bool = True) -> str:
    name, status = printable(result.submission.name), say(f"check.status.{result.status}")
    form = "slow" if result.status == "slow" else "headline"
    headline = say(f"check.report.{form}", name=name, status=status, sentence=sentence(result))
    lines = [headline, *filter(None, [description(result)]), *notes(result)]
    with written_in(_notation(result)):
        lines += [*_counterexample(result), *_transcript(result, may_keep=with_command)]
    if with_command and (command := replay_command(result)):
        lines += ["", say("check.report.open"), f"  {printable(command)}"]
    return "\n".join(lines)


def as_json(result: Result) -> dict[str, Any]:
    failure, transcript = result.failure, result.transcript
    return {
        "solver": result.submission.name,
        "files": result.submission.files,
        "not_judged": result.submission.not_judged,
        "passed": not result.fault,
        "status": result.status,
        "fault": result.fault and result.fault.name,
        "message": sentence(result),
        "only": list(conditions(result)),
        "notes": notes(result),
        "problem": result.problem and result.problem.name,
        "assumed": result.identity.is_assumed,
        "checked_as": description(result),
        "looks_like": result.like and result.like.name,
        "order_judged": result.order_judged,
        "mazes": result.mazes,
        "excused": result.excused,
        "counterexample": failure and failure.maze.grid,
        "start": failure and failure.maze.start,
        "goal": failure and failure.maze.goal,
        "path": failure.answer.path if failure and failure.answer else None,
        "right_path": failure and right_path(failure.maze),
        "input": transcript and transcript.given,
        "output": transcript and transcript.got,
        "right_output": transcript and transcript.right,
        "command": replay_command(result),
    }


def _notation(result: Result) -> Notation:
    """Cells are counted as the problem counts them."""
    return Notation(count_from=result.problem.input.count_from if result.problem else 0)


def _transcript(result: Result, may_keep: bool) -> Iterator[str]:
    """Not indented, so that it can be pasted. With `may_keep`, a long text goes to a file."""
    if not (transcript := result.transcript):
        return
    titles = ("input", "output", "right_output") if transcript.right else ("call", "result")
    for title, text in zip(titles, transcript, strict=False):
        if text is not None:
            lines = text.expandtabs().splitlines() or [say("check.report.empty")]
            if may_keep and (len(lines) > _MOST_LINES or len(text) > _MOST_CHARACTERS):
                lines = [say("check.report.kept", path=kept(title, text))]
            yield from ["", say(f"check.report.{title}"), *map(printable, lines)]


def _counterexample(result: Result) -> Iterator[str]:
    if not (failure := result.failure):
        return
    maze = failure.maze
    if result.problem and max(maze.rows, maze.cols) > _LARGEST_DRAWN:
        yield from ["", say("check.report.large", rows=maze.rows, cols=maze.cols)]
        return
    paths = {say("check.report.right"): right_path(maze)}
    if failure.answer and failure.answer.path is not None:
        paths = {say("check.report.theirs"): failure.path, **paths}
    pictures = [[title, *_drawing(maze, path)] for title, path in paths.items()]
    if maze.cols <= _WIDEST_PAIR:
        lines = aligned(list(zip(*pictures, strict=True)), gap=4)
    else:
        lines = [line for picture in pictures for line in ["", *picture]][1:]
    yield from ["", say(f"check.report.{'smallest' if result.smallest else 'unshrunk'}"), ""]
    yield from (f"  {line}".rstrip() for line in [*lines, "", say("check.report.key")])
    if result.problem:
        return
    yield ""
    for title, path in paths.items():
        cells = " ".join(map(cell_text, path[:_MOST_CELLS])) + " ..." * (len(path) > _MOST_CELLS)
        yield say("check.report.path", title=title, cells=cells or say("check.report.no_path"))


def _drawing(maze: Maze, path: list[Cell]) -> list[str]:
    marks = dict.fromkeys(path, "*")
    marks |= {a: _ARROWS.get((b[0] - a[0], b[1] - a[1]), "*") for a, b in pairwise(path)}
    marks |= {maze.goal: "G", maze.start: "S"}

    def symbol(cell: Cell, wall: int) -> str:
        return ("X" if cell in marks else "#") if wall else marks.get(cell, ".")

    return [
        " ".join(symbol((row, col), wall) for col, wall in enumerate(walls))
        for row, walls in enumerate(maze.grid)
    ]
