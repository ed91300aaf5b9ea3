"""Asks where to save a picture."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from hanoi_gui.core.language import tr


def save_dialog(
    parent: QWidget, suffixes: Sequence[str], chosen: Callable[[Path], None]
) -> QFileDialog:
    """A name without a suffix gets that of the chosen format."""
    formats = {f"{suffix[1:].upper()} (*{suffix})": suffix for suffix in suffixes}
    dialog = QFileDialog(parent, tr("Save the Picture"))
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilters(list(formats))
    dialog.setDefaultSuffix(suffixes[0])
    dialog.filterSelected.connect(lambda name: dialog.setDefaultSuffix(formats[name]))
    dialog.fileSelected.connect(lambda name: chosen(Path(name)))
    return dialog
