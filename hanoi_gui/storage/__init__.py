"""Saved games and puzzle IDs."""
