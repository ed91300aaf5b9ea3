"""Games and logs going in and out of the window: open, drop, paste, save, copy and export."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication

from hanoi_gui.core.errors import LimitError
from hanoi_gui.core.files import cannot_write, replacing
from hanoi_gui.core.job import Job
from hanoi_gui.core.language import tr
from hanoi_gui.core.solution import Solution
from hanoi_gui.ui.models.errand import Errand
from hanoi_gui.ui.panels.banner import Notice, Offer

if TYPE_CHECKING:
    from PySide6.QtWidgets import QFileDialog

    from hanoi_gui.ui.models.opening import Opened
    from hanoi_gui.ui.window import MainWindow

_RECENT_FILES = 8


class Documents(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._model = window, window.model
        self.path: Path | None = None  # where Save writes
        self._reading = Errand(self, tr("Reading…"))
        self._reading.progressed.connect(window.search_status.show_progress)
        self._reading.failed.connect(self._show_unopened)
        window.commands.bind(
            open=self._ask_what_to_open,
            save=lambda: self.save_to(self.path) if self.path else self._ask_where_to_save(),
            saveAs=self._ask_where_to_save,
            export=self._export,
            copyPosition=lambda: self._copy(self._model.position),
            copyId=self._copy_id,
            paste=lambda: self.take(QGuiApplication.clipboard().mimeData()),
        )
        window.commands.menus["recent"].aboutToShow.connect(self._list_recent)
        window.search_status.cancelled.connect(self._reading.cancel)
        self._model.loaded.connect(self._forget_path)

    # In

    def open_file(self, path: Path) -> None:
        from hanoi_gui.ui.models.opening import open_file

        self._read(partial(open_file, path, self._model.problem))

    def take(self, data: QMimeData | None) -> None:
        """What was dropped or pasted: a file, a position, a puzzle ID, a log or a saved game."""
        from hanoi_gui.ui.models.opening import open_text

        if files := [url for url in (data.urls() if data else []) if url.isLocalFile()]:
            self.open_file(Path(files[0].toLocalFile()))
        else:
            self._read(partial(open_text, data.text() if data else "", self._model.problem))

    def _read(self, work: Callable[[Job], Opened]) -> None:
        """The game on the board stays until the new one has been checked in full."""
        self._reading.run(work, self._show_opened, self._model.memory)

    def _show_opened(self, opened: Opened) -> None:
        window = self._window
        self._model.load(opened.history)
        if opened.names is not None:
            self._model.set_names(opened.names)
            self.path = opened.path
        if opened.path:
            self._add_recent(opened.path)
        if opened.verdict:
            offers: list[Offer] = [(tr("Replay"), partial(window.playback.set_playing, True))]
            if flaw := opened.first_flaw:
                show = partial(self._model.seek, flaw)
                offers.append((tr("Go to the First Mistake"), show))
            offers.append(window.offer_to_continue())
            window.banner.post(Notice("plain", opened.verdict, opened.details, offers))

    def _show_unopened(self, error: Exception) -> None:
        title = tr("That cannot be opened. The game on the board stays.")
        self._window.banner.post(Notice("bad", title, str(error)))

    def _ask_what_to_open(self) -> None:
        dialog = self._file_dialog(tr("Open a Game or a Move Log"))
        dialog.setNameFilters([tr("All files") + " (*)", tr("Saved games") + " (*.hanoi)"])
        dialog.setFileMode(dialog.FileMode.ExistingFile)
        dialog.fileSelected.connect(lambda name: self.open_file(Path(name)))
        self._window.present(dialog)

    # Out

    def save_to(self, path: Path) -> None:
        from hanoi_gui.logs import save

        try:
            with replacing(path) as stream:
                stream.write(save.dump(self._model.history, self._model.names))
        except (OSError, LimitError) as error:
            cause = cannot_write(path, error)
            self._window.banner.post(Notice("bad", tr("The game was not saved."), cause))
            return
        self.path = path
        self._add_recent(path)
        self._window.say(tr("Saved as {file}.", file=path.name))

    def _ask_where_to_save(self) -> None:
        dialog = self._file_dialog(tr("Save the Game"))
        dialog.setAcceptMode(dialog.AcceptMode.AcceptSave)
        dialog.setNameFilter(tr("Saved games") + " (*.hanoi)")
        dialog.setDefaultSuffix("hanoi")
        dialog.fileSelected.connect(lambda name: self.save_to(Path(name)))
        self._window.present(dialog)

    def _forget_path(self) -> None:
        self.path = None

    def _export(self) -> None:
        from hanoi_gui.ui.dialogs.export import ExportDialog

        model = self._model
        solution = model.best if isinstance(model.best, Solution) and not model.unaided else None
        played = model.history.copy()
        played.attempt.cursor = max(model.cursor, model.attempt.logged)  # a log goes out whole
        dialog = ExportDialog(self._window, played, solution, model.names)
        dialog.exported.connect(self._window.say)

        def note_help() -> None:
            model.history.helped |= dialog.solution_seen and not model.solved

        dialog.finished.connect(note_help)
        self._window.present(dialog)

    def _copy_id(self) -> None:
        from hanoi_gui.logs import puzzle_id

        try:
            self._copy(puzzle_id.encode(self._model.problem))
        except LimitError as error:
            self._window.say(str(error), warning=True)

    def _copy(self, text: str) -> None:
        QGuiApplication.clipboard().setText(text)
        self._window.say(tr("Copied: {text}", text=text))

    # Recent files

    def _file_dialog(self, title: str) -> QFileDialog:
        from PySide6.QtWidgets import QFileDialog

        recent = self._recent()
        return QFileDialog(self._window, title, str(recent[0].parent) if recent else "")

    def _recent(self) -> list[Path]:
        return [Path(name) for name in self._window.preferences.get("recent", "").splitlines()]

    def _add_recent(self, path: Path) -> None:
        paths = list(dict.fromkeys([path.absolute(), *self._recent()]))[:_RECENT_FILES]
        self._window.preferences.set("recent", "\n".join(map(str, paths)))

    def _list_recent(self) -> None:
        menu = self._window.commands.menus["recent"]
        menu.clear()
        for path in self._recent():
            action = menu.addAction(str(path).replace("&", "&&"))
            action.triggered.connect(lambda _checked=False, path=path: self.open_file(path))
        if menu.isEmpty():
            menu.addAction(tr("No recent files")).setEnabled(False)
