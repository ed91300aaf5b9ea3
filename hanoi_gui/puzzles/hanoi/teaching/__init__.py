"""What the teaching views show, as plain data."""
