"""Colors. No state is told by hue alone: each also has its own shape or lightness."""

from typing import NamedTuple

Color = tuple[int, int, int]
SHADES = LAYER = 5
"""A theme's bands are this many shades from near to far, and then the layer being taken."""


def _rgb(code: int) -> Color:
    return code >> 16, code >> 8 & 255, code & 255


def mix(a: Color, b: Color, share: float) -> Color:
    red, green, blue = (round(x + (y - x) * share) for x, y in zip(a, b, strict=True))
    return red, green, blue


class Theme(NamedTuple):
    page: Color
    card: Color
    well: Color
    line: Color
    ink: Color
    soft: Color
    accent: Color
    on_accent: Color
    wall: Color
    waiting: Color
    on_waiting: Color
    glow: Color
    """The frontier in cells too small for a shape, where it must differ in lightness."""
    rope: Color
    dead: Color
    path: Color
    on_path: Color
    lit: Color
    bad: Color
    bad_lit: Color
    good: Color
    bands: tuple[Color, ...]
    far_bands: tuple[Color, ...]
    terrain: tuple[Color, ...]


def _bands(near: int, layer: int) -> tuple[Color, ...]:
    shares = [0.7 * at / (SHADES - 1) for at in range(SHADES)]
    return tuple(mix(_rgb(near), _rgb(layer), share) for share in (*shares, 1))


def _theme(*shades: tuple[int, ...], **colors: int) -> Theme:
    bands, far_bands, terrain = _bands(*shades[0]), _bands(*shades[1]), tuple(map(_rgb, shades[2]))
    plain = {name: _rgb(code) for name, code in colors.items()}
    return Theme(bands=bands, far_bands=far_bands, terrain=terrain, **plain)


LIGHT = _theme(
    (0xD6E8FB, 0x4F97E3),
    (0xD5F0DC, 0x4DB077),
    (0xEFE3CC, 0xDCC6A0, 0xC4A577),
    page=0xF3F4F6,
    card=0xFFFFFF,
    well=0xE2E5EB,
    line=0xC9CED8,
    ink=0x141C2B,
    soft=0x49546A,
    accent=0x0B5FB0,
    on_accent=0xFFFFFF,
    wall=0x273245,
    glow=0xE07B00,
    waiting=0xFFC145,
    on_waiting=0x141C2B,
    rope=0x824D00,
    dead=0xD3D7DF,
    path=0xB3135C,
    on_path=0xFFFFFF,
    lit=0xFFEDC2,
    bad=0xA81B1B,
    bad_lit=0xFDE3E1,
    good=0x14662F,
)
DARK = _theme(
    (0x1B3354, 0x2D6FBF),
    (0x174433, 0x217A55),
    (0x3A3323, 0x54462A, 0x705B31),
    page=0x0D1219,
    card=0x171E2A,
    well=0x283244,
    line=0x3E4A60,
    ink=0xF5F7FA,
    soft=0xB9C3D4,
    accent=0x7DB8F7,
    on_accent=0x0D1219,
    wall=0x8F9AAD,
    glow=0xFFD27A,
    waiting=0xFFC145,
    on_waiting=0x141C2B,
    rope=0x824D00,
    dead=0x3B4558,
    path=0xFF8FC0,
    on_path=0x141C2B,
    lit=0x4A3A14,
    bad=0xFFA8A0,
    bad_lit=0x4A1D1D,
    good=0x8FE0A8,
)
PRINT = LIGHT._replace(
    ink=_rgb(0x000000),
    soft=_rgb(0x000000),
    accent=_rgb(0x000000),
    wall=_rgb(0x2D2D2D),
    line=_rgb(0x969696),
    well=_rgb(0xC8C8C8),
    path=_rgb(0xAFAFAF),
    terrain=(_rgb(0xEEEEEE), _rgb(0xDDDDDD), _rgb(0xC8C8C8)),
)
"""Black and white, for worksheets."""
THEMES = {"light": LIGHT, "dark": DARK}


def shade(distance: float, farthest: float) -> int:
    """Which band a done cell gets."""
    return min(int(distance * SHADES / (farthest or 1)), SHADES - 1)


def terrain_level(cost: int) -> int:
    """Which terrain shade a cost above 1 gets."""
    return (cost > 2) + (cost > 5)
