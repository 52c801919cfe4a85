"""Legends, which say what each symbol or color of a file means: `B=wall,O=floor,S=start`."""

import re
from collections.abc import Collection

from visualizer.mazes.formats.limits import MAX_COST
from visualizer.mazes.formats.lines import shortened
from visualizer.mazes.formats.symbols import BLANK, FILLS, standard
from visualizer.text import InputError

Roles = dict[str, str]
"""The role of each symbol: one of those below, or a number, which is the symbol's cost."""
WALL, FLOOR, START, GOAL = "wall", "floor", "start", "goal"
OWN_COST = "cost"
"""The symbol is a number, and costs that much."""
ENDS = "ends"
"""The symbol's first cell is the start. Its other cells, or else that same one, are goals."""

_ROLE_WORDS = {role: role for role in (WALL, FLOOR, START, GOAL, OWN_COST, ENDS)}
_ROLE_WORDS |= {"墙": WALL, "通路": FLOOR, "起点": START, "终点": GOAL, "代价": OWN_COST}
_NAMES = {BLANK: "space"} | {fill: f"fill{rank}" for rank, fill in enumerate(FILLS, 1)}
_NAMED = {name.upper(): symbol for symbol, name in _NAMES.items()} | {"BLANK": BLANK}
# PowerShell hands an unquoted list to a batch file with spaces for its commas.
_ENTRY = re.compile(r"(?P<symbol>.[^=＝]*?|)[=＝]\s*(?P<role>\w+)(?:\s*[,，;；]|\s+|$)")
# Shells act on some of these even between quotes.
_UNSAFE = "\"$`\\!,;='"


def read_legend(text: str) -> Roles:
    roles: Roles = {}
    rest = text
    while rest.strip() or not roles:
        entry = _ENTRY.match(rest)
        if not entry or re.search(r"\S[,，;；]|[,，;；]\S", entry["symbol"]):
            raise InputError("reading.legend.bad_entry", text=shortened(rest.strip()))
        symbol = _symbol(entry["symbol"])
        role = read_role(entry["role"], symbol)
        if {roles.get(symbol), role} == {START, GOAL}:
            role = ENDS
        elif roles.get(symbol, role) != role:
            raise InputError("reading.legend.twice", symbol=shortened(spelled(symbol)))
        roles[symbol] = role
        rest = rest[entry.end() :]
    return roles


def _symbol(spelling: str) -> str:
    symbol = standard(spelling)
    if code := re.fullmatch(r"U\+([0-9A-F]{4,5})", symbol):
        return standard(chr(int(code[1], 16)))
    return _NAMED.get(symbol, symbol)


def read_role(word: str, symbol: str) -> str:
    role = _ROLE_WORDS.get(word.lower())
    if role == OWN_COST and not is_cost(symbol):
        raise InputError("reading.legend.no_number", symbol=shortened(spelled(symbol)))
    if not (role or is_cost(word)):
        raise InputError("reading.legend.bad_role", text=shortened(word), limit=MAX_COST)
    return role or word


def is_cost(text: str) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,8}", text)) and int(text) <= MAX_COST


def cost_of(symbol: str, role: str) -> int:
    """What entering such a cell costs. An end may have its cost written in, as in S5."""
    if is_cost(role):
        return int(role)
    if role == OWN_COST:
        return int(symbol)
    written = re.fullmatch("(?:S|G|SG)([1-9][0-9]*)", symbol)
    return int(written[1]) if written and role in (START, GOAL, ENDS) else 1


def absent_entries(roles: Roles, present: Collection[str]) -> str:
    """The entries for the wall or an end if none of their symbols is present, or else nothing."""
    if roles and not any(symbol in present for symbol in roles):
        return shortened(legend_text(roles))
    for role in (WALL, START, GOAL, ENDS):
        entries = {symbol: role for symbol in roles if roles[symbol] == role}
        if entries and not any(symbol in present for symbol in entries):
            return shortened(legend_text(entries))
    return ""


def legend_text(roles: Roles) -> str:
    """The text that reads back as these roles. It is safe between a shell's double quotes."""
    return ",".join(f"{spelled(symbol)}={role}" for symbol, role in roles.items())


def spelled(symbol: str) -> str:
    if len(symbol) == 1 and symbol not in _NAMES and symbol in _UNSAFE:
        return f"U+{ord(symbol):04X}"
    return _NAMES.get(symbol, symbol)
