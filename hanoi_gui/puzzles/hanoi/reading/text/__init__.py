"""What a single line says, before anything is known about the log."""
