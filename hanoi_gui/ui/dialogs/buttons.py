"""The row of buttons at the foot of a dialog."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox


def dialog_buttons(dialog: QDialog, leave: str) -> QDialogButtonBox:
    """A box with the button that leaves. Its text is ours, since Qt has no Romanian."""
    buttons = QDialogButtonBox()
    buttons.addButton(QDialogButtonBox.StandardButton.Cancel).setText(leave)
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    return buttons
