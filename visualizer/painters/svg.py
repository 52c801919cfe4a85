"""The painter for SVG, with real text. The file carries the letters that it uses."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape
from io import BytesIO

from visualizer.painters import vector
from visualizer.painters.letters import Letters
from visualizer.system.bundled import FONTS
from visualizer.views.geometry import Point, Rect, Size
from visualizer.views.painter import BASELINE, Face, Outline, Painter, Picture
from visualizer.views.theme import Color
from visualizer.views.typeset import BOX, Run

# For editors that ignore the fonts in the file. Arial is no wider than Inter, so text still fits.
_FAMILIES = {
    "regular": "Inter, Arial, sans-serif",
    "bold": "Inter, Arial, sans-serif",
    "mono": "'JetBrains Mono', monospace",
    "han": "'Noto Sans SC', sans-serif",
    "rare_han": "'Noto Sans SC Rare', 'Noto Sans SC', sans-serif",
    "math": "'Noto Sans Math', sans-serif",
}
_WEIGHTS = {"bold": 600}
# Widths were measured letter by letter, and `--` or `->` in code is two letters.
_TEXT_STYLE = "text{font-kerning:none;font-variant-ligatures:none;white-space:pre}"


def font_style(letters: Letters) -> str:
    """CSS that holds the fonts, cut down to these letters."""
    return _TEXT_STYLE + "".join(_font_face(*font) for font in letters.by_font.items())


class SvgPainter(Painter):
    measure = staticmethod(vector.width)

    def __init__(self, size: Size, letters: Letters | None = None) -> None:
        self.size, self.letters = size, letters or Letters()
        self.parts: list[str] = []
        """The markup of each call."""

    def box(
        self,
        rect: Rect,
        fill: Color | None,
        edge: Color | None = None,
        radius: int = 0,
        line: int = 0,
    ) -> None:
        x, y, w, h, rounding = vector.stroked(rect, radius, line if edge else 0)
        if w > 0 and h > 0:
            stroke = f' stroke="{hex_color(edge)}" stroke-width="{line}"' if edge else ""
            self.parts.append(
                f'<rect x="{x:g}" y="{y:g}" width="{w:g}" height="{h:g}" rx="{rounding:g}"'
                f' fill="{hex_color(fill)}"{stroke}/>'
            )

    def line(self, points: Sequence[Point], color: Color, width: int) -> None:
        listed = " ".join(f"{x},{y}" for x, y in points)
        self.parts.append(
            f'<polyline points="{listed}" fill="none" stroke="{hex_color(color)}"'
            f' stroke-width="{width}" stroke-linecap="square"/>'
        )

    def polygon(self, outline: Outline, rect: Rect, color: Color) -> None:
        corners = (f"{rect.x + x * rect.w:.1f},{rect.y + y * rect.h:.1f}" for x, y in outline)
        self.parts.append(f'<polygon points="{" ".join(corners)}" fill="{hex_color(color)}"/>')

    def text(self, text: str, start: Point, size: int, color: Color, face: Face) -> None:
        if not text.strip():
            return
        spans = "".join(map(_span, self.letters.add(text, face)))
        place = f'x="{start[0]}" y="{start[1] + BASELINE * size:g}"'
        self.parts.append(
            f'<text {place} font-size="{size}" fill="{hex_color(color)}">{spans}</text>'
        )

    def image(self, picture: Picture, rect: Rect) -> None:
        vector.as_image(picture).save(file := BytesIO(), "PNG")
        self.parts.append(
            f'<image href="{_address("image/png", file)}" {_place(rect)}'
            ' preserveAspectRatio="none" style="image-rendering:pixelated"/>'
        )

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        # Named for its place, so that markup can be reused in another picture.
        name = "clip" + "_".join(map(str, rect))
        self.parts.append(
            f'<clipPath id="{name}"><rect {_place(rect)}/></clipPath><g clip-path="url(#{name})">'
        )
        try:
            yield
        finally:
            self.parts.append("</g>")

    def finish(self) -> bytes:
        width, height = self.size
        return (
            '<svg xmlns="http://www.w3.org/2000/svg" xml:space="preserve"'
            f' width="{width}" height="{height}" viewBox="0 0 {width} {height}">'
            f"<style>{font_style(self.letters)}</style>{''.join(self.parts)}</svg>"
        ).encode()


def hex_color(color: Color | None) -> str:
    return "#{:02x}{:02x}{:02x}".format(*color) if color else "none"


def _span(run: Run) -> str:
    """A character that our fonts lack stays text, since the viewer may have a font for it."""
    text = "".join(char if char.isprintable() else BOX for char in run.missing) or run.text
    font = f'font-family="{_FAMILIES[run.font]}" font-weight="{_WEIGHTS.get(run.font, 400)}"'
    return f"<tspan {font}>{escape(text, quote=False)}</tspan>"


def _place(rect: Rect) -> str:
    return f'x="{rect.x}" y="{rect.y}" width="{rect.w}" height="{rect.h}"'


def _address(kind: str, file: BytesIO) -> str:
    return f"data:{kind};base64,{b64encode(file.getvalue()).decode()}"


def _font_face(name: str, letters: set[str]) -> str:
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    with TTFont(FONTS[name], recalcTimestamp=False) as font:
        subsetter = Subsetter(Options(layout_features=[], hinting=False))
        subsetter.populate(text="".join(letters))
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(file := BytesIO())
    family, weight = _FAMILIES[name].partition(",")[0], _WEIGHTS.get(name, 400)
    source = _address("font/woff", file)
    return f"@font-face{{font-family:{family};font-weight:{weight};src:url({source})}}"
