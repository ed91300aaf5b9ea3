"""The Towers of Hanoi."""
