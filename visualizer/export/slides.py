"""A run or lessons as a vector PDF, a page for each step, milestone or screen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, BinaryIO

from visualizer.export.frames import Frames, sampled
from visualizer.painters.letters import Letters
from visualizer.painters.pdf import Pdf, PdfPainter
from visualizer.text import InputError, Joined, Message
from visualizer.views.canvas import Canvas
from visualizer.views.geometry import Size
from visualizer.views.scene import Appearance
from visualizer.views.slide import draw_lesson_slide

if TYPE_CHECKING:
    from visualizer.export.recital import Recital
    from visualizer.session.services import Work

SIZE = (1920, 1080)
MOST_PAGES = 200
_PAGE_WIDTH = 960


class _Deck:
    def __init__(self, title: str, size: Size, letters: Letters) -> None:
        self.size = size
        self.pdf = Pdf("pt", (_PAGE_WIDTH, _PAGE_WIDTH * size[1] / size[0]), letters)
        self.pdf.set_title(title.encode(errors="replace").decode())

    def new_page(self) -> PdfPainter:
        self.pdf.add_page()
        return PdfPainter(self.pdf, self.size, (0, 0), _PAGE_WIDTH / self.size[0])


def write(frames: Frames, file: BinaryIO) -> Iterator[float]:
    places = frames.places(frames.every or "step")
    if len(places) > MOST_PAGES:
        if frames.every:
            raise InputError("export.too_many_pages", pages=len(places), most=MOST_PAGES)
        places = sampled(frames.places("milestone"), MOST_PAGES)
    deck = _Deck(frames.scene.title, frames.size, frames.letters)
    for done, place in enumerate(places, 1):
        frames.paint(deck.new_page(), place)
        yield done / len(places)
    file.write(deck.pdf.output())


def write_lessons(
    recitals: Sequence[Recital], look: Appearance, letters: Letters, file: BinaryIO
) -> Work:
    deck = _Deck(str(recitals[0].lesson.title), look.size or SIZE, letters)
    names, count = [], 0
    for done, recital in enumerate(recitals):
        before = deck.pdf.pages_count
        for is_screen in recital.screens(lambda plan: MOST_PAGES):
            scene = recital.scene() if is_screen else None
            if scene and (page := recital.session.course.page()):
                draw_lesson_slide(Canvas(deck.new_page(), look.theme, look.text_size), scene, page)
            yield (done + recital.share) / len(recitals)
        if recital.is_sampled:
            names.append(recital.lesson.title)
            count += deck.pdf.pages_count - before
    file.write(deck.pdf.output())
    listed = Joined("predict.comma", names)
    return Message("export.sampled", names=listed, count=count) if names else None
