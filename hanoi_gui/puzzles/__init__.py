"""The rules, solvers and kernels of each puzzle."""
