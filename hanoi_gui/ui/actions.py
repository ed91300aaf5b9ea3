"""Every command of the window, with its menu, its shortcut and its icon, in one table."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu

from hanoi_gui.core.language import tr


class Command(NamedTuple):
    name: str  # the action's objectName
    text: str
    keys: tuple[str, ...] = ()
    checkable: bool = False


class Submenu(NamedTuple):
    """A menu that is filled by whoever owns its subject."""

    name: str
    text: str


def _table() -> dict[Submenu, list[Command | Submenu | None]]:
    """None is a separator. The letters A to L and the digits are left to the board."""
    return {
        Submenu("file", tr("&File")): [
            Command("new", tr("&New Puzzle…"), ("Ctrl+N",)),
            Command("open", tr("&Open…"), ("Ctrl+O",)),
            Submenu("recent", tr("Open &Recent")),
            Command("previousGame", tr("Back to the &Previous Game")),
            None,
            Command("save", tr("&Save"), ("Ctrl+S",)),
            Command("saveAs", tr("Save &As…"), ("Ctrl+Shift+S",)),
            Command("export", tr("&Export Moves…"), ("Ctrl+E",)),
            Command("exportBoard", tr("Export the &Board as a Picture…")),
            Command("exportView", tr("Export the &View as a Picture…")),
            Command("exportAnimation", tr("Export an Ani&mation…")),
            None,
            Command("quit", tr("&Quit"), ("Ctrl+Q",)),
        ],
        Submenu("edit", tr("&Edit")): [
            Command("undo", tr("&Undo"), ("Ctrl+Z",)),
            Command("redo", tr("&Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
            Command("restart", tr("Re&start"), ("Ctrl+R",)),
            None,
            Command("copyPosition", tr("Copy P&osition"), ("Ctrl+Shift+C",)),
            Command("copyId", tr("Copy Puzzle &ID")),
            Command("paste", tr("&Paste a Position, ID or Log"), ("Ctrl+V",)),
            None,
            Command("renamePegs", tr("Re&name Pegs…")),
        ],
        Submenu("solve", tr("&Solve")): [
            Command("hint", tr("&Hint"), ("?", "F2")),
            Command("bestMoves", tr("Show &Every Best Move"), ("Shift+F2",)),
            Command("coach", tr("&Coach"), ("Ctrl+K",), checkable=True),
            None,
            Command("play", tr("&Play"), ("P",), checkable=True),
            Command("step", tr("&Step"), (".",)),
            Command("stepBack", tr("Step &Back"), (",",)),
            Command("goTo", tr("&Go to Move…"), ("Ctrl+G",)),
            Command("faster", tr("&Faster"), ("+",)),
            Command("slower", tr("S&lower"), ("-",)),
            None,
            Command("countWays", tr("Count the Shortest &Ways")),
            Command("explore", tr("E&xplore from Here…")),
            Submenu("memory", tr("Search &Memory")),
        ],
        Submenu("challenges", tr("&Challenges")): [
            Command("atDistance", tr("Start at a &Distance…")),
            Command("ladder", tr("&Ladder…")),
            Command("bests", tr("Personal &Bests…")),
            None,
            Command("problemSet", tr("Run a &Problem Set…")),
            Command("skipProblem", tr("&Skip This Problem")),
            Command("endSet", tr("&End the Set…")),
        ],
        Submenu("learn", tr("&Learn")): [
            Command("learnSteps", tr("Three Steps"), ("Ctrl+1",)),
            Command("learnStack", tr("Call Stack"), ("Ctrl+2",)),
            Command("learnTree", tr("Paper Method"), ("Ctrl+3",)),
            Command("learnCounter", tr("Binary Counter"), ("Ctrl+4",)),
            Command("learnGraph", tr("State Graph"), ("Ctrl+5",)),
            Command("learnGrowth", tr("Growth"), ("Ctrl+6",)),
            None,
            Command("present", tr("&Presentation"), ("F5",)),
        ],
        Submenu("view", tr("&View")): [
            Command("showLog", tr("&Move Log"), ("Ctrl+L",), checkable=True),
            None,
            Submenu("theme", tr("&Theme")),
            Submenu("language", tr("&Language")),
            Command("reducedMotion", tr("&Reduce Motion"), checkable=True),
        ],
        Submenu("help", tr("&Help")): [
            Command("help", tr("&How to Play"), ("F1",)),
            Command("shortcuts", tr("&Keyboard Shortcuts"), ("Ctrl+/",)),
            Command("about", tr("&About Hanoi GUI")),
        ],
    }


class Actions(QObject):
    """The window's actions and menus, by name."""

    def __init__(self, window: QMainWindow) -> None:
        super().__init__(window)
        self._actions: dict[str, QAction] = {}
        self.menus: dict[str, QMenu] = {}
        for top, entries in _table().items():
            menu = self.menus[top.name] = window.menuBar().addMenu(top.text)
            for entry in entries:
                if entry is None:
                    menu.addSeparator()
                elif isinstance(entry, Submenu):
                    self.menus[entry.name] = menu.addMenu(entry.text)
                else:
                    action = self._actions[entry.name] = _action(window, entry)
                    menu.addAction(action)
        # Shortcuts then keep working while the menu bar is hidden.
        window.addActions(list(self._actions.values()))

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name]

    def bind(self, **slots: Callable[[], object]) -> None:
        for name, slot in slots.items():
            self[name].triggered.connect(lambda _checked=False, slot=slot: slot())

    def enable(self, **states: object) -> None:
        for name, state in states.items():
            self[name].setEnabled(bool(state))


def plain_text(action: QAction) -> str:
    return action.text().replace("&", "").removesuffix("…")


def _action(window: QMainWindow, command: Command) -> QAction:
    action = QAction(command.text, window)
    action.setObjectName(command.name)
    action.setCheckable(command.checkable)
    action.setIconText(plain_text(action))
    action.setIconVisibleInMenu(False)
    if command.keys:
        action.setShortcuts([QKeySequence(keys) for keys in command.keys])
        keys = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        action.setToolTip(f"{plain_text(action)}  ({keys})")
    return action
