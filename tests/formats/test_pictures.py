import struct
import zlib
from io import BytesIO
from random import Random

import networkx as nx
import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw, ImageOps

from solvers import Plan
from tests.formats.sketch import meaning, sketch
from tests.mazes import POJ
from visualizer.mazes.formats import Hints, read_maze
from visualizer.mazes.formats.ends import settle
from visualizer.mazes.formats.pictures import picture_drafts
from visualizer.mazes.formats.pictures.margins import around
from visualizer.mazes.generator import generate
from visualizer.text import InputError

SHEET = "S#..../.#.##./...#.G"
OPEN = "S...#../.##...#/...#.../#.#..#./....#.G"
NO_GRID = "No clean grid was found in this picture."
THIN = generate("perfect", 6, 9, 1, thin=True).plan
SKETCH = "#S#######/#.#.....#/#.#.###.#/#...#...#/###.#.###/#...#...G/#########"
WINDING = "#.#######/#.......#/#.#.#.#.#/#.......#/#.#.#.#.#/#......../#########"


def blocks(rows=SKETCH, scale=1, margin=0, smoothing=Image.Resampling.NEAREST):
    rows = rows.split("/")
    pixels = bytes(0 if cell == "#" else 255 for row in rows for cell in row)
    image = Image.frombytes("L", (len(rows[0]), len(rows)), pixels)
    size = round(image.width * scale), round(image.height * scale)
    return ImageOps.expand(image.resize(size, smoothing), margin, 255)


def lines(plan, pitch, thickness, margin, border=True):
    """Drawn as a turtle would: a stroke a wall, with gaps at top left and bottom right."""
    size = [round(count * pitch) + 2 * margin + 1 for count in (plan.cols, plan.rows)]
    image = Image.new("L", size, 255)

    def stroke(*ends):
        points = [margin + round(end * pitch) for end in ends]
        ImageDraw.Draw(image).line(points, 0, thickness)

    if border:
        stroke(1, 0, plan.cols, 0)
        stroke(0, 0, 0, plan.rows)
        stroke(plan.cols, 0, plan.cols, plan.rows)
        stroke(0, plan.rows, plan.cols - 1, plan.rows)
    for at, fence in enumerate(plan.fences):
        row, col = divmod(at, plan.cols)
        if fence & 1 and col + 1 < plan.cols:
            stroke(col + 1, row, col + 1, row + 1)
        if fence & 2 and row + 1 < plan.rows:
            stroke(col, row + 1, col + 1, row + 1)
    return image


def ruled(rows, pitch, color="#e1e1e1", width=1, wall="black", over_walls=True):
    """Cells in grid lines. A spreadsheet hides the lines around a filled cell."""
    rows = rows.split("/")
    size = [round(count * pitch) + width for count in (len(rows[0]), len(rows))]
    image = Image.new("RGB", size, color)
    for y, row in enumerate(rows):
        for x, cell in enumerate(row):
            left, top, right, bottom = (round(side * pitch) for side in (x, y, x + 1, y + 1))
            spill = width if cell == "#" and not over_walls else 0
            box = left + width - spill, top + width - spill, right + spill, bottom + spill
            image.paste(wall if cell == "#" else "white", box)
    return image


def dotted(image, pitch, dots, margin=0, radius=0.3):
    image = image.convert("RGB")
    for (row, col), color in dots.items():
        middle = margin + (col + 0.5) * pitch, margin + (row + 0.5) * pitch
        ImageDraw.Draw(image).circle(middle, radius * pitch, color)
    return image


def painted(rows, scale, cells):
    image = blocks(rows).convert("RGB")
    for (row, col), color in cells.items():
        image.paste(color, (col, row, col + 1, row + 1))
    size = round(image.width * scale), round(image.height * scale)
    return image.resize(size, Image.Resampling.NEAREST)


def plotted(image):
    """In a frame on a white page, with ticks and their labels."""
    page = ImageOps.expand(ImageOps.expand(image.convert("RGB"), 1, "black"), 40, "white")
    pen = ImageDraw.Draw(page)
    for number, x in enumerate(range(50, image.width + 40, 40)):
        pen.line((x, page.height - 40, x, page.height - 36), "black")
        pen.text((x - 3, page.height - 32), str(number), "black")
    pen.text((60, 15), "A maze", "black")
    return page


