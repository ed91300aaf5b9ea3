"""The main window: puts the views around one model."""

from typing import Any

from PySide6.QtCore import QByteArray, QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QToolBar, QVBoxLayout, QWidget

from hanoi_gui.core.history import History
from hanoi_gui.core.job import DEFAULT_MEMORY
from hanoi_gui.core.language import tr
from hanoi_gui.core.puzzle import Problem
from hanoi_gui.drawing.theme import theme_of
from hanoi_gui.ui.actions import Actions
from hanoi_gui.ui.appearance import Appearance
from hanoi_gui.ui.board.view import BoardView
from hanoi_gui.ui.challenges.menu import Challenges
from hanoi_gui.ui.commentary import Commentary
from hanoi_gui.ui.documents import Documents
from hanoi_gui.ui.icons import icon
from hanoi_gui.ui.learn.menu import Learn
from hanoi_gui.ui.models.board import BoardModel
from hanoi_gui.ui.models.playback import Playback
from hanoi_gui.ui.models.preferences import Preferences
from hanoi_gui.ui.models.task import stop_tasks
from hanoi_gui.ui.panels.banner import Banner, Offer
from hanoi_gui.ui.panels.header import Header
from hanoi_gui.ui.panels.log import LogDock
from hanoi_gui.ui.panels.search_status import SearchStatus
from hanoi_gui.ui.panels.toolbar import Toolbar
from hanoi_gui.ui.panels.transport import Transport
from hanoi_gui.ui.play_commands import PlayCommands
from hanoi_gui.ui.settings_menus import SettingsMenus
from hanoi_gui.ui.widgets import announce, set_tone

_ICONS = ("new", "undo", "redo", "restart", "hint", "coach", "export", "step", "stepBack", "goTo")
_PRESENTING_SCALE = 1.4
_FIRST_SIZE, _WINDOW_FRAME = QSize(1040, 700), QSize(8, 40)


