"""Finds the one list of moves that counts, and makes sure that it is whole."""
