"""Moves as text, going out and coming in. Nothing here knows a puzzle."""
