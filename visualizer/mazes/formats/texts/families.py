"""Recognizing the family of a text by its content."""

import re
from collections.abc import Callable, Iterator

from visualizer.mazes.formats.draft import Draft
from visualizer.mazes.formats.lines import numbered, unquoted
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.texts.hexadecimal import read_hexadecimal
from visualizer.mazes.formats.texts.literal import literal_drafts
from visualizer.mazes.formats.texts.movingai import read_map, read_scenario
from visualizer.mazes.formats.texts.plain import plain_drafts
from visualizer.mazes.formats.texts.pyamaze import read_pyamaze
from visualizer.mazes.formats.texts.saved import read_saved
from visualizer.mazes.formats.texts.thin import thin_drafts
from visualizer.text import InputError


def text_drafts(text: str, hints: Hints, load_map: Callable[[str], str]) -> Iterator[Draft]:
    """Each family that gives no draft has found that the text is not its own."""
    headed = read_map(text, hints) or read_scenario(text, hints, load_map) or read_pyamaze(text)
    if headed:
        yield headed
        return
    if re.match(r"(?s)\s*(<[?!][^>]*>\s*)*<svg", text[:2000]):
        raise InputError("reading.kind.svg")
    lines = unquoted(numbered(_without_long_quotes(text, hints)))
    is_told = hints.wall is not None or hints.legend is not None
    hexadecimal = None if hints.format_1 else read_hexadecimal(lines)
    if whole := hexadecimal or (None if is_told else read_saved(lines)):
        yield whole
        return
    for drafts in (thin_drafts(text, lines, hints), literal_drafts(text, hints)):
        if first := next(drafts, None):
            yield first
            yield from drafts
            return
    yield from plain_drafts(lines, hints)


def _without_long_quotes(text: str, hints: Hints) -> str:
    """The text without the quotes of a Python string, which may share a line with a row."""
    for quotes in ('"""', "'''"):
        if quotes in text:
            # A quote on a line of its own leaves a note behind, not an empty row.
            alone = rf"(?m)^[^=\n]*+=[^\n]*?{quotes}\\?$|^[ \t]*{quotes}[^\w\n]*$"
            text = re.sub(alone, "```", text)
            before = r"[^=\n]*+=" if hints.format_1 else r"[^\n]*?[=(]"
            text = re.sub(rf"(?m)^{before} *+r?{quotes}|{quotes}.*", "", text)
    return text
