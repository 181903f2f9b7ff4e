"""Measures the tables against outside lists, and modules against the tables."""
