"""Shortest ways, searches and bounds. docs/solvers.md says what is used when."""
