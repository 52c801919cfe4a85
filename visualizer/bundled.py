"""Where the bundled mazes, lessons, text and fonts are, in a checkout and in a wheel."""

from importlib import import_module
from pathlib import Path

ASSETS = Path(import_module("mazewalk_assets").__path__[0])
FONTS = {
    "regular": ASSETS / "fonts" / "Inter-Regular.otf",
    "bold": ASSETS / "fonts" / "Inter-SemiBold.otf",
    "mono": ASSETS / "fonts" / "JetBrainsMono-Regular.ttf",
    "han": ASSETS / "fonts" / "NotoSansSC-Medium.otf",
}


def bundled(folder: str) -> dict[str, Path]:
    """The files in a folder of assets, by name without the extension."""
    return {path.stem: path for path in sorted((ASSETS / folder).iterdir())}
