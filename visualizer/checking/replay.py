"""The command that opens a failure in the window, and the files that it needs."""

import hashlib
import os
import re
import shlex
import shutil
import tempfile
from pathlib import Path

from visualizer.checking.functions.call import Call
from visualizer.checking.problems.problem import bundled_problems
from visualizer.checking.result import Result
from visualizer.text import InputError
from visualizer.text.failures import writing


def replay_command(result: Result) -> str | None:
    """None if there is no maze to show, or if one run on it would not fail."""
    if not result.failure or result.earlier:
        return None
    from visualizer.mazes.formats import to_text

    maze, submission, exercise = result.failure.maze, result.submission, result.identity.exercise
    words = [*_mazewalk(), kept("maze", to_text(maze.plan, maze.start, maze.goals))]
    if submission.file and not submission.is_temporary:
        words += ["--solver", submission.file.as_posix()]
        if result.problem:
            is_bundled = result.problem.name in bundled_problems()
            name = result.problem.name
            words += ["--problem", name if is_bundled else Path(name).absolute().as_posix()]
        elif isinstance(exercise, Call):
            words += ["--function", exercise.function]
        return " ".join(map(quoted, words))
    if result.failure.answer and result.failure.answer.path:
        words += ["--path", kept("path", "".join(f"{cell}\n" for cell in result.failure.path))]
    return " ".join(map(quoted, [*words, "-a", result.order or "bfs"]))


def own_command(result: Result) -> str | None:
    """The check that a student can run beside their own file. It names no folder."""
    file, exercise = result.submission.file, result.identity.exercise
    if not (result.failure and file):
        return None
    words = ["mazewalk", "check", file.name]
    if result.problem:
        words += ["--problem", Path(result.problem.name).name]
    elif isinstance(exercise, Call):
        words += ["--function", exercise.function]
    if result.order:
        words += ["--as", result.order]
    return " ".join(map(quoted, words))


def _mazewalk() -> list[str]:
    """How this user starts mazewalk."""
    script = os.environ.get("MAZEWALK_SCRIPT")
    python = next(
        filter(shutil.which, ("py",) * (os.name == "nt") + ("python", "python3")), "python"
    )
    return [python, script] if script else ["mazewalk"]


def quoted(word: str) -> str:
    """The word as both bash and PowerShell read it, unless it has both ' and one of $`"!."""
    if re.fullmatch(r"[\w./:-]+", word):
        return word
    return shlex.quote(word) if re.search(r'[$`"!\\“”„]', word) else f'"{word}"'


def kept(kind: str, text: str) -> str:
    """Write `text` to the cache. It is named after its content, so it replaces only itself."""
    from platformdirs import user_cache_path

    data = text.encode()
    name = f"{kind}-{hashlib.sha256(data).hexdigest()[:10]}.txt"
    home = os.environ.get("MAZEWALK_HOME") or user_cache_path("mazewalk", appauthor=False)
    file = Path(home, "counterexamples", name).absolute()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        with writing(file) as output:
            output.write(data)
    except (OSError, InputError):
        file = Path(tempfile.mkdtemp(prefix="mazewalk-"), name)
        file.write_bytes(data)
    return file.as_posix()