class MainWindow(QMainWindow):
    closing = Signal()
    language_chosen = Signal()

    def __init__(
        self, history: History, preferences: Preferences, memory: int | None = None
    ) -> None:
        super().__init__()
        self.preferences = preferences
        self.presenting = False
        self._said = ""
        self.appearance = Appearance(self, preferences.get("theme", "system"))
        self.model = BoardModel(self, history, memory or preferences.get("memory", DEFAULT_MEMORY))
        self.playback = Playback(self, self.model)
        self.commands = Actions(self)
        self._assemble()

        self._settings = SettingsMenus(self)
        self._play_commands = PlayCommands(self)
        self.documents = Documents(self)
        self.commentary = Commentary(self)
        self.learn = Learn(self)
        self.challenges = Challenges(self)

        self.model.loaded.connect(self._introduce)
        self.model.progressed.connect(self.search_status.show_progress)
        self.search_status.show_progress(self.model.progress)
        self.log_dock.view.said.connect(self.say)
        self.search_status.cancelled.connect(self.model.cancel_search)
        self.playback.toggled.connect(self._show_playing)
        self.board.said.connect(self.say)
        self.toolbar.posed.connect(self.begin)
        self.toolbar.size_box.editingFinished.connect(self._leave_size_box)
        self.toolbar.size_box.refused.connect(self._warn)
        self.statusBar().messageChanged.connect(self._keep_message)
        self.setAcceptDrops(True)
        room = QApplication.primaryScreen().availableSize() - _WINDOW_FRAME
        self.resize(_FIRST_SIZE.boundedTo(room))
        self.restoreGeometry(preferences.get("geometry", QByteArray()))
        self._has_layout = self.restoreState(preferences.get("layout", QByteArray()))
        self._paint_icons()
        self._introduce()
        self.board.setFocus()

    def begin(self, problem: Problem[Any]) -> None:
        self.model.load(History(problem))

    def say(self, text: str, *, warning: bool = False, aloud: bool = True) -> None:
        """One line in the status bar, and for the screen reader."""
        set_tone(self.statusBar(), "bad" if warning else None)
        self._said = text
        self.statusBar().showMessage(text)
        if aloud and self.isVisible():
            announce(self.board, text)

    def present(self, dialog: QDialog, *, modal: bool = True) -> None:
        """Show a dialog without blocking the caller. It is deleted once it is closed."""
        self.model.take_over()
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.finished.connect(lambda: stop_tasks(dialog))
        if modal:
            dialog.open()
        else:
            dialog.show()

    def offer_to_continue(self) -> Offer:
        """A banner's button that leaves a log where the board stands and lets the solver finish."""

        def finish() -> None:
            self.banner.dismiss()
            self.model.leave_log()
            self.playback.set_playing(True)

        return tr("Continue from Here"), finish

    def set_presenting(self, presenting: bool) -> None:
        """Full screen with large text, and nothing but the board, its score and the docks."""
        if presenting == self.presenting:
            return
        self.remember_layout()
        self.presenting = presenting
        for part in (self.menuBar(), self._strips["toolbar"], self._strips["transport"]):
            part.setVisible(not presenting)
        self.appearance.scale_text(_PRESENTING_SCALE ** (1 if presenting else -1))
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)
        self.board.setFocus()

    def remember_layout(self) -> None:
        if not self.presenting:
            self.preferences.set("geometry", self.saveGeometry())
            self.preferences.set("layout", self.saveState())
            self.learn.remember()

    def _assemble(self) -> None:
        self.board, self.banner = BoardView(self.model), Banner()
        centre = QWidget()
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addWidget(self.banner)
        layout.addWidget(self.board, 1)
        self.setCentralWidget(centre)

        self.toolbar, self.header = Toolbar(self.commands), Header(self.model)
        self.transport = Transport(self.model, self.playback, self.commands)
        self._strips: dict[str, QToolBar] = {}
        self._add_strip("toolbar", tr("Toolbar"), self.toolbar, Qt.ToolBarArea.TopToolBarArea)
        self._add_strip("header", tr("Goal"), self.header, Qt.ToolBarArea.TopToolBarArea)
        self._add_strip(
            "transport", tr("Timeline"), self.transport, Qt.ToolBarArea.BottomToolBarArea
        )

        self.log_dock = LogDock(self, self.model)
        self.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self.log_dock)
        self.search_status = SearchStatus()
        self.statusBar().addPermanentWidget(self.search_status)
        self.statusBar().setSizeGripEnabled(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)

    def _add_strip(self, name: str, title: str, content: QWidget, area: Qt.ToolBarArea) -> None:
        """A fixed row across the whole window, outside the docks."""
        strip = self._strips[name] = QToolBar(title, movable=False)
        strip.setObjectName(name)
        strip.addWidget(content)
        self.addToolBarBreak(area)
        self.addToolBar(area, strip)

    def _introduce(self) -> None:
        self.setWindowTitle(self.model.puzzle.title())
        self.toolbar.offer(self.board.board_scene.size_control())
        self.banner.dismiss()
        if self.isVisible():
            # The length of the new game is not known yet.
            QTimer.singleShot(0, self, lambda: self._widen_log(self.log_dock.width()))

    def _widen_log(self, at_least: int) -> None:
        if self.tabifiedDockWidgets(self.log_dock):
            return  # the width belongs to the view in front
        view = self.log_dock.view
        natural = view.natural_width() + view.bar.sizeHint().width()
        width = max(at_least, min(natural, self.width() * 2 // 5))
        self.resizeDocks([self.log_dock], [width], Qt.Orientation.Horizontal)

    def _keep_message(self, text: str) -> None:
        if self._said and not text:  # Qt clears the status bar whenever a menu opens
            self.statusBar().showMessage(self._said)

    def _leave_size_box(self) -> None:
        if self.toolbar.size_box.hasFocus():  # so it was Enter that finished the editing
            self.board.setFocus()

    def _warn(self, text: str) -> None:
        self.say(text, warning=True)

    def _show_playing(self, playing: bool) -> None:
        if playing:
            self.board.let_go()
        self._paint_icons()

    def _paint_icons(self) -> None:
        for name in _ICONS:
            self.commands[name].setIcon(icon(name))
        on_accent = theme_of(QApplication.palette()).on_accent
        self.commands["play"].setIcon(icon("pause" if self.playback.playing else "play", on_accent))
        self.banner.close_action.setIcon(icon("close"))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._paint_icons()

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._widen_log(self.log_dock.width() if self._has_layout else 0)
            self.log_dock.view.follow()
            QTimer.singleShot(0, self, self._raise_floating_docks)

    def _raise_floating_docks(self) -> None:
        """Restored before this window was on screen, they would stay behind it."""
        for dock in (self.log_dock, *self.learn.docks.values()):
            if dock.isFloating() and dock.isVisible():
                dock.hide()
                dock.show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Not a shortcut, which would take Space away from the buttons and from a puzzle's scene.
        if event.key() == Qt.Key.Key_Space:
            self.commands["play"].trigger()
        elif event.text().isalnum() and self.board.isEnabled() and not self.board.hasFocus():
            # A letter or digit that no control wanted is meant for the board.
            self.board.setFocus()
            self.board.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        self.documents.take(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.set_presenting(False)
        self.model.cancel_search()
        stop_tasks(self)
        self.remember_layout()
        self.closing.emit()
        for dialog in self.findChildren(QDialog):
            dialog.close()
