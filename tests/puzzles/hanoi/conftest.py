import pytest

from hanoi_gui.puzzles.hanoi import waves, wide_wave


@pytest.fixture(params=["integers", "kernels"])
def engine(request, monkeypatch):
    """Runs a test on both kinds of wave. The kernels get shares small enough to need threads."""
    if request.param == "kernels":
        monkeypatch.setattr(waves, "is_small", lambda graph: graph.discs == 0)
        monkeypatch.setattr(wide_wave, "_SHARE", 64)
