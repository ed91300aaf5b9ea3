"""The Learn menu and its views."""
