"""The results of a class, for the terminal and for a spreadsheet."""

import csv
import io
from collections.abc import Sequence

from visualizer.checking.conditions import conditions
from visualizer.checking.replay import replay_command
from visualizer.checking.report import sentence
from visualizer.checking.result import Result
from visualizer.checking.submission import Submission
from visualizer.programs.faults import printable
from visualizer.text import say
from visualizer.text.columns import aligned

_COLUMNS = ["solver", "status", "looks_like", "message"]


def table(results: Sequence[Result]) -> str:
    passed = sum(not result.fault for result in results)
    rows = [_headings(_COLUMNS), *map(_row, results)]
    for row, result in zip(rows[1:], results, strict=True):
        if len(result.submission.files) > 1 or result.submission.not_judged:
            row[-1] = " ".join([row[-1], *files_named(result.submission)])
    if any(result.problem for result in results):
        for row, problem in zip(
            rows, [*_headings(["problem"]), *map(_problem, results)], strict=True
        ):
            row.insert(2, problem)
    lines = aligned(rows)
    return "\n".join([*lines, "", say("check.report.tally", passed=passed, total=len(results))])


def as_csv(results: Sequence[Result]) -> bytes:
    """With a byte order mark, which Excel needs to read UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_ALL)
    headings = _headings([*_COLUMNS, "command", "problem"])
    headings += [say("handins.column.files"), say("handins.column.not_judged")]
    writer.writerow([*headings, say("check.column.only")])
    for result in results:
        command = printable(replay_command(result) or "")
        files = map(_listed, [result.submission.files, result.submission.not_judged])
        only = " ".join(conditions(result))
        writer.writerow(map(_inert, [*_row(result), command, _problem(result), *files, only]))
    return text.getvalue().encode("utf-8-sig")


def files_named(submission: Submission) -> list[str]:
    """A sentence for the files that were judged, and one for those that were not."""
    lists = {"judged": submission.files, "not_judged": submission.not_judged}
    return [say(f"handins.{key}", files=_listed(files)) for key, files in lists.items() if files]


def _listed(files: Sequence[str]) -> str:
    return printable(say("handins.between_files").join(files))


def _headings(columns: list[str]) -> list[str]:
    return [say(f"check.column.{column}") for column in columns]


def _row(result: Result) -> list[str]:
    # The verdict may end in a line of the student's own, so what qualifies it stands before it.
    sentences = [str(note) for note in result.identity.notes] if result.is_held else []
    if result.problem and result.identity.is_assumed:
        sentences.append(say("problems.assumed_briefly", title=result.problem.title))
    sentences.append(sentence(result))
    if result.order and result.mazes and not result.order_judged:
        sentences.append(say("check.order.path_only"))
    status = say(f"check.status.{result.status}")
    like = result.like.name if result.like else ""
    return [printable(result.submission.name), status, like, " ".join(sentences)]


def _problem(result: Result) -> str:
    return result.problem.name if result.problem else ""


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, or a number, into the text."""
    first = text.lstrip()[:1]
    formula = first and first in "=+-@＝＋－＠"
    number = first.isdigit() and not text.endswith(".py")
    return f"'{text}" if formula or number else text
