"""How large a maze file may be. Each limit is checked before the memory is spent."""

from visualizer.text import InputError

MAX_BYTES = 256 * 2**20
MAX_CELLS = 4096 * 4096
MAX_PIXELS = 8192 * 8192
MAX_NESTING = 8
MAX_COST = 999_999


def check_cells(rows: int, cols: int) -> None:
    if rows * cols > MAX_CELLS:
        raise InputError("reading.too_many_cells", rows=rows, cols=cols, limit=MAX_CELLS)
