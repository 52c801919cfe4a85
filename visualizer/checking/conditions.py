"""The conditions under which a submission passed, where it did not pass outright."""

from visualizer.checking.functions.call import Call
from visualizer.checking.limits import largest_side
from visualizer.checking.result import Result
from visualizer.checking.terms import NO_LIMIT, Terms
from visualizer.text import Message


def conditions(result: Result) -> dict[str, Message]:
    """Each by the name that the JSON gives it, with its sentence."""
    exercise = result.identity.exercise
    if result.fault or not exercise:
        return {}
    terms = exercise.terms
    only = _on_fewer_mazes(terms) if isinstance(exercise, Call) else {}
    stated = [most for _, most in (terms.rows, terms.cols) if most != NO_LIMIT]
    if 0 < largest_side(terms) < max(stated, default=0):
        only["size"] = Message("check.only.up_to", side=largest_side(terms))
    if isinstance(exercise, Call) and result.identity.tried:
        only["function"] = Message("check.only.function")
    if result.needs_fresh_start:
        only["first_call"] = Message("check.only.first_call")
    if result.excused:
        only["slow"] = Message("check.only.excused", excused=result.excused)
    if result.too_slow:
        key = "check.only.excused_and_large" if result.excused else "check.only.large"
        size = {"rows": result.too_slow.rows, "cols": result.too_slow.cols}
        only["slow"] = Message(key, excused=result.excused, **size)
    return only


def _on_fewer_mazes(terms: Terms) -> dict[str, Message]:
    """A problem states its terms. A function's are only what it was found to cope with."""
    only = {}
    if terms.square:
        only["square"] = Message("check.only.square")
    if terms.border:
        only["walled"] = Message("check.only.walled")
    if terms.rows[0] == terms.rows[1]:
        only["size"] = Message("check.only.size", rows=terms.rows[0], cols=terms.cols[0])
    elif terms.rows[1] != NO_LIMIT:
        only["size"] = Message("check.only.up_to", side=terms.rows[1])
    return only
