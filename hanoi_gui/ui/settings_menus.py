"""The menu entries that are preferences: each is restored at launch, and stored when it changes."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QActionGroup

from hanoi_gui.core.language import tr
from hanoi_gui.ui.languages import LANGUAGES
from hanoi_gui.ui.models.playback import DEFAULT_SPEED, TOP_SPEED

if TYPE_CHECKING:
    from hanoi_gui.ui.window import MainWindow

_MEMORY_MEBIBYTES = (256, 512, 1024, 2048, 4096, 8192, 16384)


class SettingsMenus(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._preferences = window, window.preferences
        stored, model, playback = self._preferences.get, window.model, window.playback

        self._toggle("coach", model.set_coach)
        self._toggle("reducedMotion", window.board.set_reduced_motion)
        playback.set_speed(min(stored("speed", DEFAULT_SPEED), TOP_SPEED))
        playback.speed_changed.connect(partial(self._preferences.set, "speed"))

        system = {"system": tr("Follow the System")}
        themes = system | {"light": tr("Light"), "dark": tr("Dark")}
        self._choice("theme", themes, stored("theme", "system"), window.appearance.choose)
        self._choice(
            "language",
            system | LANGUAGES,
            stored("language", "system"),
            lambda _: window.language_chosen.emit(),
        )
        sizes = {
            str(size * 2**20): f"{size} MiB" if size < 1024 else f"{size // 1024} GiB"
            for size in _MEMORY_MEBIBYTES
        }
        self._choice("memory", sizes, str(model.memory), lambda size: model.set_memory(int(size)))

        show_log, in_dock = window.commands["showLog"], window.log_dock.toggleViewAction()
        show_log.triggered.connect(in_dock.trigger)
        show_log.triggered.connect(window.log_dock.raise_)
        in_dock.toggled.connect(show_log.setChecked)

    def _toggle(self, name: str, apply: Callable[[bool], None]) -> None:
        action = self._window.commands[name]
        action.toggled.connect(apply)
        action.setChecked(self._preferences.get(name, False))
        action.toggled.connect(partial(self._preferences.set, name))

    def _choice(
        self, name: str, texts: dict[str, str], chosen: str, apply: Callable[[str], None]
    ) -> None:
        def choose(value: str) -> None:
            self._preferences.set(name, value)
            apply(value)

        group = QActionGroup(self)
        for value, text in texts.items():
            action = group.addAction(text)
            action.setObjectName(f"{name}-{value}")
            action.setCheckable(True)
            action.setChecked(value == chosen)
            action.triggered.connect(lambda _checked=False, value=value: choose(value))
        self._window.commands.menus[name].addActions(group.actions())
