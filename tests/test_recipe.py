"""The steps of "Adding an algorithm" in docs/architecture.md, followed on a copy of the project."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from visualizer.cli import COMMANDS

ROOT = Path(__file__).parent.parent
TRAITS = {
    "bfs": "QUEUE, SHORTEST",
    "dfs": "CALLS, A_PATH, DEPTH",
    "dijkstra": "HEAP, CHEAPEST, traits.G, revisits=True",
}
USES = [
    "solve poj3984 -a mine --json",
    "trace poj3984 -a mine -o trace.md",
    *(f"export tie -a mine -o a.{kind}" for kind in ("png", "svg", "pdf", "html")),
    "export tie -a mine -o a.gif --size 320x200",
    "export tie --compare mine,astar -o b.png --code python --lang zh",
    "worksheet -a mine -a astar --seed 1 -o zh.pdf --lang zh",
    "worksheet poj3984 -a mine -o en.pdf",
]
TAKE_NO_ALGORITHM = {"generate", "check", "starter"}
SCRIPT = """
import sys
from tests.headless import Headless
from visualizer.cli import main

for words in sys.argv[1:]:
    assert main(words.split()) == 0, words
window = Headless("poj3984", "-a", "mine")
for key in ("space", "end", "c", "a"):
    assert "Mine" in window.press(key).texts(), key
"""


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_text(text.replace(old, new, 1), "utf-8")


def add_algorithm(copy, nearest):
    solvers = copy / "solvers"
    shutil.copy(solvers / f"{nearest}.py", solvers / "mine.py")
    edit(solvers / "mine.py", f"def {nearest}(", "def mine(")

    line = f'        Algorithm("mine", mine, {TRAITS[nearest]}),\n'
    edit(solvers / "registry.py", "        _mistake(", f"{line}        _mistake(")
    for file in ("registry.py", "__init__.py"):
        edit(
            solvers / file, "from solvers.maze", "from solvers.mine import mine\nfrom solvers.maze"
        )

    for catalog in copy.glob("mazewalk_assets/text/*/algorithms.toml"):
        text = catalog.read_text("utf-8")
        code = re.search(rf'(?ms)^\[{nearest}\].*?^(code = """.*?""")', text)[1]
        entry = f'[mine]\ntab = "Mine"\ntitle = "My search"\nidea = "My own"\n{code}\n'
        catalog.write_text(f"{text}\n{entry}", "utf-8")


def test_every_command_is_tried_or_takes_no_algorithm():
    assert {words.split()[0] for words in USES} | TAKE_NO_ALGORITHM == set(COMMANDS)


@pytest.mark.slow
@pytest.mark.parametrize("nearest", TRAITS)
def test_a_new_algorithm_works_in_every_command_and_the_window(tmp_path, nearest):
    for name in ("solvers", "visualizer", "tests"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copytree(ROOT / "assets", tmp_path / "mazewalk_assets")
    add_algorithm(tmp_path, nearest)
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, *USES],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert done.returncode == 0, done.stderr
    solved = json.loads(done.stdout)
    assert (solved["algorithm"], solved["path"][-1]) == ("mine", [4, 4])
    sheet, key = (page.extract_text() for page in PdfReader(tmp_path / "en.pdf").pages)
    assert "Mine works like this:" in sheet and "for next in neighbors(cell):" in sheet
    assert "Mine path" in key
    slides = " ".join(page.extract_text() for page in PdfReader(tmp_path / "a.pdf").pages)
    assert ("queue" in slides) == (nearest == "bfs")
