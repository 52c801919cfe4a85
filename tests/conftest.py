import os

import pytest
from hypothesis import HealthCheck, settings

from visualizer.text import use_language
from visualizer.text.cells import Notation, use_notation

os.environ["SDL_VIDEODRIVER"] = "dummy"
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The quick run keeps one case of each sampled test, so that it still touches the feature."""
    begun = set()
    for item in items:
        if item.get_closest_marker("sampled"):
            if item.function in begun:
                item.add_marker("slow")
            begun.add(item.function)


@pytest.fixture(autouse=True)
def fresh_user(tmp_path_factory, monkeypatch):
    """An English-speaking user with no settings yet."""
    monkeypatch.setenv("MAZEWALK_HOME", str(tmp_path_factory.mktemp("home")))
    monkeypatch.setenv("LANGUAGE", "en")
    use_language("en")
    use_notation(Notation())