def thin_path():
    graph = nx.grid_2d_graph(THIN.rows, THIN.cols)
    for at, fence in enumerate(THIN.fences):
        row, col = cell = divmod(at, THIN.cols)
        sides = {1: (row, col + 1), 2: (row + 1, col)}
        graph.remove_edges_from((cell, sides[bit]) for bit in sides if fence & bit)
    return nx.shortest_path(graph, (0, 0), (5, 8))


def drafts(image, kind="PNG", wall=None, legend=None, **options):
    image.save(file := BytesIO(), kind, **options)
    return list(picture_drafts(file.getvalue(), Hints(wall=wall, legend=legend)))


def read(image, kind="PNG", wall=None, legend=None, **options):
    """The reading of a picture that raises no question."""
    [draft] = drafts(image, kind, wall, legend, **options)
    assert draft.unsure is None
    return settle(draft, Hints())


def offered(image):
    """The sketch of each reading, and what it assumes."""
    return [
        (sketch(settle(draft, Hints())), "; ".join(map(str, draft.assumes)))
        for draft in drafts(image)
    ]


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP"])
@pytest.mark.parametrize("mode", ["1", "L", "P", "RGB", "RGBA"])
def test_formats_and_modes(kind, mode):
    reading = read(blocks().convert(mode), kind)
    assert sketch(reading) == SKETCH
    assert str(reading.read_as).startswith("Picture, 7x9, black is wall")


@pytest.mark.parametrize("margin", [0, 1, 13])
@pytest.mark.parametrize("scale", [1, 2, 2.5, 3, 3.3, 7.4, 20, 33.3])
def test_scaled_blocks(scale, margin):
    assert sketch(read(blocks(scale=scale, margin=margin))) == SKETCH


def test_sixteen_bit_grey():
    levels = np.where(np.asarray(blocks(scale=3)), 60_000, 4_000).astype(np.uint16)
    assert sketch(read(Image.fromarray(levels))) == SKETCH


def test_exif_orientation():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    assert sketch(read(blocks(scale=3).rotate(90, expand=True), exif=exif)) == SKETCH


def test_smoothed_edges():
    smoothed = blocks(scale=10).resize((200, 155), Image.Resampling.BILINEAR)
    assert sketch(read(smoothed)) == SKETCH


def test_oblong_cells():
    assert SKETCH in dict(offered(blocks().resize((9 * 8, 7 * 16), Image.Resampling.NEAREST)))


@pytest.mark.parametrize("scale", [1, 12])
def test_a_blank_edge_with_no_outer_wall_may_be_floor(scale):
    rows = "/".join("".join(".#"[cell] for cell in row) for row in POJ)
    assert sketch(read(blocks(rows, scale))) == f"S{rows[1:-1]}G"
    assert offered(blocks(rows, scale, margin=scale))[:2] == [
        (f"S....../.{rows.replace('/', './.')}./......G", "the blank edge is floor"),
        (f"S{rows[1:-1]}G", "the blank edge is a margin"),
    ]


def test_a_margin_with_no_outer_wall_is_confirmed():
    [draft] = drafts(blocks(OPEN, 10, margin=13))
    assert sketch(settle(draft, Hints())) == OPEN
    assert str(draft.unsure) == "With no outer wall, the blank edge could be a margin or floor."


def test_an_outer_wall_gives_the_size_of_a_cell():
    rows = "#S####/#....#/#....#/#....#/####G#"
    assert sketch(read(blocks(rows, 12))) == rows


def test_a_picture_that_fits_several_grids():
    rows = "S...../....../..##../..##../....../.....G"
    found = [plan for plan, _ in offered(blocks(rows, 10))]
    assert found[:2] == ["S../.#./..G", rows]


@pytest.mark.parametrize(
    ("pitch", "thickness", "margin"),
    [(16, 1, 0), (16, 2, 9), (4, 1, 2), (6, 2, 4), (20, 5, 30), (13.7, 1, 5), (25.5, 3, 5)],
)
@pytest.mark.parametrize("kind", ["perfect", "scatter"])
def test_thin_lines(kind, pitch, thickness, margin):
    plan = generate(kind, 6, 9, 1, thin=True).plan
    reading = read(lines(plan, pitch, thickness, margin))
    assert meaning(reading.plan) == meaning(plan)
    assert (reading.start, reading.goals) == ((0, 0), ((5, 8),))


