"""Solver files for students to fill in. Their comments are the window's pseudocode."""

from visualizer.bundled import ASSETS
from visualizer.text import entry, say

NAMES = ("bfs", "dfs")


def file_name(name: str) -> str:
    return f"my_{name}.py"


def starter(name: str) -> str:
    template = (ASSETS / "starters" / f"{name}.txt").read_text(encoding="utf-8")
    pseudocode = entry(f"algorithms.{name}.code").splitlines()
    title = say(f"algorithms.{name}.title")
    return template.format(
        *(line.partition("|")[2].strip() for line in pseudocode),
        about=say("check.starter.about", title=title, file=file_name(name), name=name),
        trace=say("check.starter.trace"),
        recursion=say("check.starter.recursion"),
    )
