"""The state of the window, as Qt objects. Only these change the game.

A model connects to those that it follows as it is made, so it is up to date before any view looks.
"""
