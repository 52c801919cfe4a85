"""`python -m visualizer` is the `mazewalk` command."""

from visualizer.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
