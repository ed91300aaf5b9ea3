"""Moves as text, going out and coming in, and saved games."""
