"""The drafts of a grid's symbols: one if all their roles are known, or else a few guesses.

The guesses only save typing. A legend says whatever none of them does.
"""

from collections.abc import Iterator
from math import dist

from visualizer.mazes.formats.answers import has_path
from visualizer.mazes.formats.draft import Draft
from visualizer.mazes.formats.ends import has_ends, has_open_corners, open_border
from visualizer.mazes.formats.grids.grid import Grid
from visualizer.mazes.formats.grids.interpretation import apply, told_roles
from visualizer.mazes.formats.grids.notes import may_swap_zero_and_one, placings
from visualizer.mazes.formats.grids.usual import COSTS, PACMAN, Family, families, known_roles
from visualizer.mazes.formats.inversion import looks_inverted
from visualizer.mazes.formats.legend import ENDS, FLOOR, GOAL, OWN_COST, START, WALL, Roles
from visualizer.mazes.formats.lines import Line
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.symbols import FLOORS, spoken
from visualizer.text import InputError, Message

MOST_GUESSES = 4
# A text with more symbols than this that mean nothing is taken for no maze.
_MOST_UNKNOWN = 6
# In a maze up to this size, guesses that give a path come first.
_MOST_RANKED_CELLS = 10_000
_LEAST_SIZEABLE_CELLS = 100
_USUAL_FLOORS = FLOORS | {"0"}


def symbol_drafts(grid: Grid, notes: list[Line], hints: Hints) -> list[Draft]:
    lists = []
    for family in _likely_families(grid, hints):
        if family.name == "matrix" and hints.wall is None:
            lists += _zero_or_one(family, grid, notes, hints)
        else:
            lists.append(family_drafts(family, grid, hints))
    return likeliest(lists, grid)


def _likely_families(grid: Grid, hints: Hints) -> list[Family]:
    told = hints.roles
    likely = [COSTS] if OWN_COST in told.values() else families(grid, hints.wall)
    for family in likely:
        if told and grid.symbols == known_roles(family, grid, told).keys():
            return [family]
    unknown = {family.name: _unknown(family, grid, hints) for family in likely}
    if all(unknown.values()):
        likely.sort(key=lambda family: sum(map(grid.count, unknown[family.name])))
    return [family for family in likely if len(unknown[family.name]) <= _MOST_UNKNOWN] or likely


def likeliest(lists: list[list[Draft]], grid: Grid) -> list[Draft]:
    """The drafts up to the first guess, and then the best few of the rest."""
    sure: list[Draft] = []
    while lists and not any(draft.guessed for draft in lists[0]):
        sure, lists = sure + lists[0], lists[1:]
    drafts = [draft for each in lists for draft in each]
    why = next((draft.why for draft in drafts if draft.why), None)
    places: list[int] = []
    for each in lists:  # The later lists get in with their best, among the first list's others.
        places += range(1, 2 * len(each), 2) if places else range(len(each))

    def rank(index: int) -> tuple[bool, bool, bool, int]:
        draft, ring = drafts[index], grid.ring
        is_walled = ring and ring not in _USUAL_FLOORS and draft.roles.get(ring) == WALL
        is_solvable = grid.size <= _MOST_RANKED_CELLS and has_path(draft)
        # Of two kinds of floor, the one that rings the grid is likelier a wall than none is.
        is_bare = (
            ring in _USUAL_FLOORS and WALL not in draft.roles.values() and not draft.plan.fences
        )
        return not is_walled, not is_solvable, is_bare, places[index]

    guesses: list[Draft] = []
    for index in sorted(range(len(drafts)), key=rank):
        if all(drafts[index].roles != other.roles for other in sure + guesses):
            guesses.append(drafts[index]._replace(guessed=True, why=why))
    if len(guesses) > MOST_GUESSES:
        # Those that are left could agree only because the others were dropped.
        guesses = [draft._replace(unsure=why) for draft in guesses]
    return sure + guesses[:MOST_GUESSES]


def _zero_or_one(family: Family, grid: Grid, notes: list[Line], hints: Hints) -> list[list[Draft]]:
    """1 is the wall, unless a legend, a remark, the border, other terrain or the want of a path
    speaks for 0.
    """
    other, told = family._replace(walls={"0"}, floors={"1"}), hints.roles
    if told.get("0") == WALL or (told.get("1") == FLOOR and WALL not in told.values()):
        return [family_drafts(other, grid, hints)]
    usual = family_drafts(family, grid, hints)
    if told.keys() & {"0", "1"}:
        return [usual]
    first, swapped = usual[0], family_drafts(other, grid, hints)
    if may_swap_zero_and_one(notes):
        why = Message("reading.remark")
        return [[draft._replace(why=why) for draft in each] for each in (swapped, usual)]
    if looks_inverted(first.plan):
        return [swapped, usual]
    if any(grid.count(symbol) > 1 for symbol in _unknown(family, grid, hints)):
        return [usual, swapped]

    def is_solvable(draft: Draft) -> bool:
        return any(map(has_path, placings(draft, notes, hints)))

    has_own_ends = first.start.cells or first.goal.cells or next(placings(first, notes, hints)).why
    settled = (has_open_corners(first.plan) and not has_own_ends) or not open_border(first.plan)
    if settled or any(map(is_solvable, usual)):
        return [usual]
    if any(map(is_solvable, swapped)):
        return [swapped, usual]
    if any(map(has_ends, placings(first, notes, hints))) or not {"0", "1"} <= grid.symbols:
        return [usual]
    return [usual, [draft._replace(guessed=True) for draft in swapped]]


