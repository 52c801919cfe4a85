"""Adding a scene to a lesson file. It goes after the old text, which stays as it is."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from pathlib import Path

from visualizer.lessons.lesson import MOST_BYTES, parse_lesson, top_table
from visualizer.lessons.table import FORMAT
from visualizer.mazes.formats import load_text
from visualizer.text import InputError
from visualizer.text.failures import writing


def add_scene(path: Path, keys: Mapping[str, object]) -> int:
    """Returns the scene's number. The file is written only if it then opens as a lesson."""
    old = load_text(path, MOST_BYTES) if os.path.lexists(path) else ""
    if old.strip() and top_table(old, path).format() != FORMAT:
        keys = {"format": FORMAT, **keys}  # The scenes that are there keep their own format.
    lines = [] if old.strip() else [f"format = {FORMAT}", f"title = {_value(path.stem)}"]
    lines += [""] * (2 if old and not old.endswith("\n") else 1)
    lines += ["[[scene]]", *(f"{key} = {_value(value)}" for key, value in keys.items()), ""]
    text = old + "\n".join(lines).replace("\n", "\r\n" if "\r\n" in old else "\n")
    data = text.encode(errors="replace")
    if len(data) > MOST_BYTES:
        raise InputError("lesson.add.full", file=path.name)
    count = len(parse_lesson(text, path).scenes)
    with writing(path) as file:
        file.write(data)
    return count


def _value(value: object) -> str:
    """JSON's strings, numbers, booleans and lists are TOML's too. A maze keeps its lines."""
    if isinstance(value, str) and value.endswith("\n"):
        return f"'''\n{value}'''"
    return json.dumps(value, ensure_ascii=False)
