"""The usual symbols, in upper case. Files may use either case."""

import re
import unicodedata
from collections.abc import Sequence, Set

from visualizer.mazes.formats.lines import shortened
from visualizer.system import fonts
from visualizer.text import Joined, Message, has

BLANK = ""
"""A space in a drawing, or an empty field in a table."""
FILLS = [chr(0xE000 + rank) for rank in range(8)]
"""Stand-ins for the colors of a workbook's filled cells, commonest first."""
WALLS = frozenset([*"#%X*█■◼⬛🧱墙", "WALL", FILLS[0]])
TABLE_WALLS = WALLS | {"W"}
FLOORS = frozenset([*".-O□◻⬜·", "PATH", "FLOOR", "EMPTY", BLANK])
STARTS = frozenset([*"SA🟩🟢起", "START", "起点", "入口"])
GOALS = frozenset([*"GEBFT🟥🔴🏁终", "GOAL", "END", "终点", "出口"])
MARKS = STARTS | GOALS
COST = re.compile(r"(?=.)(S?G?)([1-9][0-9]*)?")
"""A cost, a mark or both in one cell: 5, S5, G5, SG, SG5."""

_WHOLE = re.compile(r"[+-]?[0-9]{1,9}(\.0*)?|[0-9](\.[0-9]{1,20})?E\+?0?[0-9]")


def standard(spelling: str) -> str:
    """One spelling for each symbol: upper case, and whole numbers without decimals."""
    symbol = spelling.strip().upper()
    if len(symbol) > 1:
        symbol = symbol.strip("\"'").strip()
    if _WHOLE.fullmatch(symbol) and float(symbol).is_integer():
        return str(int(float(symbol)))
    return symbol


def named_walls(wall: str, present: Set[str]) -> set[str]:
    """The symbols among `present` that the option names, as in `#X`, `-1` or `10,20`."""
    named: set[str] = set()
    for field in filter(None, wall.split(",")):
        for part in field.split() or " ":
            is_one = standard(part) in present and not re.match("0[0-9]", part)
            named |= {standard(part)} if is_one else set(part.upper())
    return named & present


def is_counting(symbols: Sequence[str]) -> bool:
    """Whether they run 0, 1, 2 or 1, 2, 3 or A, B, C, as headings do."""
    if len(symbols) < 2 or symbols[0] not in ("0", "1", "A"):
        return False
    if symbols[0] == "A":
        return all(symbol[-1:] == chr(ord("A") + at % 26) for at, symbol in enumerate(symbols))
    numbered = enumerate(symbols, int(symbols[0]))
    return all(symbol in (str(number), str(number % 10)) for number, symbol in numbered)


def spoken(symbol: str) -> Message | str:
    """The symbol itself if it can be shown, or else its name in words."""
    if symbol == BLANK:
        return Message("reading.symbol.blank")
    if symbol in FILLS:
        return Message("reading.symbol.fill", number=FILLS.index(symbol) + 1)
    if symbol.isascii() or all(map(_is_in_fonts, symbol)):
        return shortened(symbol)
    if has(f"reading.symbol.{symbol}"):
        return Message(f"reading.symbol.{symbol}")
    names = (unicodedata.name(char, f"U+{ord(char):04X}").lower() for char in symbol[:2])
    return " ".join(names)


def spoken_color(name: str) -> Message | str:
    return name if name.startswith("#") else Message(f"picture.{name}")


def described_walls(names: list[Message | str]) -> Message:
    if not names:
        return Message("reading.walls.none")
    key = "reading.walls.symbol" if len(names) == 1 else "reading.walls.symbols"
    return Message(key, symbol=Joined("reading.and", names))


def _is_in_fonts(char: str) -> bool:
    return any(fonts.has(name, char) for name in ("regular", "han", "rare_han", "math"))