@pytest.mark.parametrize("thickness", [1, 3])
def test_a_line_shown_only_by_the_ends_of_other_walls(thickness):
    plan = Plan(2, 4, bytes(8), bytes([2, 2, 2, 0, 0, 0, 0, 0]))
    assert drafts(lines(plan, 16, thickness, 5))[0].plan == plan


@pytest.mark.parametrize("extra", [1, 3, 20])
def test_a_border_thicker_than_thin_walls(extra):
    image = Image.fromarray(np.pad(np.asarray(lines(THIN, 12, 1, 0)), extra, "edge"))
    reading = read(image)
    assert meaning(reading.plan) == meaning(THIN)
    assert (reading.start, reading.goals) == ((0, 0), ((5, 8),))


def test_a_border_thicker_than_blocks():
    image = Image.fromarray(np.pad(np.asarray(blocks(scale=10)), 7, "edge"))
    assert sketch(read(image)) == SKETCH


def test_thin_walls_over_a_faint_grid():
    image = ruled("/".join(["." * 9] * 6), 16)
    image.paste("black", mask=ImageOps.invert(lines(THIN, 16, 1, 0)))
    assert meaning(read(image).plan) == meaning(THIN)


@pytest.mark.parametrize("rows", [SHEET, SKETCH])
@pytest.mark.parametrize(
    "style",
    [
        {},
        {"over_walls": False},
        {"color": "black"},
        {"color": "grey", "width": 3},
        {"color": "black", "wall": "#282828", "width": 4},
    ],
)
def test_grid_lines(rows, style):
    assert offered(ruled(rows, 16, **style)) == [(rows, "the lines are the grid")]


def test_a_spreadsheet_with_headings_and_cells_cut_short():
    image = ruled("......../..#...../..#.##../....#.../........", 20)
    for box in (1, 1, image.width, 20), (1, 1, 20, image.height):
        image.paste("#f0f0f0", box)
    ImageDraw.Draw(image).text((28, 5), "A", "black")
    assert sketch(read(image.crop((0, 0, 150, 88)))) == SHEET


@pytest.mark.parametrize(
    "image",
    [
        blocks(OPEN, 30.4),
        ruled(OPEN, 30.4, "#b0b0b0"),
        ImageOps.colorize(blocks(OPEN, 30.4), "#440154", "#fde725"),
    ],
)
def test_a_plot(image):
    assert sketch(read(plotted(image))) == OPEN


def test_grid_lines_through_the_middles_of_cells():
    image = blocks(OPEN, 30)
    for at in range(15, image.width, 30):
        image.paste(176, (at, 0, at + 1, image.height))
        image.paste(176, (0, at, image.width, at + 1))
    assert offered(plotted(image)) == [(OPEN, "")]


@pytest.mark.parametrize("scale", [1, 10])
def test_an_open_room_in_blocks_is_not_thin_lines(scale):
    rows = ["#S#########", *["#.........#"] * 4, "#....######", *["#.........#"] * 4, "#########G#"]
    assert "/".join(rows) in dict(offered(blocks("/".join(rows), scale)))


def test_a_transparent_floor():
    image = Image.new("RGBA", blocks().size, "black")
    image.putalpha(ImageOps.invert(blocks()))
    assert sketch(read(image)) == SKETCH


def test_colored_walls_and_swapping_them():
    image = ImageOps.colorize(blocks(scale=4), "navy", "ivory")
    reading = read(image)
    assert sketch(reading) == SKETCH and "#000080 is wall" in str(reading.read_as)
    assert read(image, wall=[*reading.roles][1]).plan.walls == bytes(
        1 - w for w in reading.plan.walls
    )


ENDS = {(5, 1): "green", (1, 7): "red"}


@pytest.mark.parametrize(
    "image",
    [
        painted(SKETCH, 1, ENDS),
        painted(SKETCH, 7.4, ENDS),
        dotted(blocks(scale=20), 20, ENDS),
        dotted(ruled(SKETCH, 20), 20, ENDS),
        dotted(lines(THIN, 20, 2, 5), 20, ENDS, margin=5),
        dotted(lines(THIN, 80, 6, 5), 80, ENDS, margin=5).reduce(3),
    ],
)
def test_green_is_the_start_and_red_the_goal(image):
    reading = read(image)
    assert (reading.start, reading.goals) == ((5, 1), ((1, 7),))


