"""The script of the bundled `hanoi-gui`."""

import os
import sys
from pathlib import Path

from hanoi_gui.ui.app import main

# A windowed program on Windows has no standard streams.
for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:
        setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115

# In a bundle, numba stamps its cache with sys.executable, which also compiles our kernels.
# Unless both programs name the same one, each throws away what the other has compiled.
sys.executable = str(Path(sys.executable).with_stem("hanoi"))

main()
