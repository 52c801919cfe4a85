"""What a maze is called on screen and on paper."""

from pathlib import Path

from visualizer.bundled import ASSETS, bundled
from visualizer.text import Message


def locate(source: str | Path) -> Path:
    """The file behind a path or a bundled name. A user's own file comes first."""
    try:
        own = Path(source).is_file()
    except OSError:
        own = False
    return Path(source).absolute() if own else bundled("mazes").get(str(source), Path(source))


def is_bundled(path: Path) -> bool:
    return path.parent == ASSETS / "mazes"


def title_of(path: Path) -> str | Message:
    return Message(f"mazes.{path.stem}.title") if is_bundled(path) else path.name
