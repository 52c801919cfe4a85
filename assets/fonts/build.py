"""Cut the bundled fonts from Debian's fonts-inter, fonts-jetbrains-mono and fonts-noto-cjk-extra.

Run it on Debian with those packages installed: `python assets/fonts/build.py`.
"""

from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

SYSTEM = Path("/usr/share/fonts")
# Latin, Greek and Cyrillic; punctuation; arrows; mathematics; shapes; ticks.
WESTERN = [*range(0x20, 0x500), *range(0x1E00, 0x1F00), *range(0x2010, 0x2300)]
WESTERN += [*range(0x2580, 0x2600), 0x2713, 0x2717]


def decodable(encoding: str, leads: range) -> set[int]:
    pairs = (bytes([lead, trail]) for lead in leads for trail in range(0x40, 0xFF))
    return {ord(char) for pair in pairs for char in pair.decode(encoding, "ignore")}


def to_truetype(font: TTFont) -> None:
    """Some PDF readers cannot copy text that is set in PostScript outlines."""
    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        outlines[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 1000, reverse_direction=True))
        glyphs[name] = pen.glyph()
    for table in {"CFF ", "VORG", "vhea", "vmtx"} & set(font.keys()):
        del font[table]
    builder = FontBuilder(font=font)
    builder.isTTF, font.sfntVersion = True, "\0\1\0\0"
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    builder.setupPost(keepGlyphNames=False)


def cut(source: str, name: str, codes: list[int], number: int = -1) -> None:
    font = TTFont(SYSTEM / source, fontNumber=number)
    # No kerning: rounded to whole pixels, it all but closes the space after a comma.
    options = subset.Options(layout_features=[], name_IDs=["*"], notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    if "CFF " in font:
        to_truetype(font)
    font.save(Path(__file__).with_name(name))


if __name__ == "__main__":
    # All of GB 2312, and the common traditional characters of Big5 for people's file names.
    chinese = decodable("gb2312", range(0xA1, 0xF8)) | decodable("big5", range(0xA4, 0xC7))
    cut("opentype/inter/Inter-Regular.otf", "Inter-Regular.ttf", WESTERN)
    cut("opentype/inter/Inter-SemiBold.otf", "Inter-SemiBold.ttf", WESTERN)
    cut("truetype/jetbrains-mono/JetBrainsMono-Regular.ttf", "JetBrainsMono-Regular.ttf", WESTERN)
    cut("opentype/noto/NotoSansCJK-Medium.ttc", "NotoSansSC-Medium.ttf", sorted(chinese), 2)
