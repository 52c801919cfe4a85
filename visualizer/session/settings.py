"""What the window remembers between runs."""

from __future__ import annotations

import json
from collections.abc import Sized
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from solvers import Plan
from visualizer.playback.cursor import STRIDES, Stride
from visualizer.playback.player import SPEEDS, usual_speed
from visualizer.text import LANGUAGES, InputError, language, use_language
from visualizer.text.cells import CELL_FORMS, FIRST_NUMBERS
from visualizer.text.failures import writing
from visualizer.text.listings import CODE_FORMS
from visualizer.views.scene import Appearance
from visualizer.views.theme import THEMES

FORMAT = 1
_MOST_LESSONS = 12
TEXT_SIZES = (1, 1.15, 1.3, 1.45)
_ALLOWED = {
    "theme": tuple(THEMES),
    "text_size": range(len(TEXT_SIZES)),
    "code": (True, False),
    "code_form": CODE_FORMS,
    "stride": STRIDES,
    "cells": CELL_FORMS,
    "count_from": FIRST_NUMBERS,
    "pace": range(-len(SPEEDS), len(SPEEDS)),
    "language": ("", *LANGUAGES),
    "width": range(1, 20_000),
    "height": range(1, 20_000),
}


@dataclass
class Settings:
    theme: str = "light"
    text_size: int = 0
    motion: bool = True
    code: bool = True
    code_form: str = CODE_FORMS[0]
    stride: Stride = "step"
    cells: str = CELL_FORMS[0]
    count_from: int = FIRST_NUMBERS[0]
    pace: int = 0
    """Notches faster than the usual speed for a maze of this size."""
    language: str = ""
    """Empty follows the system."""
    width: int = 1280
    height: int = 720
    folder: str = ""
    """Where the picker was last."""
    lessons: str = ""
    """The user's own lesson files, one a line, the latest first."""

    @property
    def look(self) -> Appearance:
        return Appearance(
            THEMES[self.theme], text_size=TEXT_SIZES[self.text_size], moves=self.motion
        )

    def speed_for(self, plan: Plan) -> int:
        return SPEEDS[_within(usual_speed(len(plan.walls)) + self.pace, SPEEDS)]

    def change_speed(self, plan: Plan, notches: int) -> None:
        notch = _within(SPEEDS.index(self.speed_for(plan)) + notches, SPEEDS)
        self.pace = notch - usual_speed(len(plan.walls))

    def change_text_size(self, notches: int) -> None:
        self.text_size = _within(self.text_size + notches, TEXT_SIZES)

    def toggle_theme(self) -> None:
        self.theme = next(name for name in THEMES if name != self.theme)

    def toggle_language(self) -> None:
        self.language = next(code for code in LANGUAGES if code != language())
        use_language(self.language)

    def remember_size(self, size: tuple[int, int]) -> None:
        self.width, self.height = size

    def remember_lesson(self, file: Path) -> None:
        files = dict.fromkeys([str(file), *self.lessons.splitlines()])
        self.lessons = "\n".join([*files][:_MOST_LESSONS])

    def remember_folder(self, folder: Path) -> None:
        self.folder = str(folder)


def _within(notch: int, notches: Sized) -> int:
    return min(max(notch, 0), len(notches) - 1)


class SettingsFile:
    """Holds the settings, and writes them only when they have changed."""

    def __init__(self, folder: Path) -> None:
        self.settings, self._writable = Settings(), True
        self._stored = asdict(self.settings)
        self.folder = folder
        self._path = self.folder / "settings.json"

    def load(self) -> None:
        """Keep every value that makes sense, then raise InputError if any did not."""
        # If the folder cannot be made, saving says so.
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        try:
            data = json.loads(self._path.read_bytes())
        except FileNotFoundError:
            return
        except (OSError, ValueError, RecursionError) as error:
            raise InputError("window.settings.damaged", cause=error) from error
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            # A later release may have written it, and must find it whole.
            self._writable = not (isinstance(data, dict) and type(data.get("format")) is int)
            raise InputError("window.settings.damaged", cause="format")
        bad = []
        for name, default in asdict(self.settings).items():
            value = data.get(name, default)
            if type(value) is type(default) and value in _ALLOWED.get(name, (value,)):
                setattr(self.settings, name, value)
            else:
                bad.append(name)
        self._stored = asdict(self.settings)
        if bad:
            raise InputError("window.settings.damaged", cause=", ".join(bad))

    def save(self) -> None:
        values = asdict(self.settings)
        if values == self._stored or not self._writable:
            return
        self._stored = values
        try:
            with writing(self._path) as file:
                file.write(json.dumps({"format": FORMAT} | values, indent=2).encode())
        except InputError as error:
            self._writable = False
            raise InputError("window.settings.unsaved", cause=error) from error
