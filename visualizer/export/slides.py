"""A run as a PDF, a page for each step or milestone."""

from collections.abc import Iterator
from typing import BinaryIO

from fpdf import FPDF

from visualizer.export.studio import Studio, sampled
from visualizer.text import InputError

SIZE = (1920, 1080)
MOST_PAGES = 200
_PAGE_WIDTH = 960


def write(studio: Studio, file: BinaryIO) -> Iterator[float]:
    places = studio.places(studio.every or "step")
    if len(places) > MOST_PAGES:
        if studio.every:
            raise InputError("export.too_many_pages", pages=len(places), most=MOST_PAGES)
        places = sampled(studio.places("milestone"), MOST_PAGES)
    width, height = _PAGE_WIDTH, _PAGE_WIDTH * studio.size[1] / studio.size[0]
    pdf = FPDF(unit="pt", format=(width, height))
    pdf.set_title(studio.scene.title.encode(errors="replace").decode())
    for done, place in enumerate(places, 1):
        pdf.add_page()
        pdf.image(studio.shoot_indexed(place), 0, 0, width, height)
        yield done / len(places)
    file.write(pdf.output())
