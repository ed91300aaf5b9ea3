"""The entry point of `hanoi-gui`. What is imported when is part of how quickly it starts."""

from __future__ import annotations

import gc
import signal
import sys
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from hanoi_gui.core.files import resource
from hanoi_gui.core.puzzle import Problem

# A repaint takes the GIL many times over, and would wait 5 ms for a busy worker each time.
_SWITCH_SECONDS = 0.0002
_ICON_DELAY_MS = 100  # the icon is rendered in many sizes, which the first frame need not wait for


class Request(NamedTuple):
    """What the command line asks for."""

    file: Path | None = None
    problem: Problem[Any] | None = None
    memory: int | None = None


def main(arguments: list[str] | None = None) -> NoReturn:
    gc.disable()  # all that the launch makes is there to stay
    arguments = sys.argv[1:] if arguments is None else arguments
    request = Request()
    if arguments:
        from hanoi_gui.ui.arguments import read_arguments

        request = Request(*read_arguments(arguments))
    _open_window(request)


def _open_window(request: Request) -> NoReturn:
    from PySide6.QtCore import QTimer
    from PySide6.QtGui import QIcon
    from PySide6.QtWidgets import QApplication

    from hanoi_gui.ui.session import Session

    # Fusion is the one style that obeys a palette on every platform.
    app = QApplication.instance() or QApplication([*sys.argv[:1], "-style", "Fusion"])
    QApplication.setApplicationName("hanoi-gui")
    QApplication.setApplicationDisplayName("Hanoi GUI")
    QApplication.setDesktopFileName("hanoi-gui")
    icon = str(resource("icons/hanoi-gui.svg"))
    session = Session(app, request.problem, request.memory)
    sys.excepthook = session.report_crash
    for number in (signal.SIGINT, signal.SIGTERM):
        # Python runs a handler in the middle of some slot, which must first come to its end.
        signal.signal(number, lambda *_: QTimer.singleShot(0, QApplication.quit))
    if request.file:
        session.window.documents.open_file(request.file)
    app.aboutToQuit.connect(lambda: session.window.close())
    QTimer.singleShot(_ICON_DELAY_MS, lambda: QApplication.setWindowIcon(QIcon(icon)))
    sys.setswitchinterval(_SWITCH_SECONDS)
    gc.freeze()
    gc.enable()
    sys.exit(QApplication.exec())
