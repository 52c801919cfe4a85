"""Where the bundled mazes, lessons, text and fonts are, in a checkout and in a wheel."""

from importlib import import_module
from pathlib import Path

ASSETS = Path(import_module("mazewalk_assets").__path__[0])


def bundled(folder: str) -> dict[str, Path]:
    """The files in a folder of assets, by name without the extension."""
    return {path.stem: path for path in sorted((ASSETS / folder).iterdir())}
