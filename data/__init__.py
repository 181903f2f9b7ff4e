"""The YAML tables."""
