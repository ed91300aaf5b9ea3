"""The teaching views as pictures, painted alike in the window and into files."""
