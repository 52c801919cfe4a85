"""What is written down when a bug of ours escapes."""

import platform
import tempfile
import traceback

from visualizer.text import Message


def report_bug() -> Message:
    """Write the exception being handled to a file, and return what to tell the user."""
    report = f"{platform.platform()}, Python {platform.python_version()}\n{traceback.format_exc()}"
    try:
        with tempfile.NamedTemporaryFile(
            "w", encoding="utf-8", prefix="mazewalk-bug-", suffix=".txt", delete=False
        ) as file:
            file.write(report)
    except OSError:
        return Message("cli.bug_unwritten", cause=report.splitlines()[-1])
    return Message("cli.bug", path=file.name)
