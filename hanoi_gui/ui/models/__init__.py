"""The state of the window. Views depend on these, never the other way."""
