import os
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_crashes_raises_or_is_left_to_the_collector(seed, tmp_path):
    result = subprocess.run(
        [sys.executable, "-m", "tests.ui.monkey", str(seed), "300"],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"HOME": str(tmp_path)},  # where the monkey's exports go
        capture_output=True,
        text=True,
        timeout=240,
    )
    assert (result.stdout, result.returncode) == ("", 0), result.stderr
