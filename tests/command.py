"""Runs the `hanoi` command, inside the tests' process or as a process of its own."""

import sys
from pathlib import Path

from click.testing import CliRunner

from hanoi_gui.cli.main import main

HANOI = str(Path(sys.executable).with_name("hanoi"))


def hanoi(*arguments, stdin=None):
    """The result has `exit_code`, `stdout`, `stdout_bytes` and `stderr`."""
    return CliRunner().invoke(main, list(map(str, arguments)), input=stdin, catch_exceptions=False)
