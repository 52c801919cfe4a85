"""What the lines around a grid say about it. None that bears on the maze is passed over."""

import re
from collections.abc import Iterator
from itertools import product

from solvers.plan import Cell
from visualizer.mazes.formats.draft import Draft, Mark
from visualizer.mazes.formats.ends import with_ends
from visualizer.mazes.formats.lines import Line
from visualizer.mazes.formats.reading import Hints
from visualizer.mazes.formats.symbols import is_counting
from visualizer.mazes.formats.writing import NO_GOAL, NO_START
from visualizer.text import Message

# These words only ever raise a question. None of them places an end or a wall by itself.
_START = r"(?<![a-z])(?:start|source|src|entry|entrance|initial|begin)|起点|入口"
_GOAL = r"(?<![a-z])(?:goal|end|exit|finish|target|dest)|终点|出口"
_WAY_IN = rf"(?:entrada|entr[eé]e|entrata|eingang|{_START})\w*+"
_NUMBER = "([0-9]{1,9})"
_PLACE = (
    rf"""(?:\w*["']\s*:\s*[\[{{]\D{{0,40}}?{_NUMBER}\D{{1,40}}?{_NUMBER}"""
    rf"|[^\d\n]{{0,16}}?{_NUMBER} ?[, ] ?{_NUMBER}|_?(?:x|y|row|col)\W{{1,4}}[0-9])"
)
_TWO_CELLS = r"\)?, ?\(?".join([rf"\(?{_NUMBER}"] * 4)
_CALL = rf"\w\((?:\w*, ?)?{_TWO_CELLS}\)"
_FORMAT_1_CALL = rf"\w\((?:\w+, ?)?{_TWO_CELLS}\)"
# In a call, a cell may be a list or a new array. What is left of a grid there is its brackets.
_BRACKETS = r"new \w+ ?(?=\[)|[\[\]{}]"
_WALL = r"(?:walls?|block(?:ed|s)?|obstacles?|墙|障碍)"
_FLOOR = r"(?:path|floor|open|free|passage|empty|road|通路|路|可以?[走通])"
_MEANS = (
    r"""["']?\s{0,3}(?:=|:|->|-|is|are|means|represents|表示|代表|为|是)\s{0,3}["']?(?:an? )?"""
)


def may_swap_zero_and_one(notes: list[Line]) -> bool:
    """Whether a legend says what 0 and 1 mean, other than that 1 is the wall."""
    text = "\n".join(line.text for line in notes).lower()

    def says(digit: str, meaning: str) -> bool:
        digit_first = rf"(?<![a-z0-9_.]){digit}{_MEANS}{meaning}"
        return bool(re.search(rf"{digit_first}|{meaning}{_MEANS}{digit}(?![0-9]|{_MEANS})", text))

    if says("0", _WALL) or says("1", _FLOOR):
        return True
    explains_both = all(re.search(rf"(?<!\w){digit} ?[=:] ?[^\W\d]", text) for digit in "01")
    return explains_both and not (says("1", _WALL) or says("0", _FLOOR))


def _e_is_the_entrance(notes: list[Line]) -> bool:
    """Whether a legend says so, as for entrada and saída, or entrée and sortie."""
    text = "\n".join(line.text for line in notes).lower()
    letter_first = rf"(?<!\w)e{_MEANS}(?:the )?{_WAY_IN}(?! ?[=:])"
    return bool(re.search(rf"{letter_first}|{_WAY_IN}{_MEANS}e(?!\w| ?[=:])", text))


def unmarked(draft: Draft, notes: list[Line]) -> Draft:
    """Where a line says that an end is missing, no corner or gap may stand in for it."""
    said = {line.text.strip() for line in notes} & {NO_START, NO_GOAL}
    if not said:
        return draft
    missing = "ends" if len(said) == 2 else "start" if NO_START in said else "goal"
    return draft._replace(doubt=Message(f"reading.ask.no_{missing}"))


