"""The widgets around the board."""
