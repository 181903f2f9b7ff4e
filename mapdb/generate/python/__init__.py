"""Writes the Python that the translator imports."""
