"""The rules that a sheet states, which leave each question one right answer."""

from __future__ import annotations

from solvers import Algorithm, Maze, Rules
from visualizer.export.worksheet.exercises import Exercise
from visualizer.text import Joined, cell_text, has, notation, say
from visualizer.text.narration import label, pseudocode, way


def instructions(task: Exercise) -> list[str]:
    """Paragraphs: on the maze, on the moves, on each search, and on g and h."""
    maze, rules, names = task.maze, task.maze.rules, end_names(task.maze)
    algorithms = [solution.algorithm for solution in task.solutions]
    ways = Joined("worksheet.comma", (way((0, 0), move) for move in rules.ways[:4]))
    paragraphs = [
        [_rule("cells", notation=_notation_rule(), **names), _rule("goals") * bool(maze.goals[1:])],
        _cost_rules(maze, algorithms),
        [_rule("diagonal" if rules.diagonal else "order", ways=ways)],
        *(_search_rules(algorithm, rules, names) for algorithm in algorithms),
        _figure_rules(algorithms, rules),
    ]
    joined = (say("worksheet.space").join(filter(None, sentences)) for sentences in paragraphs)
    return list(filter(None, joined))


def short_name(algorithm: Algorithm) -> str:
    key = f"worksheet.short.{algorithm.name}"
    return say(key) if has(key) else label(algorithm)


def end_names(maze: Maze) -> dict[str, str]:
    """What the start and the goal are called. Among letters, S and G are other cells."""
    if not notation().lettered:
        return {"start": say("views.start_mark"), "goal": say("views.goal_mark")}
    goal = say("conventions.or").join(map(cell_text, maze.goals))
    return {"start": cell_text(maze.start), "goal": goal}


def _rule(key: str, **values: object) -> str:
    return say(f"worksheet.rule.{key}", **values)


def _figure_rules(algorithms: list[Algorithm], rules: Rules) -> list[str]:
    """On g and h, said once for all the searches that use them."""
    figures = {figure for algorithm in algorithms for figure in algorithm.numeral.costs}
    sentences = []
    if "g" in figures:
        reopening = [short_name(each) for each in algorithms if each.may_reopen(rules)]
        sentences.append(_rule("improve"))
        sentences += [_rule("reopen", name=name) for name in reopening] or [_rule("closed")]
    if "h" in figures:
        sentences.append(say(f"worksheet.h.{rules.distance}"))
    has_roots = "h" in figures and rules.distance in ("euclidean", "octile")
    has_fractions = "f" in figures and rules.weight != round(rules.weight, 2)
    if has_roots or has_fractions or ("g" in figures and rules.diagonal):
        sentences.append(_rule("rounding"))
    return sentences


def _notation_rule() -> str:
    form = {"row,col": "rows", "x,y": "xy"}.get(notation().cells, "letters")
    from_one = notation().count_from and form != "letters"
    return say(f"worksheet.notation.{form}") + (
        say("worksheet.notation.from_one") if from_one else ""
    )


def _cost_rules(maze: Maze, algorithms: list[Algorithm]) -> list[str]:
    ignoring = [short_name(each) for each in algorithms if not each.promise.heeds_costs]
    sentences = [_rule("costs")] if maze.plan.costs else []
    if len(ignoring) < len(algorithms):
        sentences = sentences or [_rule("no_costs")]
        sentences += [_rule("diagonal_cost") * maze.rules.diagonal, _rule("g")]
    if ignoring and maze.priced and sentences:
        *others, last = ignoring
        first = Joined("worksheet.comma", others)
        sentences.append(_rule("ignore" if others else "ignores", others=first, last=last))
    return sentences


def _search_rules(algorithm: Algorithm, rules: Rules, names: dict[str, str]) -> list[str]:
    """An algorithm for which the catalog has no rule in words is stated by its pseudocode."""
    ties = say(f"worksheet.ties.{algorithm.ties(rules)}") if algorithm.frontier.is_ranked else ""
    key = f"worksheet.search.{algorithm.name}"
    if not has(key):
        code = [f"  {line.text}" for line in pseudocode(algorithm, rules)]
        heading = _rule("code", name=short_name(algorithm))
        return ["\n".join(filter(None, [heading, *code, ties]))]
    stop = say(f"worksheet.stop.{rules.goal_test}", **names)
    f = _rule("f" if rules.weight == 1 else "weighted_f", weight=f"{rules.weight:.10g}")
    return [say(key, stop=stop, f=f, **names), ties]
