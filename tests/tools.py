"""Programs that some tests need. CI installs them, so there a missing one is a failure."""

import os
import shutil

import pytest

needs_gpp = pytest.mark.skipif(
    not (shutil.which("g++") or os.environ.get("CI")), reason="g++ is not installed"
)
needs_java = pytest.mark.skipif(
    not (shutil.which("javac") or os.environ.get("CI")), reason="a JDK is not installed"
)
needs_gdb = pytest.mark.skipif(
    not ((shutil.which("g++") and shutil.which("gdb")) or os.environ.get("CI")),
    reason="g++ or gdb is not installed",
)
needs_chromium = pytest.mark.skipif(
    not (shutil.which("chromium") or os.environ.get("CI")), reason="chromium is not installed"
)
needs_java_25 = pytest.mark.skipif(
    not (os.environ.get("JAVA_25_HOME") or os.environ.get("CI")),
    reason="JAVA_25_HOME does not name a JDK 25",
)
