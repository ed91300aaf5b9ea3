"""The river crossing in the window."""