def placings(draft: Draft, notes: list[Line], hints: Hints) -> Iterator[Draft]:
    """The draft with its ends wherever the notes could put them."""
    marked = draft.start.cells and draft.goal.cells
    draft = unmarked(draft, notes)
    if (draft.start.symbol, draft.goal.symbol) == ("S", "E") and _e_is_the_entrance(notes):
        draft = draft._replace(why=Message("reading.entrance"))
        if len(draft.goal.cells) == 1:
            yield draft._replace(start=draft.goal, goal=draft.start)
    said = _in_numbers(draft, notes)
    if not (said or marked):
        said = ends_in_words(notes) or _in_a_call(draft, notes, hints)
    if not said:
        yield draft
        return
    line, pairs = said
    known, others = with_ends(draft), []
    for turned, base in product((False, True), (1, 0)):
        cells = {end: (pair[turned] - base, pair[not turned] - base) for end, pair in pairs.items()}
        if cells and all(cell in getattr(known, end).cells for end, cell in cells.items()):
            yield draft
            return
        if cells and all(map(draft.plan.is_floor, cells.values())):
            others.append((cells, "x_y" if turned else "row_col", base))
    doubt = Message("reading.ask.placed", line=line.number, text=line.excerpt)
    draft = draft._replace(why=doubt)
    for cells, order, base in others:
        start = Mark((cells["start"],)) if "start" in cells else draft.start
        goal = Mark((cells["goal"],)) if "goal" in cells else draft.goal
        placed = draft._replace(start=start, goal=goal, doubt=doubt)
        yield placed.assuming(order, line=line.number, base=base)
    if marked:
        yield draft.assuming("without_line", line=line.number, text=line.excerpt)
    unplaced = draft._replace(start=Mark(), goal=Mark(), doubt=doubt)
    yield unplaced.assuming("without_line", line=line.number, text=line.excerpt)


def _in_numbers(draft: Draft, notes: list[Line]) -> tuple[Line, dict[str, Cell]] | None:
    """Lines of numbers but for the size, headings, and lone ones such as a count or an answer."""
    rows, cols = draft.plan.rows, draft.plan.cols
    sizes = [(rows, cols)] + [(2 * rows + 1, 2 * cols + 1)] * (draft.plan.fences is not None)
    found: list[tuple[Line, list[int]]] = []
    for line in notes:
        numbers = line.numbers
        if any(sorted(numbers[:2]) == sorted(size) for size in sizes) and not found:
            numbers, sizes = numbers[2:], []
        if len(numbers) > 1 and not (len(numbers) > 4 and is_counting(list(map(str, numbers)))):
            found.append((line, numbers))
    if not found:
        return None
    # Four numbers on a line are both ends. Further lines are then further questions.
    numbers = found[0][1] if len(found[0][1]) == 4 else [n for _, each in found for n in each]
    pairs = {} if len(numbers) % 2 else {"start": (numbers[0], numbers[1])}
    if pairs and len(numbers) > 2:
        pairs["goal"] = numbers[-2], numbers[-1]
    return found[0][0], pairs


def ends_in_words(notes: list[Line]) -> tuple[Line, dict[str, Cell]] | None:
    """Remarks, keys and variables such as `start = (1, 1)`."""
    text, pairs, first = "\n".join(line.text for line in notes), {}, []
    for end, words in (("start", _START), ("goal", _GOAL)):
        if match := re.search(f"(?i)(?:{words}){_PLACE}", text):
            first.append(notes[text.count("\n", 0, match.start())])
            if numbers := [int(number) for number in match.groups() if number]:
                pairs[end] = numbers[0], numbers[1]
    return (min(first), pairs if len(pairs) == len(first) else {}) if first else None


def _in_a_call(
    draft: Draft, notes: list[Line], hints: Hints
) -> tuple[Line, dict[str, Cell]] | None:
    """A call such as `solve(maze, 1, 1, 6, 8)`, if its numbers could be two cells of the maze."""
    for line in notes:
        if hints.format_1:
            calls = re.findall(_FORMAT_1_CALL, line.text[:200])
        else:
            calls = re.findall(_CALL, re.sub(_BRACKETS, "", line.text[:200]))
        for numbers in calls:
            row, col, goal_row, goal_col = map(int, numbers)
            start, goal = (row, col), (goal_row, goal_col)
            if start != goal and all(map(draft.plan.is_floor, (start, goal))):
                return line, {"start": start, "goal": goal}
    return None
