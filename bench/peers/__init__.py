"""The other solvers that are written in Python."""
