"""The figures of one side of a comparison, with the one that decides lit."""

from visualizer.text import cost_text, say
from visualizer.views.canvas import SMALLEST_TEXT, Canvas
from visualizer.views.geometry import Rect
from visualizer.views.theme import Color


def _figure_texts(values: dict[str, float]) -> dict[str, tuple[str, str]]:
    return {
        name: (cost_text(value) if name == "cost" else f"{value:,}", say(f"views.figure.{name}"))
        for name, value in values.items()
    }


def _lit_if(canvas: Canvas, place: Rect, decides: bool) -> tuple[Color, Color]:
    """Light the figure that decides. Returns the colors of a value and of its name."""
    theme = canvas.theme
    if decides:
        canvas.box(place, theme.accent, radius=8)
    return (theme.on_accent, theme.on_accent) if decides else (theme.ink, theme.soft)


def draw_figure_column(
    canvas: Canvas, area: Rect, values: dict[str, float], decides: str | None
) -> None:
    """The figures one under another."""
    pitch = min(area.h // len(values), canvas.px(canvas.either(48, 32)))
    area = area.inflate(0, pitch * len(values) - area.h)
    canvas.box(area, canvas.theme.page, radius=8)
    for name, (value, head) in _figure_texts(values).items():
        row = canvas.cut(area, "top", pitch / canvas.scale)
        ink, soft = _lit_if(canvas, row, name == decides)
        row = canvas.inset(row, 6, 0)
        is_roomy = area.w >= canvas.px(220)
        row.w -= canvas.text(value, row, 26 if is_roomy else 19, ink, "bold", "midright").w
        canvas.text(head, row, 19 if is_roomy else SMALLEST_TEXT, soft)


def draw_figure_row(
    canvas: Canvas, area: Rect, values: dict[str, float], decides: str | None
) -> None:
    canvas.box(area, canvas.theme.page, radius=8)
    texts = _figure_texts(values)

    def needs() -> list[float]:
        return [
            max(canvas.width(value, 20, "bold"), canvas.width(head, SMALLEST_TEXT))
            for value, head in texts.values()
        ]

    with canvas.giving_way(lambda: canvas.px(sum(needs()) + 14 * len(texts)) <= area.w):
        spare = (area.w / canvas.scale - sum(needs())) / len(texts)
        for (name, (value, head)), need in zip(texts.items(), needs(), strict=True):
            column = canvas.cut(area, "left", need + spare)
            ink, soft = _lit_if(canvas, column, name == decides)
            upper = canvas.cut(column, "top", column.h / canvas.scale * 0.54)
            canvas.text(value, upper, 20, ink, "bold", "center")
            canvas.text(head, column, SMALLEST_TEXT, soft, anchor="center")
