"""The characters that painters have drawn, and those that they could not."""

from collections import defaultdict

from visualizer.views.painter import Face
from visualizer.views.typeset import Run, runs


class Letters:
    """Every painter sets its text through one of these. The painters of one file share theirs."""

    def __init__(self) -> None:
        self.by_font: defaultdict[str, set[str]] = defaultdict(set)
        self.missing: set[str] = set()
        """The characters that no bundled font has."""

    def add(self, text: str, face: Face) -> tuple[Run, ...]:
        """Note a line that is being drawn, and give its pieces."""
        pieces = runs(text, face)
        for run in pieces:
            self.by_font[run.font].update(run.text)
            self.missing.update(run.missing)
        return pieces