def _unknown(family: Family, grid: Grid, hints: Hints) -> set[str]:
    told = told_roles(family, grid, hints)
    return {symbol for symbol in grid.symbols - told.keys() if not family.role_of(symbol)}


def family_drafts(family: Family, grid: Grid, hints: Hints) -> list[Draft]:
    """A guess for each likely wall, and for the first of them the other likely ends."""
    if len(unknown := _unknown(family, grid, hints)) > _MOST_UNKNOWN:
        raise InputError("reading.many_symbols", line=grid.line_of(unknown))
    if {"_", "|"} <= unknown:
        raise InputError("reading.underscores")
    told = told_roles(family, grid, hints)
    known = known_roles(family, grid, told)
    doubted = grid.commonest(grid.symbols - known.keys())
    terrains = list(_terrains(family, grid, known, told)) if doubted else [known]
    if hints.wall is not None:
        terrains = [dict.fromkeys(doubted, FLOOR) | known]
    ends = [_with_ends(family, grid, terrain, known) for terrain in terrains]
    best = [each[0] for each in ends]
    legends = best[:2] + ends[0][1:] + best[2:]
    legends = [roles for at, roles in enumerate(legends) if roles not in legends[:at]]
    drafts = [apply(family.name, roles, grid) for roles in legends]
    if family is PACMAN:
        no_goal = Message("reading.ask.no_goal")
        drafts = [draft._replace(doubt=draft.doubt or no_goal) for draft in drafts]
    why = _cause(grid, doubted, unknown)
    unsure = why if grid.ring in doubted or "?" in unknown else None
    if not (doubted or hints.roles or family.name == "thin") and _has_touching_ends(drafts[0]):
        unsure = Message("reading.touching_ends")
    return [draft._replace(why=why, unsure=unsure, guessed=bool(doubted)) for draft in drafts]


def _cause(grid: Grid, doubted: list[str], unknown: set[str]) -> Message | None:
    """What gives rise to the guesses. `doubted` has the commonest symbol first."""
    if "?" in unknown:
        # Walls and ends that an encoding lacks all turn into this one symbol.
        return Message("reading.question_marks")
    if grid.ring in doubted:
        return Message("reading.ring", symbol=spoken(grid.ring))
    if not doubted:
        return None
    odd = [symbol for symbol in doubted if symbol in unknown]
    key, symbol = ("unknown_symbol", odd[-1]) if odd else ("doubted_symbol", doubted[-1])
    return Message(f"reading.{key}", line=grid.line_of({symbol}), symbol=spoken(symbol))


def _has_touching_ends(draft: Draft) -> bool:
    """Whether a sizeable maze would be solved in one move, as if S were a sortie and G a guard."""
    starts, goals = draft.start.cells, draft.goal.cells
    is_sizeable = len(draft.plan.walls) >= _LEAST_SIZEABLE_CELLS
    return is_sizeable and len(starts) == len(goals) == 1 and dist(starts[0], goals[0]) == 1


def _terrains(family: Family, grid: Grid, known: Roles, told: Roles) -> Iterator[Roles]:
    """A role for every symbol, likeliest first.

    One has the fewest walls and one the most, so if all give one answer, any other would too.
    """
    doubted = grid.commonest(grid.symbols - known.keys())
    least = {each: OWN_COST if family.role_of(each) == OWN_COST else FLOOR for each in doubted}
    least |= known
    usual = [symbol for symbol in known if known[symbol] == WALL and symbol not in told]
    repeated = [symbol for symbol in doubted if grid.count(symbol) > 1]
    suspects = sorted(repeated, key=lambda symbol: symbol != grid.ring)[:2]
    all_usual = all(family.role_of(symbol) in (FLOOR, OWN_COST) for symbol in doubted)
    is_plain = all_usual or WALL in known.values() or family.name == "thin"
    if is_plain:
        yield least
    for symbol in suspects:
        # If this is the wall, a usual wall may be something else, and a rival number is no cost.
        plain = {each: FLOOR for each in least if each in usual or each in doubted}
        yield least | plain | {symbol: WALL}
    if not is_plain:
        yield least
    if {FLOOR, OWN_COST} & {*known.values()}:
        yield dict.fromkeys(doubted, WALL) | known


def _with_ends(family: Family, grid: Grid, roles: Roles, known: Roles) -> list[Roles]:
    """The roles with the likeliest ends, and then with others. A rare symbol may be either end."""
    spare = sorted(each for each in roles if roles[each] == FLOOR and known.get(each) != FLOOR)
    lone = [symbol for symbol in spare if grid.count(symbol) == 1]
    twice = [symbol for symbol in spare if grid.count(symbol) == 2]
    missing = [end for end in (START, GOAL) if not {end, ENDS} & {*roles.values()}]
    choices: list[Roles] = []
    if len(missing) == 2 and len(spare) == len(twice) == 1:
        choices.append({twice[0]: ENDS})
    if missing and lone:
        choices.append(dict(zip(lone, missing, strict=False)))
        others = lone if len(missing) == 2 else lone[1:]
        choices.append(dict(zip(others, reversed(missing), strict=False)))
    choices.append({})
    for letter in spare:
        end = family.role_of(letter)
        if end in (START, GOAL) and letter != grid.ring:
            choices.append({each: FLOOR for each in roles if roles[each] == end} | {letter: end})
    return [roles | choice for choice in choices]
