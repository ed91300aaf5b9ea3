"""The `hanoi` command."""
