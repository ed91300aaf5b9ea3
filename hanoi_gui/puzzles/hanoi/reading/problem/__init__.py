"""Settles which problem a list of moves is for, and plays it."""
