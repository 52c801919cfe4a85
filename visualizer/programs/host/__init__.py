"""What runs inside the child process, beside the student's code.

Requests come in as pickles of plain values, since a student's `solvers.py` would hide our classes:

| Request | Answer |
|---|---|
| `solve`, the parts of a maze, whether to note reads | The path that `solve(maze)` returns |
| `call`, an order, whether to note reads | What their own function returns: see `results` |
| `run`, its input, the most that it may print | None. What it printed is its answer. |
| `count`, the same | The same, with `consumed` on the way |
| `again`, a `solve` or a `call` | The same, with the globals that the last request left |
| `watch`, one of those, the maze's size | The same, with `steps` on the way |

Only JSON goes back, a line for each `[tag, payload]`:

| Tag | Payload |
|---|---|
| `loaded` | None. The file is built, or has run as far as it does without a maze. |
| `calls` | The cells that `neighbors` was asked about, as indexes |
| `at` | The file, number and line of a long run's loop. It does not restart the clock. |
| `steps` | A batch of steps: see `visualizer.programs.tracers` |
| `consumed` | How many bytes of its input it has taken so far |
| `full` | None. It ends the run: the disk has no room. |
| `done` | Ends the run: `seconds`, `printed`, `reads`, and `answer` or `fault` |
"""
