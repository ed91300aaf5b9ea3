"""What the Learn views share, and the one that serves every puzzle."""
