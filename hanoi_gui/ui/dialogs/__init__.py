"""Dialogs. None of them opens unasked during play."""
