"""What users stored with commit 0559ab1 opens whole.

The files beside this one were written by that commit's code, each with what it read back. They
are never made again.
"""

import json
import os
import shutil
import zlib
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import pytest

from tests.headless import Headless
from visualizer.lessons import read_lesson
from visualizer.mazes.formats import read_maze
from visualizer.session.settings import SettingsFile
from visualizer.text import use_language

HERE = Path(__file__).parent


def stored(name):
    return [json.loads(line) for line in (HERE / name).read_text("utf-8").splitlines()]


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_saved_mazes(tmp_path, line_end):
    for then in stored("mazes.jsonl"):
        (path := tmp_path / "maze.txt").write_text(text := then.pop("text"), newline=line_end)
        plan, start, goals = read_maze(path).layout
        assert then == {
            "size": [plan.rows, plan.cols],
            "walls": list(plan.walls),
            "costs": plan.costs and list(plan.costs),
            "fences": plan.fences and list(plan.fences),
            "start": start and list(start),
            "goals": sorted(map(list, goals)),
        }, text


def run_of(algorithm, maze):
    """Lessons name steps by number, so each number must be the same event at the same cell."""
    steps = [(str(step.event), step.cell) for step in islice(algorithm.run(maze, None), 2000)]
    return [algorithm.name, len(steps), zlib.crc32(json.dumps(steps).encode())]


@pytest.mark.parametrize("then", stored("lessons.jsonl"), ids=lambda then: then["name"])
def test_lessons(tmp_path, then):
    (path := tmp_path / then["name"]).write_text(then["text"], "utf-8")
    lesson = read_lesson(path)
    for scene, was in zip(lesson.scenes, then["scenes"], strict=True):
        now = scene.content
        for code, caption in was["caption"].items():
            use_language(code)
            assert [str(each.words) for each in now.captions] == [caption]
        for key in "step", "until", "mode", "stride":
            assert getattr(now, key) == was[key]
        maze = lesson.readings[scene.source].maze(now.rules)
        assert [run_of(algorithm, maze) for algorithm in now.algorithms] == was["runs"]
    window = Headless(path)
    for _ in range(2000):
        if window.press("space").session.course.is_over:
            break
    assert window.session.course.is_over


def test_settings():
    home = Path(os.environ["MAZEWALK_HOME"])
    then = json.loads(Path(shutil.copy(HERE / "settings.json", home)).read_bytes())
    (store := SettingsFile(home)).load()
    assert then.items() - asdict(store.settings).items() == {("format", 1)}
    store.settings.count_from = 1
    store.save()
    assert then.items() <= json.loads((home / "settings.json").read_bytes()).items()
