"""Run the named benchmarks, or all of them, and print the tables of docs/performance.md."""

import compileall
import sys
from importlib import import_module
from pathlib import Path

import hanoi_gui

compileall.compile_dir(Path(hanoi_gui.__file__).parent, quiet=1)  # as in an installed copy
available = sorted(path.stem[len("bench_") :] for path in Path(__file__).parent.glob("bench_*.py"))
for name in sys.argv[1:] or available:
    if name not in available:
        sys.exit(f"There is no benchmark called {name}: choose from {', '.join(available)}.")
    print(f"\n{name}\n\n| Measure | Ours | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for figure in import_module(f"tests.benchmarks.bench_{name}").run():
        print(figure.row(), flush=True)
