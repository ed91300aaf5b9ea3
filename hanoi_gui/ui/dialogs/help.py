"""How to play, the sheet of shortcuts, and About."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from html import escape
from typing import TYPE_CHECKING

from PySide6 import __version__ as pyside_version
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QDialog, QMessageBox, QTextBrowser, QVBoxLayout

from hanoi_gui import __version__
from hanoi_gui.core.language import tr
from hanoi_gui.ui.actions import plain_text
from hanoi_gui.ui.dialogs.buttons import dialog_buttons
from hanoi_gui.ui.widgets import named

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow


def how_to_play(window: MainWindow) -> QDialog:
    model = window.model
    sections = {
        tr("Rules"): [
            model.puzzle.describe_goal(model.problem.goals, model.names),
            *model.puzzle.rule_lines(model.names),
        ],
        tr("Moving"): [
            window.board.board_scene.instructions(),
            tr("Everything can be undone, even a restart or the solver's moves."),
        ],
        tr("Getting help"): [
            tr("Hint, Step and Play follow the shortest known way from wherever you are."),
            tr("The coach shows how many moves are still needed, and marks each detour."),
            tr("A number that is not proved to be the shortest says so."),
        ],
        tr("Move log"): [
            tr("Click a row to see that position. Export the log in many formats."),
            tr("Open, drop or paste any program's log to see where it goes wrong."),
        ],
    }
    html = "".join(
        f"<h3>{escape(title)}</h3><ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"
        for title, lines in sections.items()
    )
    return _page(window, tr("How to Play"), html)


def shortcut_sheet(window: MainWindow) -> QDialog:
    on_board = [
        *window.board.board_scene.key_help(),
        (_native("Esc"), tr("Put back what is held")),
        (_native("Tab"), tr("Go to the next control")),
    ]
    rows = [_table_part(tr("Board"), on_board)]
    for menu in window.menuBar().actions():
        rows.append(_table_part(plain_text(menu), _shortcuts_in(window, menu)))
    stack = {"F7": tr("Into"), "F8": tr("Over"), "Shift+F8": tr("Out"), "Shift+F7": tr("Back")}
    clicker = {"PgDown": tr("&Step"), "PgUp": tr("Step &Back")}
    for title, keys in ((tr("Call Stack"), stack), (tr("&Presentation"), clicker)):
        lines = [(_native(key), text.replace("&", "")) for key, text in keys.items()]
        rows.append(_table_part(title.replace("&", ""), lines))
    return _page(
        window, tr("Keyboard Shortcuts"), f"<table cellpadding='3'>{''.join(rows)}</table>"
    )


def about(window: MainWindow) -> QDialog:
    box = QMessageBox(window)
    box.setWindowTitle(tr("About Hanoi GUI"))
    box.setIconPixmap(window.windowIcon().pixmap(72))
    box.setText(f"<h3>Hanoi GUI {__version__}</h3>")
    lines = (
        tr("The Towers of Hanoi, with the shortest way from any position."),
        tr(
            "Free under the MIT licence. Uses Qt and PySide6 {version} under the LGPL.",
            version=pyside_version,
        ),
        tr("The translations are model-translated."),
    )
    box.setInformativeText("\n\n".join(lines))
    box.addButton(QMessageBox.StandardButton.Close).setText(tr("Close"))
    return box


def _shortcuts_in(window: MainWindow, entry: QAction) -> Iterator[tuple[str, str]]:
    if keys := [_native(keys) for keys in entry.shortcuts()]:
        yield "  ·  ".join(keys), plain_text(entry)
    for menu in window.commands.menus.values():
        if menu.menuAction() is entry:
            for action in menu.actions():
                yield from _shortcuts_in(window, action)


def _native(keys: str | QKeySequence) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def _table_part(title: str, shortcuts: Iterable[tuple[str, str]]) -> str:
    rows = "".join(
        f"<tr><td><b>{escape(keys)}</b>&nbsp;&nbsp;&nbsp;</td><td>{escape(text)}</td></tr>"
        for keys, text in shortcuts
    )
    return rows and f"<tr><td colspan='2'><h3><br>{escape(title)}</h3></td></tr>{rows}"


def _page(window: MainWindow, title: str, html: str) -> QDialog:
    dialog = QDialog(window)
    dialog.setWindowTitle(title)
    page = named(QTextBrowser(), title)
    page.document().setDocumentMargin(14)
    page.document().setIndentWidth(18)
    page.setHtml(html)
    buttons = dialog_buttons(dialog, tr("Close"))
    layout = QVBoxLayout(dialog)
    layout.addWidget(page)
    layout.addWidget(buttons)
    dialog.resize(560, 520)
    return dialog
