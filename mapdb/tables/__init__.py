"""Reads the YAML tables into checked records that know their file and line."""
