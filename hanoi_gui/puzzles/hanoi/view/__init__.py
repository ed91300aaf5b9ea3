"""Hanoi in the window."""
