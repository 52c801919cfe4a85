"""Grids that source code builds by calls, rewritten as the plain lists that they amount to."""

import re

_LIST_MAKER = r"\b(?:List\.of|Arrays\.asList|(?:int|char)ArrayOf|arrayOf|listOf)(?=\()"
_STRING_ARGUMENT = r"""\((?P<quote>["'])(?P<rows>[^"'\n]++)(?P=quote)"""
_APPEND = r"\b\w++\.(?:append|push_back|push|add)\("
_APPENDED_ROW = rf"""{_APPEND}[\[{{"'][^\n()]{{4,}}+\)"""
_APPENDS = rf"{_APPENDED_ROW}(?:;?\s++{_APPENDED_ROW})++"


def with_calls_as_lists(code: str) -> str:
    r"""As `List.of(0, 1)`, lines of `maze.append([0, 1])`, and `solve("S.\n.#\n.G")`.

    Every other character stays in its place. The quick tests spare a large matrix the searches.
    """
    if "\\n" in code:
        code = re.sub(_STRING_ARGUMENT, _a_string_a_row, code)
    if re.search(r"\.(?:append|push|add)", code):
        code = re.sub(_APPENDS, _one_list, code)
    if "Of(" in code or "List" in code:
        code = re.sub(_LIST_MAKER, _blank, code)
    return code


def _blank(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _one_list(appends: re.Match[str]) -> str:
    rows = re.sub(rf"{_APPEND}|\)", _blank, appends[0])
    return f"[{rows[1:-1]}]"


def _a_string_a_row(string: re.Match[str]) -> str:
    rows, quote = string["rows"].removesuffix("\\n").split("\\n"), string["quote"]
    if len(rows) < 3 or len(set(map(len, rows))) > 1:
        return string[0]
    return ("(" + "".join(quote + row + quote for row in rows)).ljust(len(string[0]))
