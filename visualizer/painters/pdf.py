"""The painter for PDF: vector shapes, and text that can be selected."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from fpdf import FPDF

from visualizer.painters import vector
from visualizer.painters.letters import Letters
from visualizer.system.bundled import FONTS
from visualizer.views.geometry import Point, Rect, Size
from visualizer.views.painter import BASELINE, Face, Outline, Painter, Picture
from visualizer.views.theme import Color

# How far a curve's handles stay from the corner that it rounds, as a share of the radius.
_HANDLE = 1 - 0.5523


class Pdf(FPDF):
    def __init__(self, unit: str, paper: str | tuple[float, float], letters: Letters) -> None:
        super().__init__(unit=unit, format=paper)
        self.letters = letters

    def line_of_text(self, text: str, x: float, y: float, points: float, face: Face) -> None:
        """(x, y) is the left end of the baseline. Only the fonts that are used go into the file."""
        for run in self.letters.add(text, face):
            if run.font not in self.fonts:
                self.add_font(run.font, fname=FONTS[run.font])
            self.set_font(run.font, size=points)
            self.text(x, y, run.text)
            x += vector.run_width(run, points) / self.k

    def draw(self, operators: str) -> None:
        """fpdf2's own paths are too slow and too long for thousands of rounded boxes."""
        self._out(operators)


class PdfPainter(Painter):
    """Paints on the current page. `corner` and `pixel`, the side of one, are in the PDF's unit."""

    measure = staticmethod(vector.width)

    def __init__(self, pdf: Pdf, size: Size, corner: tuple[float, float], pixel: float) -> None:
        self._pdf, self.size, self._corner, self._pixel = pdf, size, corner, pixel
        points, left, top = pixel * pdf.k, corner[0] * pdf.k, (pdf.h - corner[1]) * pdf.k
        self._in_pixels = f"{points:.4f} 0 0 {-points:.4f} {left:.2f} {top:.2f} cm"

    def _place(self, x: float, y: float) -> tuple[float, float]:
        return self._corner[0] + x * self._pixel, self._corner[1] + y * self._pixel

    def _draw(self, operators: str) -> None:
        self._pdf.draw(f"q {self._in_pixels} {operators} Q")

    def box(
        self,
        rect: Rect,
        fill: Color | None,
        edge: Color | None = None,
        radius: int = 0,
        line: int = 0,
    ) -> None:
        x, y, w, h, rounding = vector.stroked(rect, radius, line if edge else 0)
        if w <= 0 or h <= 0:
            return
        path = _rounded(w, h, rounding)
        paints = (f"{_rgb(fill)} rg " if fill else "") + (
            f"{_rgb(edge)} RG {line} w " if edge else ""
        )
        how = "B" if fill and edge else "f" if fill else "S"
        # Each box is drawn about its own corner, so that equal ones compress to almost nothing.
        self._draw(f"1 0 0 1 {x:g} {y:g} cm {paints}{path} {how}")

    def line(self, points: Sequence[Point], color: Color, width: int) -> None:
        self._draw(f"{_rgb(color)} RG {width} w 2 J {_through(points)} S")

    def polygon(self, outline: Outline, rect: Rect, color: Color) -> None:
        corners = [(round(x * rect.w, 1), round(y * rect.h, 1)) for x, y in outline]
        self._draw(f"1 0 0 1 {rect.x} {rect.y} cm {_rgb(color)} rg {_through(corners)} f")

    def text(self, text: str, start: Point, size: int, color: Color, face: Face) -> None:
        pdf, (x, y) = self._pdf, self._place(start[0], start[1] + BASELINE * size)
        pdf.set_text_color(*color)
        pdf.line_of_text(text, x, y, size * self._pixel * pdf.k, face)
        pdf.set_text_color(0)

    def image(self, picture: Picture, rect: Rect) -> None:
        # Viewers smooth a small image, which would blur the cells.
        times = max(min(rect.w // picture.size[0], rect.h // picture.size[1]), 1)
        image = vector.as_image(picture)
        image = image.resize((image.width * times, image.height * times), 0)
        self._pdf.image(
            image, *self._place(rect.x, rect.y), rect.w * self._pixel, rect.h * self._pixel
        )

    @contextmanager
    def clip(self, rect: Rect) -> Iterator[None]:
        pdf, place = self._pdf, self._place(rect.x, rect.y)
        # The end of a clip also undoes any change of font, which fpdf2 has to be told.
        with pdf.local_context(), pdf.rect_clip(*place, rect.w * self._pixel, rect.h * self._pixel):
            yield


def _rgb(color: Color) -> str:
    return " ".join(f"{part / 255:.3f}" for part in color)


def _through(points: Sequence[tuple[float, float]]) -> str:
    return " ".join(f"{x:g} {y:g} {'l' if at else 'm'}" for at, (x, y) in enumerate(points))


def _rounded(w: float, h: float, radius: float) -> str:
    if not radius:
        return f"0 0 {w:g} {h:g} re"
    r, near = radius, round(radius * _HANDLE, 1)
    return (
        f"{r:g} 0 m {w - r:g} 0 l {w - near:g} 0 {w:g} {near:g} {w:g} {r:g} c "
        f"{w:g} {h - r:g} l {w:g} {h - near:g} {w - near:g} {h:g} {w - r:g} {h:g} c "
        f"{r:g} {h:g} l {near:g} {h:g} 0 {h - near:g} 0 {h - r:g} c "
        f"0 {r:g} l 0 {near:g} {near:g} 0 {r:g} 0 c h"
    )
