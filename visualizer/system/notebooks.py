"""The code in a Jupyter notebook."""

import ast
import json
import re
import warnings

# These IPython commands run the Python that follows them. Others run something else.
_RUNS_PYTHON = r"(?:time|timeit|prun|capture)"
_PYTHON_CELL = re.compile(rf"%%(?:{_RUNS_PYTHON}\b|(?:write)?file\s.*\.py\s*$)")
_PYTHON_LINE = re.compile(rf"(?P<indent>\s*)%{_RUNS_PYTHON}\s+(?P<code>[^-\s].*)")
# As `%matplotlib inline`, `!pip install x`, `pip install x`, `files = !ls` and `len?`.
_COMMAND = re.compile(
    r"(?P<indent>\s*)(?:[%!?].*|(?:pip|conda|cd|ls)\s+[^\s=(].*|[\w, ]+=\s*[%!].*|[\w.]+\?\??\s*)"
)


def code_of(text: str) -> str:
    """The notebook's code cells as one program, with a blank line between them.

    IPython's own commands do nothing in it. Raises ValueError if the text is no notebook.
    """
    try:
        notebook = json.loads(text.removeprefix("\ufeff"))
        cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
        sources = ["".join(cell["source"]) for cell in cells]
    except (KeyError, TypeError, RecursionError) as error:
        raise ValueError("not a notebook") from error
    if not cells and "nbformat" not in notebook:
        raise ValueError("not a notebook")
    return "\n".join(_as_python(source) for source in sources if source.strip())


def _as_python(cell: str) -> str:
    """One cell without IPython's commands. It keeps its number of lines."""
    lines = cell.strip("\r\n").replace("\r\n", "\n").split("\n")
    if _PYTHON_CELL.match(lines[0]):
        lines[0] = f"# {lines[0]}"
    elif re.match(r"%%\w", lines[0]):
        lines = [f"# {line}" for line in lines]
    # A line may also begin with % inside a string or a sum, so Python says which are commands.
    while any(map(_COMMAND.fullmatch, lines)) and (index := _first_fault(lines)) is not None:
        if timed := _PYTHON_LINE.fullmatch(lines[index]):
            lines[index] = timed["indent"] + timed["code"]
        elif command := _COMMAND.fullmatch(lines[index]):
            lines[index] = f"{command['indent']}pass  # {lines[index].strip()}"
        else:
            break
    return "\n".join(lines) + "\n"


def _first_fault(lines: list[str]) -> int | None:
    """The index of the line at which Python stops understanding these lines."""
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse("\n".join(lines))
    except SyntaxError as error:
        return min(error.lineno, len(lines)) - 1 if error.lineno else None
    except (ValueError, RecursionError, MemoryError):
        return None
    return None
