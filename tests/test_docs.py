import re
import shlex
from pathlib import Path

import pytest

from solvers import ALGORITHMS
from tests.window.rig import Rig
from visualizer.checking.problems.problem import find_problem
from visualizer.cli import COMMANDS, main
from visualizer.system.bundled import bundled

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.sampled
@pytest.mark.parametrize(
    "page", ["README.md", "docs/commands.md", "docs/window.md", "docs/pages.md"]
)
def test_the_commands_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = [shlex.split(line, comments=True) for line in "".join(blocks(page, "sh")).splitlines()]
    commands = [words[1:] for words in lines if words[0] == "mazewalk"]
    assert commands
    for words in commands:
        if words and words[0] in COMMANDS:
            # A starter file is not yet a right solver.
            assert main(words) == (words[0] == "check")
        else:
            assert Rig(*words).press("end").snapshot.path


def test_the_python_example_runs(capsys):
    exec(blocks("docs/commands.md", "python")[0], {})
    assert "[(0, 0), (1, 0), (1, 1)]" in capsys.readouterr().out


def test_the_lesson_example_opens(tmp_path):
    (path := tmp_path / "a.toml").write_text(blocks("docs/lessons.md", "toml")[0], "utf-8")
    assert "A queue is first in, first out." in Rig(path).press(*["space"] * 7).texts()


def test_the_problem_example_opens(tmp_path):
    (path := tmp_path / "a.toml").write_text(blocks("docs/problems.md", "toml")[0], "utf-8")
    problem = find_problem(str(path))
    assert problem.output.right(problem.sample) == "4 DRRU\n"


def test_every_algorithm_and_maze_is_named():
    for page, names in (
        ("algorithms", ALGORITHMS),
        ("commands", bundled("mazes")),
        ("problems", bundled("problems")),
    ):
        text = (ROOT / "docs" / f"{page}.md").read_text("utf-8")
        assert [name for name in names if f"`{name}`" not in text] == []


def test_links_lead_somewhere():
    links = [
        (page, link)
        for page in PAGES
        for link in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text("utf-8"))
    ]
    assert links and [link for page, link in links if not (page.parent / link).exists()] == []