def test_ends_that_fill_their_cells_up_to_the_thin_walls():
    image = Image.new("RGB", lines(THIN, 20, 1, 0).size, "white")
    image.paste("green", (20, 100, 41, 121))
    image.paste("red", (140, 20, 161, 41))
    image.paste("black", mask=ImageOps.invert(lines(THIN, 20, 1, 0)))
    reading = read(image)
    assert (meaning(reading.plan), reading.start, reading.goals) == (
        meaning(THIN),
        (5, 1),
        ((1, 7),),
    )


def test_other_pairs_of_spots_are_offered_both_ways():
    found = drafts(painted(SKETCH, 5, {(5, 1): "blue", (1, 7): "red"}))
    assert [draft.start.cells + draft.goal.cells for draft in found] == [
        ((1, 7), (5, 1)),
        ((5, 1), (1, 7)),
    ]
    assert all(draft.unsure for draft in found)


@pytest.mark.parametrize("color", ["red", "blue", "#999999"])
def test_a_drawn_path_is_floor(color):
    path = dict.fromkeys([(0, 1), (1, 1), (2, 1), (3, 1), (3, 2), (3, 3)], color)
    assert sketch(read(painted(SKETCH, 9, path))) == SKETCH
    image = lines(THIN, 16, 2, 0).convert("RGB")
    path = [(16 * col + 8, 16 * row + 8) for row, col in thin_path()]
    ImageDraw.Draw(image).line(path, color, 3)
    assert meaning(read(image).plan) == meaning(THIN)


@pytest.mark.parametrize("color", ["orange", "#999999"])
def test_scattered_cells_of_a_third_color_may_be_wall(color):
    image = painted(OPEN, 9, dict.fromkeys([(0, 2), (2, 1), (4, 1)], color))
    assert offered(image) == [
        (OPEN, ""),
        ("S.#.#../.##...#/.#.#.../#.#..#./.#..#.G", "other colors are wall too"),
    ]
    assert sketch(read(image, wall="black")) == OPEN


@pytest.mark.parametrize("image", [blocks(WINDING), blocks(WINDING, 5), blocks(SKETCH, 5, 10)])
def test_light_blocks_on_dark_are_offered(image):
    plan = read(image).plan
    assert plan in [draft.plan for draft in drafts(ImageOps.invert(image))]
    assert read(ImageOps.invert(image), wall="white").plan == plan


def test_thin_light_lines_on_dark_are_the_walls():
    reading = read(ImageOps.invert(lines(THIN, 16, 2, 9)))
    assert (meaning(reading.plan), reading.roles["black"]) == (meaning(THIN), "floor")


def test_lettering_is_never_solved_as_pixels():
    image = lines(THIN, 16, 2, 0).convert("1")
    ImageDraw.Draw(image).text((4, 2), "S", 0)
    assert {str(draft.unsure) for draft in drafts(image)} == {NO_GRID}


def test_a_blurred_picture_is_confirmed():
    image = lines(generate("perfect", 20, 20, 1, thin=True).plan, 16, 2, 0).resize((66, 66))
    assert {str(draft.unsure) for draft in drafts(image)} == {NO_GRID}


def random_rows(random):
    """With no border, and at least three walls."""
    rows, cols, share = random.randint(5, 14), random.randint(5, 14), random.uniform(0.03, 0.35)
    walls = random.sample(range(1, rows * cols - 1), max(3, int(share * rows * cols)))
    cells = "S" + "".join(".#"[at in walls] for at in range(1, rows * cols - 1)) + "G"
    return "/".join(cells[at : at + cols] for at in range(0, rows * cols, cols))


def corners(rows):
    return {(0, 0): "lime", (rows.count("/"), rows.index("/") - 1): "red"}


