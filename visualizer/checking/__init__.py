"""Students' solvers: running them apart from us, judging them, and showing what went wrong."""
