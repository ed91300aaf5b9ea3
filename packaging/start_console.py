"""The script of the bundled `hanoi`, which is also the process that compiles kernels."""

from hanoi_gui.cli.main import main
from hanoi_gui.search.kernels import run_if_compile_child

run_if_compile_child()
main(prog_name="hanoi")
