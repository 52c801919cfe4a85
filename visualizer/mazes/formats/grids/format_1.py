"""The readings of a grid's symbols, in the order by which lessons of format 1 number them.

Stored lessons depend on this order, so it never changes. It is never listed for a user, and
nothing but such a lesson reaches it.
"""

from collections.abc import Iterable, Iterator, Set
from itertools import product

from visualizer.mazes.formats.answers import has_path
from visualizer.mazes.formats.draft import Draft, Mark
from visualizer.mazes.formats.ends import has_open_corners, open_border
from visualizer.mazes.formats.grids.grid import Grid
from visualizer.mazes.formats.grids.interpretation import apply, given_walls
from visualizer.mazes.formats.grids.notes import may_swap_zero_and_one, placings
from visualizer.mazes.formats.grids.usual import PACMAN, Family, families
from visualizer.mazes.formats.inversion import looks_inverted
from visualizer.mazes.formats.legend import ENDS, FLOOR, GOAL, OWN_COST, START, WALL
from visualizer.mazes.formats.lines import Line
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.symbols import BLANK, COST, MARKS, named_walls
from visualizer.text import InputError, Message

_MOST_TRIED, _MOST_UNKNOWN = 3, 6
# In a maze up to this size, guesses that give a path come first.
_MOST_RANKED_CELLS = 10_000


def symbol_drafts(grid: Grid, notes: list[Line], hints: Hints) -> Iterator[Draft]:
    for family in families(grid, hints.wall):
        if family.name == "matrix" and hints.wall is None:
            yield from _zero_or_one(family, grid, notes, hints)
            continue
        named = None if hints.wall is None else given_walls(hints.wall, grid, family.walls)
        no_goal = Message("reading.ask.no_goal") if family is PACMAN else None
        for draft in _drafts(family, grid, named):
            yield draft._replace(doubt=draft.doubt or no_goal)


def thin_wall_drafts(family: Family, grid: Grid, hints: Hints) -> Iterable[Draft]:
    named = None if hints.wall is None else family.walls | named_walls(hints.wall, grid.symbols)
    return _drafts(family, grid, named)


def _zero_or_one(family: Family, grid: Grid, notes: list[Line], hints: Hints) -> list[Draft]:
    usual = list(_drafts(family, grid, None))
    swapped = _drafts(family._replace(walls={"0"}, floors={"1"}), grid, None)
    first = usual[0]
    if may_swap_zero_and_one(notes) or looks_inverted(first.plan):
        return [*swapped, *usual]
    odd = _unknown(family, grid)
    if any(grid.count(symbol) > 1 for symbol in odd):
        return [*usual, *swapped]

    def is_solvable(draft: Draft) -> bool:
        return any(map(has_path, placings(draft, notes, hints)))

    has_marks = odd or first.start.cells or first.goal.cells
    has_own_ends = has_marks or next(placings(first, notes, hints)).why
    settled = (has_open_corners(first.plan) and not has_own_ends) or not open_border(first.plan)
    if settled or any(map(is_solvable, usual)):
        return usual
    return [*filter(is_solvable, swapped), *usual]


def _drafts(family: Family, grid: Grid, named: Set[str] | None) -> Iterable[Draft]:
    """A draft for each choice of walls and ends. Beside `named` walls, nothing is unknown."""
    odd = _unknown(family, grid) if named is None else set()
    if len(odd) > _MOST_UNKNOWN:
        raise InputError("reading.many_symbols", line=grid.line_of(odd))
    if {"_", "|"} <= odd:
        raise InputError("reading.underscores")
    unsure = Message("reading.question_marks") if "?" in odd else None
    drafts = (
        _draft(family, grid, walls, start, goal)._replace(unsure=unsure)
        for walls in (_walls(family, grid, odd) if named is None else [named])
        for start, goal in _ends(family, grid, walls, odd)
    )
    is_guess = named is None and (odd or len(grid.symbols & family.walls) > 1)
    if is_guess and grid.size <= _MOST_RANKED_CELLS:
        return sorted(drafts, key=has_path, reverse=True)
    return drafts


def _unknown(family: Family, grid: Grid) -> set[str]:
    """The symbols that the family does not explain, and letters too frequent to be its marks."""
    symbols = grid.symbols
    rest = {symbol for symbol in symbols if not family.role_of(symbol)}
    if grid.count("O") == 1 and family is not PACMAN and symbols & {BLANK, "."}:
        rest.add("O")
    doubted = symbols & family.starts
    has_terrain = symbols & family.walls and (family.costs or symbols & family.floors)
    if len(symbols & family.goals) > 1 or not has_terrain:
        doubted |= symbols & family.goals - {"G", "."}
    return rest | {symbol for symbol in doubted - {"S"} if grid.count(symbol) > 1}


