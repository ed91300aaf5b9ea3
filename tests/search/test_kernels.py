"""Each test runs fresh processes, with a cache and a module of kernels of its own."""

import os
import subprocess
import sys

import pytest

MODULE = """
from hanoi_gui.search.kernels import kernel

@kernel("i8(i8)")
def scaled(number):
    return {factor} * number
"""

SCRIPT = """
from hanoi_gui.core.job import Job
from hanoi_gui.search.kernels import load_kernels
job = Job(on_progress=lambda progress: job.cancel()) if {cancel} else Job()
scaled = load_kernels("sample_kernels", job).scaled
print(scaled(7), "loaded" if scaled.stats.cache_hits else "compiled here")
"""


@pytest.fixture
def run(tmp_path):
    def run(factor=None, cancel=False):
        if factor:
            (tmp_path / "sample_kernels.py").write_text(MODULE.format(factor=factor))
        environment = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")}
        environment.pop("NUMBA_CACHE_DIR", None)
        command = [sys.executable, "-c", SCRIPT.format(cancel=cancel)]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True
        )

    return run


def test_a_child_compiles_a_cold_cache_once_and_says_so(run):
    cold, warm = run(factor=2), run()
    assert cold.stdout == warm.stdout == "14 loaded\n"
    assert "Compiling" in cold.stderr
    assert warm.stderr == ""


def test_a_cache_that_cannot_be_written_is_no_obstacle(run, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    assert run(factor=3).stdout == "21 loaded\n"


def test_a_damaged_cache_is_made_again(run, tmp_path):
    run(factor=2)
    (index,) = tmp_path.rglob("*.nbi")
    index.write_bytes(b"")
    assert run().stdout == "14 loaded\n"


def test_compiling_can_be_cancelled(run, tmp_path):
    assert "CancelledError" in run(factor=2, cancel=True).stderr
    assert not list(tmp_path.rglob("*.nbc"))
