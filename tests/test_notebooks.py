"""The code that is taken from a Jupyter notebook."""

import json

import pytest

from visualizer.system.notebooks import code_of


def notebook(*sources):
    cells = [{"cell_type": "markdown", "source": ["# Mazes\n", "x = 'prose'"]}]
    cells += [{"cell_type": "code", "source": source, "outputs": []} for source in sources]
    return json.dumps({"cells": cells, "nbformat": 4})


def test_code_cells_are_joined_whether_they_are_lines_or_one_string():
    assert code_of(notebook(["a = 1\n", "b = 2"], "", "c = 3\n")) == "a = 1\nb = 2\n\nc = 3\n"


@pytest.mark.parametrize(
    ("cells", "x"),
    [
        (["%matplotlib inline\n!pip install don't\nx = 1"], 1),
        (["if True:\n    !ls\nx = 1"], 1),
        (["files = !ls\nlen?\nx = 1"], 1),
        (["%time x = 2"], 2),
        (["%timeit -n 3 f()\nx = 2"], 2),
        (["%%time\nx = 3"], 3),
        (["x = 4", "%%bash\nx=5\necho $x"], 4),
        (["!ls\nx = (7\n% 4\n!= 0)"], True),
        (['%pwd\nx = """\n%%%%\n%P.%\n"""'], "\n%%%%\n%P.%\n"),
    ],
)
def test_commands_do_nothing_and_python_is_untouched(cells, x):
    names = {}
    exec(code_of(notebook(*cells)), names)
    assert names["x"] == x


def test_a_mistake_in_the_python_is_left_for_its_author():
    assert code_of(notebook("!ls\nx = = 1")) == "pass  # !ls\nx = = 1\n"


@pytest.mark.parametrize(
    "text",
    ["", "x = 1", "[1]", "{}", '{"cells": []}', '{"cells": [[0, 1]]}', '{"cells": [{"x": 1}]}'],
)
def test_other_text_is_no_notebook(text):
    with pytest.raises(ValueError):
        code_of(text)
