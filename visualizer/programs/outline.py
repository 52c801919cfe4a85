"""The functions of a Python file, and the statements that each needs, read without running it.

A file usually ends in a demonstration, which may ask for input, open a window or leave a global
`visited` full. To call one function, only the statements that it needs are run.
"""

import ast
import builtins
from collections.abc import Iterable, Iterator
from typing import NamedTuple

_DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)
_INPUT = {"input", "raw_input", "stdin", "fileinput"}


class Parameter(NamedTuple):
    name: str
    required: bool


class Function(NamedTuple):
    name: str
    """`bfs`, or `Solver.bfs` for a method."""
    parameters: list[Parameter]
    """For a method, those of its class come first."""
    for_class: int
    """How many of them go to the class."""
    node: ast.FunctionDef


class Outline:
    def __init__(self, source: str, file: str = "") -> None:
        """Raises what `ast.parse` does."""
        self.tree = ast.parse(source, file)
        self.statements = list(_top_level(self.tree.body))
        self.functions = {function.name: function for function in _functions(self.statements)}

    @property
    def reads_input(self) -> bool:
        return _reads_input(self.tree)

    def imports(self) -> list[ast.stmt]:
        return [each for each in self.statements if isinstance(each, ast.Import | ast.ImportFrom)]

    def needed(self, function: str) -> list[ast.stmt]:
        """The top-level statements that give `function` the names it uses, in their order."""
        owner = function.partition(".")[0]
        wanted, kept = {owner, "*"}, set[ast.stmt]()
        while fresh := [
            statement
            for statement in self.statements
            if statement not in kept
            and bound(statement) & wanted
            and not self._demonstrates(statement, owner)
        ]:
            kept.update(fresh)
            wanted.update(*map(_globals_used, fresh))
        return [statement for statement in self.statements if statement in kept]

    def sets(self, name: str) -> bool:
        return any(name in bound(statement) for statement in self.statements)

    def variables(self, function: str) -> set[str]:
        """The globals that it depends on, other than functions, classes and imports."""
        needed = self.needed(function)
        defined = [bound(each) for each in needed if isinstance(each, _DEFINITIONS)]
        used = set[str]().union(*map(_globals_used, needed)).difference(*defined)
        return {name for name in used if self.sets(name) or not hasattr(builtins, name)}

    def _demonstrates(self, statement: ast.stmt, owner: str) -> bool:
        if isinstance(statement, _DEFINITIONS):
            return False
        # An assignment from input is kept, to show that its name needs a value from us.
        asks = _reads_input(statement) and not isinstance(statement, ast.Assign)
        return asks or owner in names_in(statement)


def names_in(node: ast.AST) -> set[str]:
    """The variables and attributes that it mentions."""
    return {
        each.id if isinstance(each, ast.Name) else each.attr
        for each in ast.walk(node)
        if isinstance(each, ast.Name | ast.Attribute)
    }


def bound(statement: ast.stmt) -> set[str]:
    """The names that a top-level statement sets or fills."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    names = set()
    for node in _outside_scopes(statement):
        match node:
            case ast.alias(name=name, asname=alias):
                names.add(alias or name.partition(".")[0])
            case ast.Name(id=name, ctx=ast.Store()):
                names.add(name)
            case (
                ast.Subscript(value=owner, ctx=ast.Store())
                | ast.Attribute(value=owner, ctx=ast.Store())
                | ast.Call(func=ast.Attribute(value=owner, attr="append" | "add" | "extend"))
            ):
                while isinstance(owner, ast.Subscript | ast.Attribute):
                    owner = owner.value
                names |= names_in(owner)
    return names


def _outside_scopes(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.comprehension | ast.Lambda | ast.FunctionDef):
            yield from _outside_scopes(child)


def _globals_used(node: ast.AST, hidden: frozenset[str] = frozenset()) -> set[str]:
    """The names that it looks up at the top level, and not among a function's own."""
    if isinstance(node, ast.Name):
        return {node.id} - hidden
    if isinstance(node, ast.FunctionDef | ast.Lambda):
        inside = list(ast.walk(node))
        own = {each.arg for each in ast.walk(node.args) if isinstance(each, ast.arg)}
        own |= {e.id for e in inside if isinstance(e, ast.Name) and isinstance(e.ctx, ast.Store)}
        shared = {name for each in inside if isinstance(each, ast.Global) for name in each.names}
        defaults = _globals_used(node.args, hidden)
        hidden = (hidden | own) - shared
        return defaults.union(*(_globals_used(each, hidden) for each in ast.iter_child_nodes(node)))
    return set[str]().union(*(_globals_used(each, hidden) for each in ast.iter_child_nodes(node)))


def _reads_input(node: ast.AST) -> bool:
    return bool(names_in(node) & _INPUT) or any(
        isinstance(each, ast.Call) and ast.unparse(each).startswith(("open(0", "os.read(0"))
        for each in ast.walk(node)
    )


def _top_level(body: Iterable[ast.stmt]) -> Iterator[ast.stmt]:
    """What stands under `if __name__ == "__main__":` sets globals as the rest does."""
    for statement in body:
        if isinstance(statement, ast.If) and "__name__" in names_in(statement.test):
            yield from statement.body
        else:
            yield statement


def _functions(statements: Iterable[ast.stmt]) -> Iterator[Function]:
    for statement in statements:
        if isinstance(statement, ast.FunctionDef):
            yield Function(statement.name, _parameters(statement), 0, statement)
        elif isinstance(statement, ast.ClassDef):
            methods = {each.name: each for each in statement.body if type(each) is ast.FunctionDef}
            making = _parameters(methods["__init__"])[1:] if "__init__" in methods else []
            for name, method in methods.items():
                static = any("staticmethod" in names_in(each) for each in method.decorator_list)
                if not name.startswith("__"):
                    parameters = making + _parameters(method)[0 if static else 1 :]
                    yield Function(f"{statement.name}.{name}", parameters, len(making), method)


def _parameters(function: ast.FunctionDef) -> list[Parameter]:
    names = [each.arg for each in function.args.posonlyargs + function.args.args]
    required = len(names) - len(function.args.defaults)
    return [Parameter(name, place < required) for place, name in enumerate(names)]
