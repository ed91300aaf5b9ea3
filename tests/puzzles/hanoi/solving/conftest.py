import pytest

from hanoi_gui.puzzles.hanoi.solving import wave_choice, wide_wave


@pytest.fixture(params=["integers", "kernels"])
def engine(request, monkeypatch):
    """Runs a test on both kinds of wave. The kernels get shares small enough to need threads."""
    if request.param == "kernels":
        monkeypatch.setattr(wave_choice, "is_small", lambda graph: graph.discs == 0)
        monkeypatch.setattr(wide_wave, "_SHARE", 64)
