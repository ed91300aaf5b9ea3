"""Searching a graph of positions, in plain Python or with compiled kernels."""
