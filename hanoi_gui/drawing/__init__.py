"""Painting of boards and diagrams, for the window and for `hanoi draw`."""
