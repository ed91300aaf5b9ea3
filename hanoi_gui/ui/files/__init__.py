"""What goes in and out of the window: games, logs and pictures."""
