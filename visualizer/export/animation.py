"""A run as a GIF that moves as the window does, and pauses on the path."""

from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import BinaryIO, NamedTuple, cast

from PIL import Image

from visualizer.export.frames import Frames, Place, sampled
from visualizer.export.picture import as_image
from visualizer.playback.motion import PATH_SECONDS, Motion, lights_path, stride_seconds
from visualizer.system.background import Task
from visualizer.views.theme import Color, Theme, mix

SIZE = (960, 540)
MOST_STEPS, MOST_FRAMES = 150, 450
# Frames are held in memory, a byte a pixel, so a larger picture gets fewer of them.
_MOST_PIXELS = MOST_FRAMES * SIZE[0] * SIZE[1]
_MOVING_MS, _LONGEST_STEP_MS, _PAUSE_MS, _RUN_MS = 50, 600, 3000, 24_000
_READING_MS = 1000


class _Shot(NamedTuple):
    place: Place
    motion: Motion | None
    milliseconds: int


def write(frames: Frames, file: BinaryIO) -> Iterator[float]:
    shots = _shots(frames)
    # In the theme's own palette, the file is small and no color flickers.
    images, palette = deque[Image.Image](), Image.new("P", (1, 1))
    palette.putpalette([part for color in _colors(frames.look.theme) for part in color])
    for place, motion, _ in shots:
        image = as_image(frames, place, motion)
        images.append(image.quantize(palette=palette, dither=Image.Dither.NONE))
        yield 0.7 * len(images) / len(shots)
    # Pillow keeps a copy of each frame, so ours are let go as it takes them.
    first, others = images.popleft(), (images.popleft() for _ in range(len(images)))
    durations = [shot.milliseconds for shot in shots]
    options = {"append_images": others, "duration": durations, "loop": 0}
    # Pillow encodes in one call. A thread keeps the window alive meanwhile.
    saving = Task(lambda: first.save(file, "GIF", save_all=True, **options))
    while not saving.wait(0.01):
        yield 0.85
    saving.result()


def _shots(frames: Frames) -> list[_Shot]:
    """Each place at rest, after as much of the motion to it as there are frames and time for."""
    most = min(max(_MOST_PIXELS // (frames.size[0] * frames.size[1]), 2), MOST_FRAMES)
    for_path = min(round(PATH_SECONDS * 1000 / _MOVING_MS), most // 4)
    places = sampled(frames.places(frames.every or "step"), min(MOST_STEPS, most - for_path))
    cursor, spare = frames.cursor, (most - for_path) // len(places) - 1
    pace = min(_RUN_MS // len(places), _LONGEST_STEP_MS) // 10 * 10
    shots = [_Shot(places[0], None, pace)]
    for before, place in pairwise(places):
        frames.go(place)
        seconds = stride_seconds(cursor, before.stop)
        count = min(round(seconds * 1000 / _MOVING_MS), spare)
        count += for_path if lights_path(cursor, before.stop) else 0
        count = count if frames.look.moves else 0
        motion = Motion(before.stop, 0, min(seconds, (spare + 1) * _MOVING_MS / 1000))
        phases = [at / (count + 1) for at in range(1, count + 1)]
        shots += [_Shot(place, motion._replace(phase=phase), _MOVING_MS) for phase in phases]
        rest = max(pace - count * _MOVING_MS, pace // 20 * 10)
        if place.stride == "milestone":  # Its sentence comes only when the motion is over.
            rest = min(_RUN_MS // len(places), _READING_MS) // 10 * 10
        shots.append(_Shot(place, None, rest))
    return [*shots[:-1], shots[-1]._replace(milliseconds=_PAUSE_MS)]


def _colors(theme: Theme) -> list[Color]:
    """Every flat color, then the blends at the edges of text and shapes. One index stays free."""
    cells = [theme.dead, theme.waiting, *theme.bands, *theme.far_bands, *theme.terrain]
    flat = [*cast("tuple[Color, ...]", theme[:-3]), *cells]
    blends = [(theme.ink, back, 4) for back in (theme.lit, *cells)]
    blends += [(ink, theme.card, 8) for ink in (theme.ink, theme.soft)]
    blends += [(ink, theme.card, 4) for ink in (theme.path, theme.accent, theme.bad, theme.rope)]
    blends += [(theme.wall, back, 6) for back in (theme.card, *cells, theme.path)]
    blends += [
        (theme.rope, theme.waiting, 4),
        (theme.on_waiting, theme.waiting, 4),
        (theme.bad, theme.bad_lit, 4),
    ]
    blends += [(theme.path, back, 3) for back in theme.bands]
    mixed = [mix(a, b, at / parts) for a, b, parts in blends for at in range(1, parts)]
    return list(dict.fromkeys([*flat, *mixed]))[:255]
