"""The entry point of `hanoi-gui`."""

import signal
import sys
from pathlib import Path

import click
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from hanoi_gui import __version__
from hanoi_gui.core.errors import InputError
from hanoi_gui.core.files import resource
from hanoi_gui.options import problem_options
from hanoi_gui.puzzles.catalog import make_problem
from hanoi_gui.ui.puzzles import scene_class
from hanoi_gui.ui.session import Session


@click.command("hanoi-gui", context_settings={"help_option_names": ["-h", "--help"]})
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@problem_options
@click.version_option(__version__, message="hanoi-gui %(version)s")
def main(file: Path | None, memory: int | None, **options: object) -> None:
    """Play the Towers of Hanoi. FILE is a saved game or a move log.

    With no file and no problem options, the last game comes back.
    """
    problem = None
    if any(value is not None for value in options.values()):
        try:
            problem = make_problem(**options)
            scene_class(problem.puzzle.kind).check_fit(problem)
        except InputError as error:
            click.echo(f"hanoi-gui: {error}", err=True)
            sys.exit(2)

    app = QApplication.instance() or QApplication(sys.argv[:1])
    QApplication.setApplicationName("hanoi-gui")
    QApplication.setApplicationDisplayName("Hanoi GUI")
    QApplication.setDesktopFileName("hanoi-gui")
    QApplication.setWindowIcon(QIcon(str(resource("icons/hanoi-gui.svg"))))
    session = Session(app, problem, memory)
    sys.excepthook = session.report_crash
    for request in (signal.SIGINT, signal.SIGTERM):
        signal.signal(request, lambda *_: QApplication.quit())
    if file:
        session.window.documents.open_file(file)
    app.aboutToQuit.connect(lambda: session.window.close())
    sys.exit(QApplication.exec())
