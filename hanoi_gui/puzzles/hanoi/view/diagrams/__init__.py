"""The Learn views as pictures, painted alike in the window and into files."""
