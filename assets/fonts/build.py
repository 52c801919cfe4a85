"""Cut the bundled fonts, and list the characters that each has in characters.json.

The sources are Debian's fonts-inter, fonts-jetbrains-mono, fonts-noto-cjk-extra and
fonts-noto-core. With those installed, run `python assets/fonts/build.py`. If they are only
unpacked, add the path of their usr/share/fonts.
"""

import json
import sys
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

HERE = Path(__file__).parent
SYSTEM = Path(sys.argv[1] if sys.argv[1:] else "/usr/share/fonts")
# Latin, Greek and Cyrillic; punctuation; arrows; mathematics; shapes; ticks.
WESTERN = [*range(0x20, 0x500), *range(0x1E00, 0x1F00), *range(0x2010, 0x2300)]
WESTERN += [*range(0x2580, 0x2600), 0x2713, 0x2717]
# Letterlike signs, arrows, operators and brackets; the rarer ones; letters as formulas set them.
MATHEMATICS = [*range(0x2000, 0x2400), *range(0x25A0, 0x2C00), *range(0x1D400, 0x1D800)]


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


def cut(source: str, name: str, codes: list[int], number: int = -1, part: str = "") -> None:
    font = TTFont(SYSTEM / source, fontNumber=number, recalcTimestamp=False)
    # No kerning: rounded to whole pixels, it all but closes the space after a comma.
    options = subset.Options(layout_features=[], name_IDs=["*"], notdef_outline=True)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=codes)
    subsetter.subset(font)
    if "CFF " in font:
        to_truetype(font)
    if part:
        # A PDF reader may take two fonts of one name for the same font.
        for record in font["name"].names:
            if record.nameID in (1, 3, 4, 6, 16):
                record.string = f"{record.toUnicode()}-{part}"
    font.save(HERE / name)


def list_characters() -> None:
    """The window chooses a font for each character, and reading the fonts would slow its start."""
    listed = {}
    for path in sorted(HERE.glob("*.ttf")):
        characters = map(chr, sorted(TTFont(path).getBestCmap()))
        listed[path.name] = "".join(c for c in characters if unicodedata.category(c) != "Cc")
    text = json.dumps(listed, ensure_ascii=False, indent=0)
    (HERE / "characters.json").write_text(f"{text}\n", "utf-8", newline="\n")


if __name__ == "__main__":
    # All of GB 2312, and the common traditional characters of Big5 for people's file names.
    chinese = decodable("gb2312", range(0xA1, 0xF8)) | decodable("big5", range(0xA4, 0xC7))
    # The rest of GBK, with the few that GB 18030 added to it. In a file of their own, they cost
    # nothing until one is drawn.
    rare = decodable("gb18030", range(0x81, 0xFF)) - chinese
    cut("opentype/inter/Inter-Regular.otf", "Inter-Regular.ttf", WESTERN)
    cut("opentype/inter/Inter-SemiBold.otf", "Inter-SemiBold.ttf", WESTERN)
    cut("truetype/jetbrains-mono/JetBrainsMono-Regular.ttf", "JetBrainsMono-Regular.ttf", WESTERN)
    cut("truetype/noto/NotoSansMath-Regular.ttf", "NotoSansMath-Regular.ttf", MATHEMATICS)
    noto = "opentype/noto/NotoSansCJK-Medium.ttc"
    cut(noto, "NotoSansSC-Medium.ttf", sorted(chinese), 2)
    cut(noto, "NotoSansSC-Medium-Rare.ttf", sorted(rare), 2, part="Rare")
    list_characters()
