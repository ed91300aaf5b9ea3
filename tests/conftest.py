"""Keeps the tests off the screen, out of the user's folders, and repeatable."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LC_ALL"] = "C.UTF-8"
os.environ.pop("LANGUAGE", None)
os.environ.pop("PYTHONUNBUFFERED", None)  # it would hide the faults that come with a buffer
# Compiled kernels and pattern databases are slow to make, so runs of the tests share them.
os.environ["XDG_CACHE_HOME"] = str(Path(__file__).parent.parent / ".test_cache")

pytest_plugins = ["tests.ui.fixtures"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for kind in ("CONFIG", "DATA", "STATE"):
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(home / kind.lower()))
