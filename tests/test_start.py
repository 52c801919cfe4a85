"""What `start.py` decides before it installs anything."""

import os
import subprocess
import sys

import pytest

import start

needs_pip = pytest.mark.skipif(os.name == "nt" and not start.pip_says("-V"), reason="no pip")


@pytest.mark.sampled
@needs_pip
@pytest.mark.parametrize(
    ("config", "variable", "index"),
    [
        ("[global]\nindex-url = https://a.test/simple", "", "https://a.test/simple"),
        ("[install]\nindex_url = https://b.test/?x=1", "", "https://b.test/?x=1"),
        ("[global]\nindex-url = a\n[install]\nindex-url = b", "", "b"),
        ("[install]\nindex-url = b", "c", "c"),
    ],
)
def test_the_mirror_is_the_one_that_pip_would_use(config, variable, index, tmp_path, monkeypatch):
    (path := tmp_path / "pip.conf").write_text(config)
    monkeypatch.setenv("PIP_CONFIG_FILE", str(path))
    monkeypatch.delenv("PIP_INDEX_URL", raising=False)
    if variable:
        monkeypatch.setenv("PIP_INDEX_URL", variable)
    assert start.mirror(start.pip_says("config", "list")) == index


@pytest.fixture
def not_set_up(tmp_path, monkeypatch):
    monkeypatch.setattr(start, "READY", tmp_path / "ready")


def test_a_python_with_no_pip_is_told_so(not_set_up, monkeypatch):
    monkeypatch.setattr(start, "PIP", [sys.executable, "-m", "no_such_pip"])
    with pytest.raises(SystemExit, match=r"(?s)has no pip.*没有 pip"):
        start.main([])


def test_32_bits_are_refused_before_anything_is_tried(not_set_up, monkeypatch):
    monkeypatch.setattr(sys, "maxsize", 2**31 - 1)
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: pytest.fail("it was tried"))
    with pytest.raises(SystemExit, match=r"(?s)32-bit.*32 位"):
        start.main([])


def test_the_slow_tests_run_only_with_all():
    assert start.pytest_arguments(["-q"])[-3:] == ["-m", "not slow", "-q"]
    assert start.pytest_arguments(["--all", "-q"]) == ["-n", "auto", "--dist", "worksteal", "-q"]