STYLES = {
    "pixels": lambda rows, scale: blocks(rows, int(scale) // 8),
    "small": lambda rows, scale: blocks(rows, scale / 4),
    "blocks": blocks,
    "smoothed": lambda rows, scale: blocks(rows, scale * 4).reduce(4),
    "margin": lambda rows, scale: blocks(rows, scale, margin=13),
    "light on dark": lambda rows, scale: ImageOps.invert(blocks(rows, scale)),
    "grey lines": ruled,
    "black lines": lambda rows, scale: ruled(rows, scale, "black"),
    "spreadsheet": lambda rows, scale: ruled(rows, scale, over_walls=False),
    "plot": lambda rows, scale: plotted(blocks(rows, 2 * scale)),
    "colored ends": lambda rows, scale: painted(rows, scale, corners(rows)),
    "dots": lambda rows, scale: dotted(blocks(rows, scale), scale, corners(rows)),
}
SCALES = [8, 10, 13.7, 16, 21.3, 25]
TRIES = 24


@pytest.mark.parametrize("style", STYLES)
def test_random_blocks_with_no_border_have_the_right_reading(style):
    random = Random(style)
    for _ in range(TRIES):
        rows, scale = random_rows(random), random.choice(SCALES)
        assert rows in dict(offered(STYLES[style](rows, scale))), scale


@pytest.mark.parametrize("border", [False, True])
def test_random_thin_walls_have_the_right_reading(border):
    random = Random(1)
    for seed in range(TRIES):
        kind, size = random.choice(["perfect", "loops"]), random.choices(range(3, 12), k=2)
        plan = generate(kind, *size, seed, thin=True).plan
        image = lines(plan, random.choice(SCALES), random.choice([1, 2, 3]), 0, border)
        assert meaning(plan) in [meaning(draft.plan) for draft in drafts(image)], seed


@pytest.mark.parametrize(
    ("wall", "cause"), [("blue", "names no color in this picture"), ("#", "is not a color")]
)
def test_a_wall_that_names_nothing(wall, cause):
    with pytest.raises(InputError, match=cause):
        read(blocks(), wall=wall)


def test_animations_and_blank_pictures_are_refused():
    with pytest.raises(InputError, match="animation"):
        read(blocks(), "GIF", save_all=True, append_images=[ImageOps.flip(blocks())])
    with pytest.raises(InputError, match="only one color"):
        read(Image.new("L", (9, 9)))


@pytest.mark.parametrize("side", [8000, 11000, 100_000])
def test_a_huge_picture_is_refused_from_its_header(side):
    blocks().save(file := BytesIO(), "PNG")
    data = file.getvalue()
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    forged = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    with pytest.raises(InputError, match="50,000,000 pixels"):
        next(picture_drafts(forged, Hints()))


@pytest.mark.parametrize("green", [(0, 171, 28), (0, 200, 0)])
def test_cs50_starts_at_red(tmp_path, green):
    rows = ["#####B#", "##### #", "####  #", "#### ##", "     ##", "A######"]
    colors = {"#": (40, 40, 40), " ": (237, 240, 252), "A": (255, 0, 0), "B": green}
    image = Image.new("RGB", (350, 300))
    for row, line in enumerate(rows):
        for col, symbol in enumerate(line):
            image.paste(colors[symbol], (col * 50 + 2, row * 50 + 2, col * 50 + 49, row * 50 + 49))
    image.save(path := tmp_path / "maze.png")
    reading = read_maze(path, Hints(reading=1))
    assert (reading.plan.rows, reading.plan.cols, reading.start) == (6, 7, (5, 0))


def test_cs50s_ground_with_another_green_is_offered_from_red_first():
    image = ImageOps.colorize(blocks(OPEN), "#282828", "#edf0fc")
    image.putpixel((0, 0), (255, 0, 0))
    image.putpixel((6, 4), (0, 255, 0))
    image = image.resize((140, 100), Image.Resampling.NEAREST)
    assert [rows for rows, _ in offered(image)] == [OPEN, OPEN.translate(str.maketrans("SG", "GS"))]


def test_a_screenshot_of_a_table_with_grey_cells_and_a_margin():
    image = ImageOps.expand(ruled(SKETCH, 24, "#cccccc", wall="#808080"), 17, "white")
    assert offered(image)[0][0] == SKETCH


def test_a_frame_is_cropped_with_plain_integers():
    """Pillow 13.1 takes no numpy integers."""
    ys, xs = around(np.pad(np.ones((2, 3), bool), 1))
    assert [(type(end), end) for end in (ys.start, ys.stop, xs.start, xs.stop)] == [
        (int, end) for end in (1, 3, 1, 4)
    ]
