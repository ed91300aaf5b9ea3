"""The river crossing of the missionaries and the cannibals."""
