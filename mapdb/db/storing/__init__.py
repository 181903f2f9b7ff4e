"""Copies checked records into an empty database, a module for each topic."""
