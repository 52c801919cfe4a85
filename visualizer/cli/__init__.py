"""The `mazewalk` command. Each subcommand is a module with `add_arguments` and `run`."""

import errno
import os
import sys
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from collections.abc import Sequence
from importlib import import_module

from visualizer.cli import signals, status, streams
from visualizer.cli.options import system_language, with_legend_joined
from visualizer.text import LANGUAGES, InputError, say, use_language
from visualizer.text.cells import Notation, written_in

COMMANDS = ("solve", "trace", "generate", "export", "worksheet", "check", "starter")
# The reader has had enough, as `head` does.
_PIPE_CLOSED = (errno.EPIPE, errno.EINVAL) if os.name == "nt" else (errno.EPIPE,)


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    streams.prepare()
    with written_in(Notation()):
        return _reporting(arguments)


def _reporting(arguments: list[str]) -> int:
    try:
        code = _run(arguments)
        sys.stdout.flush()
    except InputError as error:
        print(f"mazewalk: {error}", file=sys.stderr)
        return status.BAD_INPUT
    except KeyboardInterrupt:
        return status.INTERRUPTED
    except Exception as error:
        if isinstance(error, OSError) and error.errno in (*_PIPE_CLOSED, errno.ENOSPC):
            # Keep the flush at exit quiet too.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if error.errno in _PIPE_CLOSED:
                return status.DONE
            print(f"mazewalk: {say('cli.disk_full')}", file=sys.stderr)
            return status.BAD_INPUT
        from visualizer.text.failures import report_bug

        print(f"mazewalk: {report_bug()}", file=sys.stderr)
        return status.BUG
    return code


def _run(arguments: list[str]) -> int:
    # The language is settled first, because the help is worded in it.
    first = ArgumentParser(prog="mazewalk", add_help=False, allow_abbrev=False)
    first.add_argument("--lang", choices=LANGUAGES)
    chosen, rest = first.parse_known_args(arguments)
    use_language(chosen.lang or system_language())
    name = rest.pop(0) if rest and rest[0] in COMMANDS else "window"
    command = import_module(f"visualizer.cli.{name}")
    parser = ArgumentParser(
        prog="mazewalk" if name == "window" else f"mazewalk {name}",
        description=say(f"cli.about.{name}"),
        formatter_class=RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    parser.add_argument("--lang", choices=LANGUAGES, default=chosen.lang, help=say("cli.lang"))
    given = parser.parse_intermixed_args(with_legend_joined(rest))
    if getattr(given, "maze", None) == "-":
        streams.require_input()
    # SDL turns SIGTERM into a request to close the window, but only if nothing else handles it.
    with signals.tidy_on("SIGHUP") if name == "window" else signals.tidy_on("SIGHUP", "SIGTERM"):
        code: int = command.run(given)
    return code