def _walls(family: Family, grid: Grid, odd: set[str]) -> list[Set[str]]:
    """Each set of symbols that may be the walls."""
    usual, floors = grid.symbols & family.walls, grid.symbols & family.floors
    repeated = [symbol for symbol in grid.commonest(odd) if grid.count(symbol) > 1]
    if not usual and len(odd) == 1:
        (only,) = odd
        is_drawn = repeated and floors and not grid.separated and only not in MARKS
        if is_drawn or (only.startswith("-") and family.costs):
            return [odd]
    choices: list[Set[str]] = [{symbol} for symbol in grid.commonest(usual)]
    if usual or family.name == "thin":
        choices.append(usual)
    choices += [usual | {symbol} for symbol in repeated[:_MOST_TRIED]]
    choices += [{symbol} for symbol in repeated[:_MOST_TRIED]]
    choices += [usual, usual | odd]
    if not usual and len(floors) > 1 and not family.costs:
        choices += [{symbol} | odd for symbol in grid.commonest(floors - {BLANK})]
    ends = (family.starts | family.goals) - odd
    left_open = [walls for walls in choices if grid.symbols - ends - walls] or [usual]
    return list(dict.fromkeys(map(frozenset, left_open)))


def _ends(
    family: Family, grid: Grid, walls: Set[str], odd: set[str]
) -> list[tuple[str | None, str | None]]:
    """Each pair of symbols that may be the start and the goal."""
    rest = grid.symbols - walls
    lone = [symbol for symbol in sorted(odd - walls) if grid.count(symbol) == 1][:_MOST_TRIED]
    if family.costs:
        marked = filter(None, map(COST.fullmatch, rest))
        rest |= {letter for match in marked for letter in match[1]}
        lone = [symbol for symbol in lone if not symbol.lstrip("-").isdigit()]

    def choices(usual: Set[str]) -> list[str | None]:
        letters = sorted(
            rest & usual, key=lambda mark: (grid.count(mark) > 1, mark not in "SGE", mark)
        )
        return [*letters] if set(letters) - odd else [*lone, *letters, None]

    pairs = product(choices(family.starts), choices(family.goals))
    found = [(start, goal) for start, goal in pairs if start is None or start != goal]
    # Use as many of the symbols as possible, or else none.
    fewest = min(pair.count(None) for pair in found)
    chosen = [pair for pair in found if pair.count(None) == fewest or pair == found[-1]]
    twice = [symbol for symbol in sorted(odd - walls) if grid.count(symbol) == 2]
    return [*((symbol, symbol) for symbol in twice if (None, None) in found), *chosen]


def _draft(
    family: Family, grid: Grid, walls: Set[str], start: str | None, goal: str | None
) -> Draft:
    """The draft with these walls and ends. Any other symbol is a cost or else floor."""
    rest = grid.symbols - walls
    priced = [*filter(None, map(COST.fullmatch, rest))] if family.costs else []
    roles = {symbol: WALL if symbol in walls else FLOOR for symbol in grid.symbols}
    roles |= {cost[0]: (cost[2] or FLOOR) if cost[1] else OWN_COST for cost in priced}
    draft = apply(family.name, roles, grid)

    def spellings(end: str | None) -> set[str]:
        """S5 and SG are spellings of S."""
        with_costs = {cost[0] for cost in priced if end in list(cost[1])}
        return with_costs | {symbol for symbol in rest if symbol == end}

    starts, goals = spellings(start), spellings(goal)
    first, last = Mark(grid.find(starts), start), Mark(grid.find(goals), goal)
    doubt = None
    if start and start == goal:
        first, last = (Mark((cell,)) for cell in first.cells)
    if len(first.cells) > 1:
        one, other = (grid.lines[row] for row, _ in first.cells[:2])
        first, doubt = Mark(), Message("reading.ask.two_starts", first=one, second=other)
    roles = draft.roles | dict.fromkeys(starts, START) | dict.fromkeys(goals, GOAL)
    roles |= dict.fromkeys(starts & goals, ENDS)
    return draft._replace(start=first, goal=last, doubt=doubt, roles=roles)
