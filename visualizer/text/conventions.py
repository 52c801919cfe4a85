"""Words for the rules and the notation."""

from solvers import Algorithm, Cell, Plan, Rules
from solvers.rules import MOST_WEIGHT, is_weight
from visualizer.text.catalog import InputError, Message, has, say
from visualizer.text.cells import LETTERS, notation

_ARROWS = str.maketrans({"D": "↓ ", "U": "↑ ", "R": "→ ", "L": "← "})


def arrows(order: str) -> str:
    return order.translate(_ARROWS).strip()


def times(rules: Rules) -> str:
    """What stands before h in A*'s sum, such as "3×". The catalog calls it `w`."""
    return "" if rules.weight == 1 else f"{rules.weight:g}×"


def heap_rule(algorithm: Algorithm, rules: Rules) -> str:
    """Which cell leaves the heap first."""
    then = say(f"conventions.then.{algorithm.ties(rules)}")
    own = f"algorithms.{algorithm.name}.rule"
    return say(own if has(own) else "steps.heap.rule", w=times(rules), then=then)


def changed_rules(algorithm: Algorithm, rules: Rules) -> list[str]:
    """A few words for each rule that is not the default, besides order and diagonals."""
    return [
        say(
            f"conventions.legend.{name}",
            value=say(f"conventions.choice.{value}") if isinstance(value, str) else f"{value:g}",
        )
        for name, value in algorithm.changed_rules(rules).items()
    ]


def read_weight(text: str) -> float:
    try:
        if is_weight(weight := float(text)):
            return abs(weight)  # Not -0.
    except ValueError:
        pass
    raise InputError("conventions.bad_weight", text=text, most=MOST_WEIGHT)


def too_many_for_letters(key: str, plan: Plan) -> InputError:
    return InputError(f"conventions.{key}", most=len(LETTERS), count=plan.walls.count(0))


class Counting:
    """How the two numbers of a cell are meant, in the notation in force when it is shown."""

    def __str__(self) -> str:
        form = "xy" if notation().cells == "x,y" else "rows"
        return say(f"conventions.counting.{form}", n=notation().count_from)


class CellOf(Message):
    """A cell of a maze that need not be the one on show."""

    def __init__(self, plan: Plan, cell: Cell) -> None:
        super().__init__("reading.cell", cell=cell)
        self._plan, self._cell = plan, cell

    def __str__(self) -> str:
        return say(self.key, cell=notation().on(self._plan).cell(self._cell))
