"""The board: what the scenes of all puzzles share."""
