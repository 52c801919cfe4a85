"""Where the bundled mazes, lessons, text and fonts are, in a checkout and in a wheel."""

import os
from importlib import import_module
from pathlib import Path

ASSETS = Path(import_module("mazewalk_assets").__path__[0])
FONTS = {
    "regular": ASSETS / "fonts" / "Inter-Regular.ttf",
    "bold": ASSETS / "fonts" / "Inter-SemiBold.ttf",
    "mono": ASSETS / "fonts" / "JetBrainsMono-Regular.ttf",
    "han": ASSETS / "fonts" / "NotoSansSC-Medium.ttf",
    "rare_han": ASSETS / "fonts" / "NotoSansSC-Medium-Rare.ttf",
    "math": ASSETS / "fonts" / "NotoSansMath-Regular.ttf",
}


def bundled(folder: str) -> dict[str, Path]:
    """The files in a folder of assets, by name without the extension."""
    return {path.stem: path for path in sorted((ASSETS / folder).iterdir())}


def locate(source: str | os.PathLike[str], folder: str = "mazes") -> Path:
    """The file behind a path, or behind the name of a bundled one if there is no such file."""
    if isinstance(source, str) and not os.path.isfile(source):  # noqa: PTH113 - never raises.
        return bundled(folder).get(source, Path(source))
    return Path(source)


def is_bundled(path: Path) -> bool:
    return path in bundled("mazes").values()
