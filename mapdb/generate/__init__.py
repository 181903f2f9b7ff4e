"""Emitters that turn the database into code."""
